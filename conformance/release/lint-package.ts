import { expect } from "vitest";
import { emptyApp, tool } from "./app.ts";

export async function expectLintersToPass(tarball: string) {
  const { run } = emptyApp();
  expect(await run(tool("publint"), "--strict", tarball)).toContain("All good");
  const report = await run(tool("attw"), "--profile", "esm-only", "--format", "json", tarball);
  // attw also succeeds on a package that has no types at all.
  expect(JSON.parse(report).analysis.types).toEqual({ kind: "included" });
}
