import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const isWindows = process.platform === "win32";
export const PYTHON = isWindows ? "python" : "python3";

/** The command alone proves little: macOS and Windows ship a stand-in, and Debian's Python comes without `ensurepip`. */
export const hasPython = () => spawnSync(PYTHON, ["-c", "import ensurepip, venv"]).status === 0;

/** Makes or updates the virtual environment `.venv/<name>`, and gives the path of its Python. */
export function pythonWith(name: string, ...requirements: string[]): string {
  const folder = join(import.meta.dirname, "../.venv", name);
  const python = join(folder, isWindows ? "Scripts/python.exe" : "bin/python");
  if (!existsSync(python)) execFileSync(PYTHON, ["-m", "venv", folder]);
  const install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...requirements];
  execFileSync(python, install, { stdio: "pipe" });
  return python;
}
