import { guardrail, noPii, noSecrets, ruleFromJSON, ruleToJSON, runGuardrail } from "@fourgates/core";
import { expect, test } from "vitest";
import { regex } from "./support.ts";

const travelled = (rule) => ruleFromJSON(JSON.parse(JSON.stringify(ruleToJSON(rule))));

test("G6: a rule is written with the Python SDK's ten keys, in its order", () => {
  expect(JSON.stringify(ruleToJSON(noSecrets()))).toBe(
    '{"name":"no_secrets","guardrail_type":"secrets","position":"output","config":{},"blocking":true,' +
      '"description":"","on_error":"block","action":"block","severity":null,"floor":false}',
  );
});

test.each([
  noPii({
    entities: ["iban"],
    allow: ["x"],
    action: "mask",
    config: { mask_token: "#" },
    severity: "high",
    floor: true,
  }),
  noSecrets({ position: "tool_call", tools: ["a*"], exceptTools: ["ab"], blocking: false, onError: "allow" }),
  noPii({ position: "input", history: "all", system: true }),
  regex("a", { finalOnly: true, description: "An a" }),
])("G6: $name comes back as it was", (rule) => {
  expect(travelled(rule)).toEqual(rule);
});

test.each([guardrail({ name: "own", fn: () => true }), noPii({ allow: () => [] })])(
  "G6: $name had a function, so it comes back errored",
  async (rule) => {
    expect(await runGuardrail(travelled(rule), "Hi")).toMatchObject({ errored: true, passed: false });
  },
);

test("another system's rule is read leniently, and never more loosely than it was meant", async () => {
  const json = { name: "x", guardrail_type: "secrets", config: { entities: 1 }, extra: 1 };
  const rule = ruleFromJSON({
    ...json,
    blocking: null,
    on_error: "Allow",
    action: "WARN",
    severity: "huge",
    floor: [],
  });
  expect(rule).toMatchObject({
    blocking: true,
    onError: "block",
    action: "block",
    severity: null,
    floor: false,
  });
  expect(await runGuardrail(rule, "Hi")).toMatchObject({ passed: true, errored: false });
  expect(ruleFromJSON({ name: "x", config: null, blocking: 0 })).toMatchObject({
    type: "code",
    config: {},
    blocking: false,
  });
});

test.each([
  [{}, "name"],
  [{ name: "x", guardrail_type: null }, "guardrail_type"],
  [{ name: "x", position: "tool" }, "position"],
])("%j is refused, naming %s", (json, field) => {
  expect(() => ruleFromJSON(json)).toThrow(`Serialized rule: ${field}`);
});
