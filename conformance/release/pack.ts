import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Packs once, into the folder that `PACKED` then names. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), "fourgates-packed-"));
  execFileSync("pnpm", ["run", "pack:all", folder], { stdio: "inherit" });
  process.env.PACKED = folder;
  return () => rmSync(folder, { recursive: true });
}
