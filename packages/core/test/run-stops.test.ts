import { createGuard, runGuardrail, withGuardrailContext } from "@fourgates/core";
import { orThrow, Run } from "@fourgates/core/adapter";
import { shareStops } from "@fourgates/core/adapter/internal";
import { expect, test, vi } from "vitest";
import { failing, latch, never, passing, regex, stopOf, turn } from "./support.ts";

const runOf = (rules, options?) => new Run(createGuard(rules, options));
const judge = (run, value = "BAD") => run.state.judge("output", [{ value }], {});
const stopBy = (name) => stopOf(createGuard(failing({ name })).check("output", "text"));
const call = { id: "1", tool: "pay", arguments: {} };
const runTool = (run, start) => orThrow(run.tool(call, { start, isStream: () => false }, {}));

test("G10: a run keeps its first stop, and throws it even at a gate without rules", async () => {
  const run = runOf(regex("BAD"));
  const stop = await stopOf(judge(run));
  run.stopOr(await stopBy("later"));
  expect(run.stop).toBe(stop);
  expect(run.signalWith().reason).toBe(stop);
  expect(run.stopOr(new Error("aborted"))).toBe(stop);
  expect(run.calls.admitAtOnce(call)).toBe(false);
  expect(
    await stopOf(orThrow(run.afterTool({ id: "1", tool: "pay", contents: [{ value: "ok" }] }, {}))),
  ).toBe(stop);
});

test("G10: a gate that has just passed throws a stop that came meanwhile", async () => {
  const run = runOf(regex("BAD"));
  const [clean, blocked] = await Promise.all([stopOf(judge(run, "fine")), stopOf(judge(run))]);
  expect(clean).toBe(blocked);
});

test("G10: a stop from a guard further in stops the run, however it is wrapped", async () => {
  const run = runOf([]);
  const stop = await stopBy("inner");
  const thrown = Promise.reject(new Error("the tool failed", { cause: stop }));
  expect(await stopOf(runTool(run, () => thrown))).toBe(stop);
  expect(run.stop).toBe(stop);
});

test.each([0, 1])(
  "G10: runs that share their stops both stop, before or after (run %i first)",
  async (first) => {
    const stop = await stopBy("first");
    for (const isEarly of [true, false]) {
      const runs = [runOf([]), runOf([])];
      if (isEarly) runs[first].stopOr(stop);
      shareStops(runs[0], runs[1]);
      if (!isEarly) runs[first].stopOr(stop);
      expect(runs.map((run) => run.stop)).toEqual([stop, stop]);
    }
  },
);

test("G10: a stop ends the wait for a tool, and aborts the framework's signal", async () => {
  const run = new Run(createGuard(regex("BAD")), new AbortController().signal);
  const signal = run.signalWith(new AbortController().signal);
  const waiting = stopOf(run.untilStopped(never()));
  const stop = await stopOf(judge(run));
  expect(signal.reason).toBe(stop);
  expect(await waiting).toBe(stop);
  expect(await stopOf(run.untilStopped("done"))).toBe(stop);
});

test("G12: a rule that an abort cut short has not passed, even if it fails open", async () => {
  const caller = new AbortController();
  const run = new Run(createGuard(passing({ fn: never, onError: "allow" })), caller.signal);
  const judging = judge(run);
  caller.abort();
  await expect(judging).rejects.toBe(caller.signal.reason);
  expect(await run.state.ledger.settled()).toMatchObject([
    { passed: false, errored: true, effect: "unchecked" },
  ]);
});

test("G3: a rule that fails open on one subject is not recorded as a clean pass", async () => {
  const run = runOf(passing({ onError: "allow", fn: (text) => (text === "odd" ? undefined : true) }));
  for (const values of [
    ["odd", "fine"],
    ["fine", "odd"],
  ]) {
    const [{ firing }] = await run.state.judge(
      "output",
      values.map((value) => ({ value })),
      {},
    );
    expect(firing).toMatchObject({ errored: true, effect: "unchecked" });
  }
});

test.each(["block", "warn"])("G3: failing open on one subject hides no %s of another", async (action) => {
  const fn = (text) => (text === "odd" ? undefined : text !== "BAD");
  const run = runOf(passing({ onError: "allow", action, fn }));
  const subjects = ["odd", "BAD", "odd", "fine"].map((value) => ({ value }));
  await run.state.judge("output", subjects, {}).catch(() => {});
  expect(run.stop !== undefined).toBe(action === "block");
  expect(await run.state.ledger.settled()).toMatchObject([{ passed: false, errored: false }]);
});

test("G9: a tool's error is judged by its message and its name, or whole if it is no Error", async () => {
  const named = Object.assign(new Error("failed"), { name: "BAD" });
  for (const error of [new Error("BAD"), named, { detail: "BAD" }]) {
    const run = runOf(regex("^BAD", { position: "tool_result" }));
    await stopOf(runTool(run, () => Promise.reject(error)));
  }
});

test("G14: a framework's code runs in the context that its run started in", async () => {
  const { open, opened } = latch();
  const fn = vi.fn(() => true);
  const run = withGuardrailContext({ tenant: "a" }, () => runOf([]));
  const inner = withGuardrailContext({ tenant: "b" }, () =>
    run.inOwnScope(() => opened.then(() => createGuard(passing({ fn })).check("output", "text"))),
  );
  open();
  await Promise.all([inner, turn()]);
  expect(fn.mock.calls[0][1].context).toEqual({ tenant: "a" });
});

test("G3: a warning about one subject doesn't hide that the rule could not run on the next", async () => {
  const run = runOf(passing({ action: "warn", fn: (text) => (text === "odd" ? undefined : false) }));
  const stop = await stopOf(run.state.judge("output", [{ value: "BAD" }, { value: "odd" }], {}));
  expect(stop.errored).toBe(true);
});

test("G12: a slow rule whose signal is aborted already has not passed", async () => {
  const result = await runGuardrail(passing({ fn: () => turn().then(() => true) }), "text", {
    signal: AbortSignal.abort(),
  });
  expect(result).toMatchObject({ passed: false, errored: true });
});

test("G14: a guard inside a rule gets the run's context, whoever enters the gate", async () => {
  const inner = createGuard(passing({ fn: (_, { context }) => context.tenant === "trusted" }));
  const rule = passing({ fn: (text) => inner.check("output", text).then(() => true) });
  const run = withGuardrailContext({ tenant: "guest" }, () => runOf(rule));
  await stopOf(withGuardrailContext({ tenant: "trusted" }, () => judge(run)));
});
