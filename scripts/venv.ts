import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

/** Makes or updates the virtual environment `.venv/<name>`, and gives the path of its Python. */
export function pythonWith(name: string, ...requirements: string[]): string {
  const folder = join(import.meta.dirname, "../.venv", name);
  const isWindows = process.platform === "win32";
  const python = join(folder, isWindows ? "Scripts/python.exe" : "bin/python");
  if (!existsSync(python)) execFileSync(isWindows ? "python" : "python3", ["-m", "venv", folder]);
  const install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...requirements];
  execFileSync(python, install, { stdio: "pipe" });
  return python;
}
