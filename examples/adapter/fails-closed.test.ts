import { BEFORE, GATES, turnWithSecretAt } from "@fourgates/conformance/cases/scenes";
import {
  assertStopped,
  assertUnseen,
  assertUnsent,
  callTo,
  playOn,
  SECRET,
  scanner,
} from "@fourgates/conformance/stage";
import { pseudonymize, toolPolicy } from "@fourgates/core";
import { describe, expect, test } from "vitest";
import { adapter } from "./under-test.ts";

describe.each(GATES)("what the adapter skips is a stop at %s", (gate) => {
  test.each([
    ["a mask", "mask", { rewrite: true }],
    ["an override", "override", { rewrite: true }],
    ["a reply", "block", { reply: "Sorry." }],
  ] as const)("%s", async (_, action, options) => {
    const effects = await playOn(adapter, {
      ...turnWithSecretAt(gate),
      rules: scanner(gate, { action }),
      options,
    });
    expect(assertStopped(effects, gate).action).toBe(action);
    expect({ requests: effects.requests.length, ran: effects.ran }).toEqual(BEFORE[gate]);
    assertUnseen(effects);
    assertUnsent(effects);
  });
});

test("under pseudonymize, no request is sent", async () => {
  const effects = await playOn(adapter, {
    rules: pseudonymize(),
    prompt: "I am ann@example.com.",
    script: [],
  });
  expect([assertStopped(effects, "input").errored, effects.requests]).toEqual([true, []]);
});

test("a stop that the loop swallows at its last step is still thrown", async () => {
  const effects = await playOn(adapter, {
    rules: scanner("tool_result"),
    tools: { notify: () => SECRET },
    script: ["lookup", "lookup", "lookup", "lookup", "notify"].map((name) => ({ calls: [callTo(name)] })),
  });
  assertStopped(effects, "tool_result");
  expect(effects.ran).toHaveLength(5);
});

test("a tool policy judges a call whose arguments aren't JSON", async () => {
  const rules = toolPolicy({ version: "1", default: { action: "block", reason_code: "closed" } });
  const effects = await playOn(adapter, { rules, script: [{ calls: [{ name: "lookup", arguments: "{" }] }] });
  expect(assertStopped(effects, "tool_call").reasonCode).toBe("closed");
});

test("a tool's data is judged once, though the model gets it as JSON", async () => {
  const tools = { lookup: () => ({ order: 7 }) };
  const { firings } = await playOn(adapter, { ...turnWithSecretAt(), tools, rules: scanner("tool_result") });
  expect(firings).toHaveLength(1);
});
