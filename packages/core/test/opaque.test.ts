import { runGuardrail, withGuardrailContext } from "@fourgates/core";
import { expect, test } from "vitest";
import { regex } from "./support.ts";

test.each([new Headers({ note: "INT-1" }), new URLSearchParams({ note: "INT-1" })])(
  "G7: a collection that JSON would write as {} is read: %o",
  async (payload) => {
    expect(await runGuardrail(regex("INT-1"), { payload })).toMatchObject({ passed: false, errored: false });
  },
);

test.each([new Response("INT-1"), ["INT-1"].values()])(
  "G3: what reading would use up is errored: %#",
  async (payload) => {
    expect(await runGuardrail(regex("INT-1"), { payload })).toMatchObject({ passed: false, errored: true });
  },
);

test("a promise of context values, and a mask token that isn't text, are refused", () => {
  expect(() => withGuardrailContext(Promise.resolve({}), () => 1)).toThrow("takes an object of values");
  expect(() => regex("a", { config: { mask_token: 7 } })).toThrow("config.mask_token: expected a string");
});
