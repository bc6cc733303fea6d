import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { emptyApp } from "./app.ts";
import { PACKAGES } from "./manifests.ts";

/** A shell, and what the scripts in `node_modules/.bin` call. */
const PROGRAMS = ["sh", "dirname", "sed", "uname"];

const namesIn = (folder: string) =>
  readdirSync(folder)
    .map((file) => file.replace(/-\d.*\./, "."))
    .sort();

const TARBALLS = PACKAGES.map((name) => `fourgates-${name}.tgz`).sort();

test("with Python, pack:all gives each tarball and the wheel", () => {
  expect(namesIn(process.env.PACKED)).toEqual([...TARBALLS, "fourgates_crewai.whl"]);
});

test("without Python, pack:all gives each tarball, and says how to get the wheel", async () => {
  const { cwd, run } = emptyApp();
  const [bin, packed] = [join(cwd, "bin"), join(cwd, "packed")];
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, "node"));
  for (const program of PROGRAMS)
    symlinkSync((await run("sh", "-c", `command -v ${program}`)).trim(), join(bin, program));

  const said = execFileSync("node_modules/.bin/pnpm", ["run", "pack:all", packed], {
    env: { ...process.env, PATH: bin },
    encoding: "utf8",
  });
  expect(namesIn(packed)).toEqual(TARBALLS);
  expect(said).toMatch(/The wheel for CrewAI was left out.*\nTo get it, install Python/);
});
