import { createGuard, firingsOf, guardrail, type Rule, runGuardrail } from "@fourgates/core";
import { describe, expect, test } from "vitest";
import { ACTIONS, crash, never, passing, regex, stopOf } from "./support.ts";

const that = (fn: () => unknown) => passing({ fn: fn as never });
const throwing = (thrown: unknown) =>
  that(() => {
    throw thrown;
  });

describe.each<[string, Rule]>([
  ["a fn that throws", that(crash)],
  ["a fn that rejects", that(async () => crash())],
  ["a fn that throws undefined", throwing(undefined)],
  ["a fn that throws what can't be printed", throwing(Object.create(null))],
  [
    "a fn whose error has an unprintable message",
    throwing(Object.assign(new Error(), { message: Symbol() })),
  ],
  ["a fn that returns nothing", that(() => {})],
  ["a fn that returns null", that(() => null)],
  ["a fn that returns a string", that(() => "true")],
  ["a fn that returns a number", that(() => 1)],
  ["a fn that returns a match array", that(() => /a/.exec("a"))],
  ["a fn that resolves to a result without passed", that(async () => ({ message: "fine" }))],
  ["a fn whose passed is not a boolean", that(() => ({ passed: "yes" }))],
  ["a fn that never settles", that(never)],
  ["a code rule without a fn", guardrail({ name: "bare" })],
  ["a missing pattern", guardrail({ name: "bare", type: "regex" })],
  ["an empty pattern", regex("")],
  ["an empty required pattern", regex("", { config: { should_match: true } })],
  ["an invalid pattern", regex("(")],
  ["a pattern that is not a string", regex(["a"] as never)],
  ["a should_match that is not a boolean", regex("a", { config: { should_match: "false" } })],
])("%s", (what, rule) => {
  const options = { limits: { timeoutMs: 1 } };

  test(`G3: ${what} is errored, and blocks whatever the action`, async () => {
    expect(await runGuardrail(rule, "hi", options)).toMatchObject({ passed: false, errored: true });
    for (const action of ACTIONS) {
      const stop = await stopOf(createGuard({ ...rule, action }, options).run("hi", () => "reply"));
      expect(stop.errored).toBe(true);
      expect(await firingsOf(stop)).toMatchObject([{ passed: false, errored: true, actionTaken: "blocked" }]);
    }
  });

  test(`G3: ${what} goes on as unchecked with onError allow`, async () => {
    for (const action of ACTIONS) {
      expect(
        await createGuard({ ...rule, action, onError: "allow" }, options).run("hi", () => "reply"),
      ).toMatchObject({
        output: "reply",
        firings: [{ passed: true, errored: true, actionTaken: "none", effect: "unchecked" }],
      });
    }
  });
});

test("G3: a result from a fn or a thenable is a verdict, with its details", async () => {
  const answer = { passed: false, message: "why", score: 0, metadata: { a: 1 } };
  // biome-ignore lint/suspicious/noThenProperty: a promise from another library
  for (const given of [answer, { then: (resolve: (value: unknown) => void) => resolve(answer) }]) {
    expect(
      await runGuardrail(
        that(() => given),
        "hi",
      ),
    ).toMatchObject({ ...answer, errored: false });
  }
});

test("G3: a check that is aborted has not passed, whatever onError says", async () => {
  const controller = new AbortController();
  const result = runGuardrail(passing({ fn: never, onError: "allow" }), "hi", { signal: controller.signal });
  controller.abort();
  expect(await result).toMatchObject({ passed: false, errored: true });
});

test.each([
  ["a mistyped option", passing(), { limit: {} }, /unknown key "limit"/],
  ["no rule", undefined, {}, /expected object/],
  ["a list of rules", [passing()], {}, /expected object/],
  ["a mistyped rule", { ...regex("x"), action: "deny" }, {}, /action: .*"block"/],
])("G3: runGuardrail with %s is errored, and doesn't throw", async (_, rule, options, why) => {
  expect(await runGuardrail(rule as never, "hi", options as never)).toMatchObject({
    passed: false,
    errored: true,
    actionTaken: "blocked",
    message: expect.stringMatching(why),
  });
});
