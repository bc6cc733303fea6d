import { createGuard, GuardrailBlockedError } from "@fourgates/core";
import { expect, test, vi } from "vitest";
import { failing, stopOf } from "./support.ts";

const stop = await stopOf(createGuard(failing()).check("output", "hi"));
const cyclic = new Error("cyclic");
cyclic.cause = cyclic;

test.each([
  ["itself", stop],
  ["a cause", new Error("a", { cause: new Error("b", { cause: stop }) })],
  ["errors", new AggregateError([cyclic, null, stop])],
  ["lastError", { lastError: { cause: stop } }],
])("find gets the stop from %s", (_, error) => {
  expect(GuardrailBlockedError.find(error)).toBe(stop);
});

test.each([undefined, null, "text", cyclic, { errors: 1 }, { name: "GuardrailBlockedError" }])(
  "find gets nothing from %o",
  (error) => {
    expect(GuardrailBlockedError.find(error)).toBeUndefined();
  },
);

test("G5: a stop is an Error that serializes without its results", () => {
  expect(stop).toBeInstanceOf(Error);
  expect(JSON.parse(JSON.stringify(stop))).toEqual({
    name: "GuardrailBlockedError",
    guardrailName: "failing",
    position: "output",
    action: "block",
    errored: false,
  });
});

test("a second copy of the package knows this one's stops and their firings", async () => {
  vi.resetModules();
  const copy = await import("@fourgates/core");
  expect(copy.GuardrailBlockedError).not.toBe(GuardrailBlockedError);
  expect(copy.GuardrailBlockedError.find({ cause: stop })).toBe(stop);
  expect(await copy.firingsOf(stop)).toHaveLength(1);
});
