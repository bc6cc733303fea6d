import { createGuard, runGuardrail, toolPolicy, withGuardrailContext } from "@fourgates/core";
import { loadPolicy } from "@fourgates/core/node";
import { expect, test } from "vitest";
import { contextReadBy } from "../src/checks/builtins/tool-policy.ts";
import { fileWith, stopOf, travelled } from "./support.ts";

const policyOf = (when, more) =>
  toolPolicy({
    version: "1",
    rules: [{ tools: "pay", when, action: "block", reason_code: "met" }],
    default: { action: "allow", reason_code: "unmet" },
    ...more,
  });

async function outcomeOf(rule, given, context, tool = "pay") {
  const run = () => runGuardrail(rule, { tool, arguments: given });
  const { errored, reasonCode } = await (context ? withGuardrailContext(context, run) : run());
  return errored ? "errored" : reasonCode;
}

const MINE = { value_of: "context.x" };
const BAD = "invalid_argument";

test.each([
  [
    { above: 50 },
    {
      met: [50.01, 10n ** 20n],
      unmet: [50, -1],
      [BAD]: ["60", "", null, undefined, Number.NaN, [60], {}, true],
    },
  ],
  [
    { at_least: 0, below: 5 },
    { met: [0, 4.9], unmet: [-1, 5], [BAD]: ["1", Number.POSITIVE_INFINITY] },
  ],
  [{ at_most: 5 }, { met: [5], unmet: [6], [BAD]: [null, false] }],
  [{ equals: 5 }, { met: [5, 5n], unmet: [6], [BAD]: ["5", [5], undefined] }],
  [{ not_equals: "a" }, { met: ["A", ""], unmet: ["a"], [BAD]: [1, ["a"], null] }],
  [{ equals: true }, { met: [true], unmet: [false], [BAD]: ["true", 1] }],
  [{ in: ["a", "b"] }, { met: ["b"], unmet: ["ab"], [BAD]: [["a"], 1, undefined] }],
  [{ not_in: ["a", 5] }, { unmet: ["a", 5], [BAD]: ["5"] }],
  [
    { exists: true, above: 5 },
    { met: [6], unmet: [5, null, undefined], [BAD]: ["6"] },
  ],
  [{ exists: false }, { met: [undefined, null], unmet: [0, "", false] }],
])("%j on an argument, before and after serializing", async (operators, expected) => {
  const rule = policyOf({ "arguments.x": operators });
  for (const each of [rule, travelled(rule)])
    for (const [outcome, values] of Object.entries(expected))
      for (const x of values) expect([x, await outcomeOf(each, { x })]).toEqual([x, outcome]);
});

test.each([
  [{ equals: MINE }, "a", { x: "a" }, "met"],
  [{ equals: MINE }, "b", { x: "a" }, "unmet"],
  [{ equals: MINE }, undefined, { x: "a" }, BAD],
  [{ equals: MINE }, undefined, {}, "errored"],
  [{ not_equals: MINE }, "", { x: "" }, "errored"],
  [{ not_equals: MINE }, "a", undefined, "errored"],
  [{ in: MINE }, "a", { x: ["a"] }, "met"],
  [{ not_in: MINE }, "a", { x: [] }, "met"],
  [{ not_in: MINE }, ["a"], { x: [] }, BAD],
  [{ in: MINE }, "a", { x: "abc" }, "errored"],
  [{ above: MINE }, 6, { x: 5 }, "met"],
  [{ above: MINE }, 6, { x: "5" }, "errored"],
])("%j on %j, in the context %j, is %s", async (operators, x, context, outcome) => {
  expect(await outcomeOf(travelled(policyOf({ "arguments.x": operators })), { x }, context)).toBe(outcome);
});

test.each([
  ["arguments.a.b", { a: { b: 1 } }, "met"],
  ["arguments.a.b", {}, "unmet"],
  ["arguments.a.b", { a: [{ b: 1 }] }, BAD],
  ["arguments.a.b", { a: '{"b":1}' }, BAD],
  ["arguments.cc", { CC: "a" }, BAD],
  ["arguments.constructor", {}, "unmet"],
  ["arguments.constructor", { constructor: 1 }, "met"],
  ["arguments.sum", { ſum: 1 }, BAD],
  ["arguments.key", { "\u212aey": 1 }, BAD],
  ["context.banned", {}, "errored"],
])("whether %s exists in %j is %s", async (path, given, outcome) => {
  expect(await outcomeOf(policyOf({ [path]: { exists: true } }), given)).toBe(outcome);
});

test("another tool needs no context, and onError can't let an undecided call run", async () => {
  const rule = policyOf({ "arguments.x": { not_equals: MINE } }, { onError: "allow" });
  expect(await outcomeOf(rule, {}, undefined, "search")).toBe("unmet");
  const check = () =>
    stopOf(createGuard(rule).check("tool_call", { tool: "pay", arguments: { x: ["private"] } }));
  expect(await check()).toMatchObject({ reasonCode: "invalid_context" });
  const { reasonCode, message } = await withGuardrailContext({ x: "a" }, check);
  expect([reasonCode, message]).toEqual([BAD, expect.stringMatching(/^(?!.*private).*arguments.x/s)]);
});

test.each([
  [{ "arguments.x": { abvoe: 5 } }, /unknown key "abvoe" \(did you mean "above"/],
  [{ "arguments.x": { above: "$50" } }, /above: expected a number/],
  [{ "arguments.x": { equals: { valueof: "context.x" } } }, /value_of/],
  [{ "arguments.x": { equals: { value_of: "x" } } }, /expected a path/],
  [{ "arguments.x": { not_equals: "context.x" } }, /compared as text/],
  [{ "arguments.x": { equals: "{{ context.x }}" } }, /compared as text/],
  [{ "arguments.x": { in: [] } }, /at least one value/],
  [{ "arguments.x": { equals: null } }, /equals: expected a string/],
  [{ "arguments.x": { equals: undefined } }, /each have a value/],
  [{ "arguments.x": {} }, /each have a value/],
  [{ "args.x": { above: 5 } }, /expected a path/],
  [{ "call.arguments.x": { above: 5 } }, /expected a path/],
  [{ "arguments.x[0]": { above: 5 } }, /expected a path/],
  [{}, /at least one condition/],
  [null, /expected conditions/],
])("%j is refused in code and in a file", async (when, message) => {
  expect(() => policyOf(when)).toThrow(message);
  const config = {
    ...policyOf(undefined).config,
    rules: [{ tools: "a", when, action: "ask", reason_code: "a" }],
  };
  const loading = loadPolicy(fileWith(`guardrails:\n- ${JSON.stringify({ name: "t", config })}`));
  await expect(loading).rejects.toThrow(new RegExp(`policy.yaml:2: .*${message.source}`));
});

test("the first path in the context that a policy reads can be named before it runs", () => {
  const reading = policyOf({ "arguments.x": { above: 1, equals: MINE } });
  const others = [{ ...reading.config, builtin: "other" }, { builtin: "tool_policy" }].map((config) => ({
    config,
  }));
  expect(
    [reading, policyOf({ "context.y": { exists: true } }), policyOf(undefined), ...others].map(contextReadBy),
  ).toEqual(["context.x", "context.y", undefined, undefined, undefined]);
});

test("a condition that holds doesn't settle one that can't be decided", async () => {
  const rule = policyOf({ "arguments.a": { equals: 1 }, "arguments.b": { above: 5 } });
  expect([await outcomeOf(rule, { a: 1, b: "6" }), await outcomeOf(rule, { a: 1, b: 6 })]).toEqual([
    BAD,
    "met",
  ]);
});
