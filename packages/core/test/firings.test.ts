import { collectFirings, createGuard, type Firing, firingsOf } from "@fourgates/core";
import { describe, expect, test, vi } from "vitest";
import { crash, effects, failing, latch, never, passing, regex, stopOf, turn } from "./support.ts";

describe("onFiring", () => {
  test("gets plain data for a pass too, and beside it the text that was judged", async () => {
    const onFiring = vi.fn();
    const at = { position: "tool_result" } as const;
    const rules = [
      regex("1", { ...at, action: "mask" }),
      passing({ ...at, fn: () => ({ passed: true, score: 0 }) }),
    ];
    const firings = await firingsOf(
      await createGuard(rules, { onFiring }).check("tool_result", "a1", { tool: "db" }),
    );
    expect(onFiring.mock.calls).toMatchObject([
      [firings[0], { text: "a1", result: { actionTaken: "masked" } }],
      [firings[1], { text: "a[REDACTED]" }],
    ]);
    expect(firings[1]).toStrictEqual({
      time: expect.stringMatching(/^\d{4}-.+Z$/),
      runId: firings[0]?.runId,
      name: "passing",
      type: "code",
      position: "tool_result",
      passed: true,
      errored: false,
      blocking: true,
      actionTaken: "none",
      effect: "none",
      durationMs: expect.any(Number),
      toolName: "db",
      score: 0,
    });
  });

  test("is awaited by check and run, on a stop too", async () => {
    const saved: Firing[] = [];
    const guard = createGuard(regex("bad"), { onFiring: (firing) => turn().then(() => saved.push(firing)) });
    await guard.check("output", "good");
    expect(saved).toHaveLength(1);
    await stopOf(guard.run("hi", () => "bad"));
    expect(effects(saved)).toEqual(["regex:none", "regex:blocked"]);
    expect(saved[0]?.runId).not.toBe(saved[1]?.runId);
  });

  test.for([
    ["throws", crash],
    ["rejects", async () => crash()],
    ["hangs", never],
    [
      "edits its arguments",
      (firing: object, local: { result: object }) => {
        for (const given of [firing, local.result])
          Object.assign(given, { passed: true, errored: true, effect: "rewritten" });
      },
    ],
  ] as const)("G4: an onFiring that %s changes no verdict", async ([, onFiring], { onTestFinished }) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const guard = createGuard(regex("bad"), { onFiring, limits: { timeoutMs: 1 } });
    expect(await guard.check("output", "good")).toMatchObject({
      modified: false,
      results: [{ errored: false }],
    });
    const stop = await stopOf(guard.check("output", "bad"));
    expect(stop.errored).toBe(false);
    expect(effects(await firingsOf(stop))).toEqual(["regex:blocked"]);
    expect(warn.mock.calls.length).toBeLessThanOrEqual(1);
  });
});

test("flush waits for observers and sinks that are still at work", async () => {
  const { open, opened } = latch();
  const saved: Firing[] = [];
  const guard = createGuard(passing({ blocking: false, fn: () => opened.then(() => true) }), {
    onFiring: (firing) => turn().then(() => saved.push(firing)),
  });
  const checked = guard.check("output", "hi");
  await turn();
  const savedAtFlush = guard.flush().then(() => saved.length);
  open();
  expect(await savedAtFlush).toBe(1);
  await checked;
});

describe("firingsOf", () => {
  const guard = createGuard([passing({ position: "input" }), regex("bad")]);

  test("gives the whole run behind a result, a stop or a wrapped stop", async () => {
    const result = await guard.run("hi", () => "good");
    const stop = await stopOf(guard.run("hi", () => "bad"));
    expect(await firingsOf(result)).toEqual(result.firings);
    for (const error of [stop, new Error("wrapped", { cause: stop })]) {
      expect(effects(await firingsOf(error))).toEqual(["passing:none", "regex:blocked"]);
    }
  });

  test("gives the run behind a model's own error, which is thrown as it is", async () => {
    const error = new Error("offline");
    await expect(guard.run("hi", () => Promise.reject(error))).rejects.toBe(error);
    expect(effects(await firingsOf(error))).toEqual(["passing:none"]);
  });

  test.each([{}, new Error("other"), "text", undefined])(
    "refuses %o, which came from no run",
    async (value) => {
      await expect(firingsOf(value)).rejects.toThrow(/use collectFirings/);
    },
  );
});

describe("collectFirings", () => {
  const check = (name: string) => createGuard(passing({ name })).check("output", "hi");

  test("gathers the runs inside it, nested ones included, and none beside it", async () => {
    const [outer] = await Promise.all([
      collectFirings(async () => {
        await check("outer");
        return collectFirings(() => check("inner"));
      }),
      collectFirings(() => check("beside")),
    ]);
    expect(effects(outer.firings)).toEqual(["outer:none", "inner:none"]);
    expect(effects(outer.result.firings)).toEqual(["inner:none"]);
  });

  test("rethrows, and firingsOf then gives all that it gathered", async () => {
    const stop = await stopOf(
      collectFirings(() => check("first").then(() => createGuard(failing()).check("output", "hi"))),
    );
    expect(effects(await firingsOf(stop))).toEqual(["first:none", "failing:blocked"]);
  });
});
