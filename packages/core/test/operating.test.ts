import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { recordSpans } from "@fourgates/conformance/spans";
import {
  atGates,
  collectFirings,
  createGuard,
  guardrail,
  noPii,
  withGuardrailContext,
} from "@fourgates/core";
import { orThrow, Run } from "@fourgates/core/adapter";
import { firingLog, loadPolicy } from "@fourgates/core/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { never, regex, stopOf } from "./support.ts";

const as = (tenant, work) => withGuardrailContext({ tenant }, work);
const said = { messages: [{ role: "user", texts: [{ text: "Hello" }] }] };

function quietly() {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return warn;
}

test("a function of the context chooses the rules, once for each run", async () => {
  const strict = atGates(regex("BAD"));
  const choose = vi.fn(({ tenant }) => (tenant === "north" ? strict : []));
  const guard = createGuard(choose);
  const [north, south] = ["north", "south"].map((tenant) => as(tenant, () => new Run(guard)));
  for (const run of [north, south]) await orThrow(run.input(said, {}));
  expect((await south.output({ answer: { value: "BAD" } }, {})).kind).toBe("pass");
  expect((await north.output({ answer: { value: "BAD" } }, {})).kind).toBe("stop");
  expect(choose.mock.calls).toEqual([[{ tenant: "north" }], [{ tenant: "south" }]]);
});

test.each([
  ["throws", () => JSON.parse("BAD"), /chooses the guard's rules threw$/],
  ["gives nothing", () => undefined, /\[\] for none/],
  ["gives a promise", async () => [], /at once/],
  ["rejects", () => Promise.reject(new Error("BAD")), /at once/],
  ["gives a list with a hole", () => [noPii(), undefined], /\[\] for none/],
  ["gives a mistyped rule", () => ({ name: "a", positon: "input" }), /must give rules/],
])("G3 a function that %s stops the run at every gate", async (_, choose, message) => {
  const guard = createGuard(choose);
  for (const gate of ["input", "output", "tool_result"]) {
    const stop = await stopOf(guard.check(gate, "Hello"));
    expect(stop).toMatchObject({
      errored: true,
      guardrailName: "rules",
      message: expect.stringMatching(message),
    });
    expect(stop.message).not.toContain("BAD");
  }
  await stopOf(guard.check("tool_call", { tool: "pay", arguments: {} }));
});

test("chosen rules serialize for one context, and not without one", () => {
  const guard = createGuard(({ tenant }) => regex("BAD", { name: tenant }));
  expect(as("north", () => guard.toJSON()).guardrails).toMatchObject([{ name: "north" }]);
  expect(() => guard.toJSON()).toThrow("inside withGuardrailContext");
});

test("labels go on firings and spans, and can't replace what a span says itself", async () => {
  using recorder = recordSpans();
  const labels = vi.fn(({ tenant }) => ({ tenant, plan: 2, user: undefined, span_type: "mine" }));
  const guard = createGuard([regex("A", { position: "input" }), regex("B", { position: "input" })], {
    labels,
  });
  const { firings } = await collectFirings(() => as("north", () => guard.check("input", "fine")));
  const expected = { tenant: "north", plan: "2", span_type: "mine" };
  expect(firings.map((firing) => firing.labels)).toStrictEqual([expected, expected]);
  expect(recorder.spans()[1].attributes).toMatchObject({ ...expected, span_type: "guardrail" });
  expect(labels).toHaveBeenCalledOnce();
});

test.each([
  [() => JSON.parse("{"), undefined],
  [async () => ({ tenant: "north" }), undefined],
  [() => "north", undefined],
  [{ app: "desk", session: {} }, { app: "desk" }],
])("G4 faulty labels are warned of once, and change no verdict: %s", async (labels, kept) => {
  const [warn, onFiring] = [quietly(), vi.fn()];
  const guard = createGuard(regex("BAD"), { labels, onFiring });
  await guard.check("output", "fine");
  await stopOf(guard.check("output", "BAD"));
  expect(onFiring.mock.calls.map(([firing]) => firing.labels)).toEqual([kept, kept]);
  expect(warn).toHaveBeenCalledOnce();
});

test("G4 each sink of a list gets its own copy of a firing, whatever the others do, and is flushed", async () => {
  quietly();
  function spoiling(firing) {
    firing.name = "spoilt";
    throw new Error("down");
  }
  const last = Object.assign(vi.fn(), { flush: vi.fn() });
  const guard = createGuard(regex("BAD", { name: "bad" }), { onFiring: [spoiling, last] });
  await guard.check("output", "fine");
  await guard.flush();
  expect(last.mock.calls).toMatchObject([[{ name: "bad" }, { text: "fine" }]]);
  expect(last.flush).toHaveBeenCalledOnce();
  expect(() => createGuard([], { onFiring: [last, "log.jsonl"] })).toThrow("a list of them");
});

test("G4 a broken meter changes no verdict", async () => {
  const createCounter = vi.fn(() => JSON.parse("{"));
  const guard = createGuard(regex("BAD"), { meter: { createCounter } });
  expect((await guard.check("output", "fine")).data).toBe("fine");
  expect(createCounter).toHaveBeenCalled();
});

test.each([
  [() => JSON.parse("{"), "SyntaxError"],
  [never, "timeout"],
  [() => "yes", "CannotCheck"],
  [() => Promise.reject(Object.assign(new Error(), { name: "536-22-8145" })), "_OTHER"],
  [() => false, undefined],
])("G5 an errored span has error.type: %s", async (fn, type) => {
  using recorder = recordSpans();
  await stopOf(
    createGuard(guardrail({ name: "a", fn }), { limits: { timeoutMs: 5 } }).check("output", "text"),
  );
  expect(recorder.spans()[0].attributes["error.type"]).toBe(type);
});

test("a policy's firings carry the version that their run started with, at every gate that it is copied to", async () => {
  const folder = mkdtempSync(join(tmpdir(), "fourgates-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "policy.yaml");
  const save = (version) =>
    writeFileSync(path, `version: ${version}\nguardrails: [{ name: personal, guardrail_type: pii }]`);
  save("1.10");
  const [policy, onFiring] = [await loadPolicy(path), vi.fn()];
  const guard = createGuard([atGates(policy), regex("BAD", { position: "input" })], { onFiring });
  const started = new Run(guard);
  save("2");
  await policy.refresh();
  await orThrow(started.input(said, {}));
  await stopOf(guard.check("tool_call", { tool: "pay", arguments: { to: "536-22-8145" } }));
  await guard.flush();
  const firings = onFiring.mock.calls.map(([firing]) => firing);
  expect(firings.map(({ policyVersion }) => policyVersion)).toEqual(["1.10", undefined, "2"]);
  expect(firings[2]).not.toHaveProperty("toolRan");
});

test("a captured log has the matches of an object, within its JSON", async () => {
  const path = join(mkdtempSync(join(tmpdir(), "fourgates-")), "log.jsonl");
  onTestFinished(() => rmSync(dirname(path), { recursive: true }));
  const guard = createGuard(regex("é\\d", { position: "tool_result" }), {
    onFiring: firingLog(path, { capture: true }),
  });
  await stopOf(guard.check("tool_result", { notes: ['a "b"\n'.repeat(900), "is é1"], more: "é1 and é2" }));
  await guard.flush();
  const { text, matches } = JSON.parse(readFileSync(path, "utf8"));
  expect(matches.map((range) => JSON.parse(`"${text.slice(...range)}"`))).toEqual(["é1", "é1", "é2"]);
  expect(matches[1][0]).toBeGreaterThan(text.indexOf("more"));
});
