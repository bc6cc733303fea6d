import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect } from "vitest";
import type { App } from "./app.ts";

/** Runs `init` from the folder where it is installed, and follows each policy's `$schema` as an editor does. */
export async function expectSchemaPathsToWork({ cwd, run }: App, installedIn = ".") {
  const schema = readFileSync("packages/core/policy.schema.json", "utf8");
  for (const folder of [".", "config/rules", "members/desk"]) {
    await run(
      "sh",
      "-c",
      `cd ${installedIn} && node_modules/.bin/fourgates init ./${relative(installedIn, folder)}`,
    );
    const policy = readFileSync(join(cwd, folder, "policy.yaml"), "utf8");
    const path = /^# yaml-language-server: \$schema=(\S+)\n/.exec(policy)?.[1] ?? "";
    expect(readFileSync(join(cwd, folder, path), "utf8"), folder).toBe(schema);
    // A folder of pnpm's store has a version in its name, so a path through it would end with the next upgrade.
    expect(path).not.toContain(".pnpm");
  }
}
