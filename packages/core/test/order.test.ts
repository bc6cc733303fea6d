import { createGuard, executeGuardrails, firingsOf } from "@fourgates/core";
import { expect, test, vi } from "vitest";
import { ACTIONS, crashing, effects, failing, GATES, latch, passing, stopOf, turn } from "./support.ts";

test("G1: each blocking rule ends before the next starts, and observers come last", async () => {
  const log: string[] = [];
  const slow = (name: string, blocking = true) =>
    passing({
      name,
      blocking,
      async fn() {
        log.push(`${name} starts`);
        await turn();
        log.push(`${name} ends`);
        return true;
      },
    });
  await createGuard([slow("observer", false), [slow("a"), [[slow("b")]]]]).check("output", "hi");
  expect(log).toEqual(["a starts", "a ends", "b starts", "b ends", "observer starts", "observer ends"]);
});

test.each([
  ["failure", failing],
  ["crash", crashing],
])("G1: a %s stops later rules and all observers", async (_, halting) => {
  const fn = vi.fn(() => true);
  const rules = [
    passing({ fn, blocking: false }),
    failing({ action: "warn" }),
    halting({ name: "halt" }),
    passing({ fn }),
  ];
  const stop = await stopOf(executeGuardrails(rules, "hi", "output"));
  expect(stop.guardrailName).toBe("halt");
  expect(stop.results.map(({ actionTaken }) => actionTaken)).toEqual(["warned", "blocked"]);
  expect(fn).not.toHaveBeenCalled();
});

test("G1: observers run together, and are recorded in list order", async () => {
  const { open, opened } = latch();
  const outcome = await createGuard([
    passing({ name: "waits", blocking: false, fn: () => opened.then(turn).then(() => false) }),
    passing({
      name: "opens",
      blocking: false,
      fn() {
        open();
        return true;
      },
    }),
  ]).check("output", "hi");
  expect(outcome.results.map(({ passed }) => passed)).toEqual([false, true]);
  expect(effects(await firingsOf(outcome))).toEqual(["waits:observed", "opens:none"]);
});

test.each(ACTIONS)(
  "G1: an observer set to %s that fails or crashes is recorded and never halts",
  async (action) => {
    const guard = createGuard([failing({ blocking: false, action }), crashing({ blocking: false, action })]);
    const callModel = vi.fn(() => "reply");
    const { output, firings } = await guard.run("hi", callModel);
    expect(output).toBe("reply");
    expect(callModel).toHaveBeenCalledOnce();
    expect(effects(firings)).toEqual(["failing:observed", "crashing:observed"]);
  },
);

test.each(GATES)("G1: the %s gate runs only its own rules", async (gate) => {
  const guard = createGuard(GATES.map((position) => passing({ name: position, position })));
  expect(effects(await firingsOf(await guard.check(gate, "hi")))).toEqual([`${gate}:none`]);
});

test("G1: a gate without rules hands back the payload itself", async () => {
  const payload = { a: 1 };
  const outcome = await createGuard([]).check("output", payload);
  expect(outcome).toEqual({ results: [], data: payload, modified: false });
  expect(outcome.data).toBe(payload);
});
