import { createGuard, jsonValid } from "@fourgates/core";
import { Reply, Run } from "@fourgates/core/adapter";
import { expect, test } from "vitest";
import { passing, regex, stopOf } from "./support.ts";

const runOf = (rules, options?) => new Run(createGuard(rules, options));
const verdict = passing({ fn: (text) => !text.includes("BAD") });

test("G12: replies wait for the answer while any rule requires something of it", () => {
  expect(runOf([regex("BAD"), jsonValid()]).outcome.awaitsAnswer).toBe(true);
  expect(runOf(regex("BAD")).outcome.awaitsAnswer).toBe(false);
  expect(runOf(jsonValid(), { stream: "after" }).outcome.awaitsAnswer).toBe(false);
});

test.each([
  ["another text", "fine", "BAD"],
  ["another text of the same length", "BED", "BAD"],
  ["another object", { say: "fine" }, { say: "BAD" }],
])("G12: an answer that has passed doesn't clear %s", async (_, first, second) => {
  const { outcome } = runOf(verdict);
  await outcome.judge(first, [], {});
  await stopOf(outcome.judge(second, [], {}));
});

test.each([
  ["whose 32-bit FNV-1a hash is the same", "declinate", "macallums"],
  ["that differs only at the start of a long text", "fine".padEnd(50_000), "vile".padEnd(50_000)],
  ["that differs only at the end of a long text", "fine".padStart(50_000), "vile".padStart(50_000)],
  ["that differs only in a lone surrogate", "\ud800".padEnd(50_000), "\ud801".padEnd(50_000)],
])("G12: an answer that has passed doesn't clear one %s", async (_, first, second) => {
  const { outcome } = runOf(passing({ fn: (text) => text !== second }));
  await outcome.judge(first, [], {});
  await stopOf(outcome.judge(second, [], {}));
});

test("a long reply is known again, however it was cut into deltas", () => {
  const text = "a😀".repeat(20_000);
  const prints = [7, 16_384, text.length].map((size) => {
    const reply = new Reply();
    for (let at = 0; at < text.length; at += size) reply.add("text", 0, text.slice(at, at + size));
    return reply.textPrint();
  });
  expect(new Set(prints).size).toBe(1);
  expect(prints[0].length).toBeLessThan(17_000);
});

test("G3: an answer past the limits is errored, even after a run without one", async () => {
  const { outcome } = runOf(verdict, { limits: { maxDepth: 2 } });
  await outcome.judge(undefined, [], {});
  expect(await stopOf(outcome.judge([[[["deep"]]]], [], {}))).toMatchObject({ errored: true });
});

test.each([undefined, "fine"])(
  "G12: the model's other text is judged when the answer is %j",
  async (answer) => {
    await stopOf(runOf(verdict).outcome.judge(answer, ["BAD"], {}));
  },
);

test("G12: a reply that turns out to be the answer meets the rules that require something", async () => {
  const run = runOf([verdict, jsonValid({ name: "json" })]);
  const reply = new Reply();
  reply.add("text", 0, "not JSON");
  await run.judgeReply(reply, false, {});
  expect(await stopOf(run.outcome.judge("not JSON", [], {}))).toMatchObject({ guardrailName: "json" });
});

test("G12: loose strings are scanned, and leave a firing only if they fail", async () => {
  const run = runOf([regex("WORSE"), regex("BAD")]);
  await run.outcome.sweep("output", ["fine"], {});
  expect(await run.ledger.settled()).toEqual([]);
  await stopOf(run.outcome.sweep("output", ["fine", "BAD"], {}));
});
