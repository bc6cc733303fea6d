import { execFile } from "node:child_process";
import { appendFileSync, statSync } from "node:fs";
import { promisify } from "node:util";
import { createGuard, guardrail, noPii } from "@fourgates/core";
import { firingLog } from "@fourgates/core/node";
import { expect, test, vi } from "vitest";
import { folderWith, SSN } from "./support.ts";

const broken = (onError) =>
  guardrail({ name: `fails-${onError}`, position: "input", onError, fn: () => undefined });

async function write(path, options) {
  const guard = createGuard([broken("allow"), broken("block"), noPii()], {
    onFiring: firingLog(path, options),
  });
  for (const [gate, text] of [
    ["input", "Hi"],
    ["output", "Hi"],
    ["output", `It is ${SSN}`],
  ])
    await guard.check(gate, text).catch(() => {});
  await guard.flush();
}

test("events keeps errored checks and degraded passes apart, and reads up to a torn line", async () => {
  const { path, run, read } = folderWith();
  await write(path("logs/f.jsonl"));
  expect(read("logs/f.jsonl")).not.toMatch(/536|Hi/);
  appendFileSync(path("logs/f.jsonl"), '{"format":1,"ti');
  const { code, json } = await run("events logs/f.jsonl --json");
  expect([code, json.outcomes, json.warnings]).toEqual([
    0,
    { degraded: 1, errored: 1, passed: 1, blocked: 1 },
    [expect.stringMatching(/:5: the last line is torn/)],
  ]);
  expect(json.rules.at(-1)).toMatchObject({ rule: "no_pii", gate: "output", checks: 2 });

  await write(path("logs/f.jsonl"));
  expect((await run("events logs/f.jsonl")).stdout).toMatch(/^8 checks.*skipped 1 line/s);
});

test("a captured log is its owner's alone, even if the file was there before", async () => {
  const { path, read } = folderWith({ "f.jsonl": "" });
  await write(path("f.jsonl"), { capture: true });
  expect(statSync(path("f.jsonl")).mode & 0o777).toBe(0o600);
  expect(JSON.parse(read("f.jsonl").trim().split("\n").at(-1))).toMatchObject({
    format: 2,
    text: `It is ${SSN}`,
    matches: [[6, 17]],
    result: { passed: false },
  });
});

test("several processes share a log, and one that exits at once loses nothing", async () => {
  const { path, run } = folderWith();
  const program = `const { firingLog } = await import(${JSON.stringify(import.meta.resolve("../../core/src/node/index.ts"))});
    const log = firingLog(process.argv[1]);
    const firing = { time: "2026-01-01T00:00:00Z", runId: "r".repeat(9000), name: "a", position: "input", effect: "none", durationMs: 1 };
    for (let count = 1; count <= 205; count++) if (log(firing, {}) && count % 10 === 0) await log.flush();
    process.exit();`;
  await Promise.all(
    [1, 2, 3].map(() =>
      promisify(execFile)(process.execPath, ["--import", "tsx", "-e", program, path("f.jsonl")]),
    ),
  );
  expect((await run("events f.jsonl --json")).json).toMatchObject({ checks: 615, warnings: [] });
});

test("a log that can't be written is warned of once, and changes no verdict", async () => {
  using warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const guard = createGuard(noPii(), { onFiring: firingLog(folderWith().path(".")) });
  for (const text of ["One", "Two"]) expect((await guard.check("output", text)).data).toBe(text);
  await guard.flush();
  expect(warn.mock.calls).toEqual([[expect.stringContaining("EISDIR")]]);
});

test.each([
  ["Some notes\n", /not a log/],
  ['{"format": 3}\n', /later version/],
])("%j is refused", async (content, message) => {
  expect(await folderWith({ log: content }).run("events log")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});
