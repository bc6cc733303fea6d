import { chmodSync, readFileSync, statSync } from "node:fs";
import { createGuard, guardrail } from "@fourgates/core";
import { firingLog } from "@fourgates/core/node";
import { expect, test } from "vitest";
import { fileWith, regex } from "./support.ts";

const linesOf = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("only failed and errored firings have their text, in a file that only its owner reads", async () => {
  const path = fileWith("", "firings.jsonl");
  chmodSync(path, 0o644);
  const rules = [
    regex("absent"),
    regex("key", { action: "warn" }),
    guardrail({ name: "down", onError: "allow", fn: () => Promise.reject(new Error("down")) }),
    regex("a", { blocking: false }),
  ];
  const guard = createGuard(rules, { onFiring: firingLog(path, { capture: "failures" }) });
  await guard.check("output", "a key");
  await guard.flush();
  expect(
    linesOf(path).map(({ format, effect, text, result }) => [format, effect, text, Boolean(result)]),
  ).toEqual([
    [2, "none", undefined, false],
    [2, "warned", "a key", true],
    [2, "unchecked", "a key", true],
    [2, "observed", "a key", true],
  ]);
  if (process.platform !== "win32") expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("a mistyped capture is refused", () => {
  expect(() => firingLog("a.jsonl", { capture: "failure" })).toThrow('expected true, false or "failures"');
});

test("the stored sample of format 2 is what the log writes for its firings", async () => {
  const stored = linesOf(new URL("../../../conformance/stored/firings-2.jsonl", import.meta.url));
  const path = fileWith("", "firings.jsonl");
  const log = firingLog(path, { capture: "failures" });
  for (const { format: _, text = "Not kept", result = {}, matches: __, ...firing } of stored)
    void log(firing, { text, result });
  await log.flush();
  // Matches are known only for a result that a rule gave in this process.
  expect(linesOf(path)).toEqual(stored.map(({ matches: _, ...line }) => line));
});
