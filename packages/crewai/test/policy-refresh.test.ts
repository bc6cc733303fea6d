import { mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openRun } from "../src/open-run.ts";

test("the engine follows a changed parent, and keeps the last good policy through a typo", async () => {
  const folder = mkdtempSync(join(tmpdir(), "fourgates-"));
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => {
    warn.mockRestore();
    rmSync(folder, { recursive: true });
  });
  const [policy, parent] = [join(folder, "policy.yaml"), join(folder, "base.yaml")];
  writeFileSync(policy, "extends: base.yaml");
  const seen = [];
  for (const [time, pattern] of ["old", "(new", "new"].entries()) {
    writeFileSync(
      parent,
      JSON.stringify({ guardrails: [{ name: "x", guardrail_type: "regex", config: { pattern } }] }),
    );
    utimesSync(parent, time, time);
    const run = await openRun({ policy, agentId: null, context: null, environment: {} }, {});
    seen.push((await run.output({ answer: { value: "new" } }, {})).kind);
  }
  expect(seen).toEqual(["pass", "pass", "stop"]);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("last good policy"));
});
