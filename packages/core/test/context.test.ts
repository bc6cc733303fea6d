import { createGuard, type RuleFunction, runGuardrail, withGuardrailContext } from "@fourgates/core";
import { expect, test, vi } from "vitest";
import { passing, turn } from "./support.ts";

const reporting = passing({ fn: (_, { context }) => ({ passed: true, metadata: context }) });
const guard = createGuard(reporting);
const seen = async () => (await guard.check("output", "hi")).results[0]?.metadata;

test("outside a scope the context is empty", async () => {
  await withGuardrailContext({ tenant: "a" }, seen);
  expect(await seen()).toEqual({});
  expect(await runGuardrail(reporting, "hi")).toMatchObject({ errored: false, metadata: {} });
});

test("scopes merge, the inner one wins, and it ends with its function", async () => {
  await withGuardrailContext({ tenant: "a", role: "user" }, async () => {
    expect(await withGuardrailContext({ role: "admin" }, seen)).toEqual({ tenant: "a", role: "admin" });
    expect(await seen()).toEqual({ tenant: "a", role: "user" });
    expect((await runGuardrail(reporting, "hi")).metadata).toEqual({ tenant: "a", role: "user" });
  });
});

test("concurrent runs of one guard each keep their own context, in observers too", async () => {
  const fn: RuleFunction = async (text, { context }) => {
    await turn();
    return text === context.tenant;
  };
  const shared = createGuard([
    passing({ fn, position: "input" }),
    passing({ fn }),
    passing({ fn, blocking: false }),
  ]);
  const runs = await Promise.all(
    [..."abc"].map((tenant) =>
      withGuardrailContext({ tenant }, () => shared.run(tenant, () => turn().then(() => tenant))),
    ),
  );
  expect(runs.flatMap(({ firings }) => firings.map(({ passed }) => passed))).toEqual(Array(9).fill(true));
});

test("neither a rule nor a later change to the values alters the context", async () => {
  const values = { role: "user" };
  const meddling = passing({ fn: (_, { context }) => Reflect.set(context, "role", "admin") });
  await withGuardrailContext(values, async () => {
    values.role = "owner";
    await runGuardrail(meddling, "hi");
    expect(await seen()).toEqual({ role: "user" });
  });
});

test("a fn is told the value, the gate and the tool", async () => {
  const fn = vi.fn<RuleFunction>(() => true);
  const value = { tool: "mail", arguments: { to: "a" } };
  await createGuard(passing({ fn, position: "tool_call" })).check("tool_call", value);
  expect(fn).toHaveBeenCalledExactlyOnceWith('{"tool": "mail", "arguments": {"to": "a"}}', {
    value,
    position: "tool_call",
    tool: "mail",
    context: {},
    signal: expect.any(AbortSignal),
  });
});

test.each([
  [null, seen],
  ["tenant", seen],
  [{}, undefined],
  [seen, {}],
])("withGuardrailContext(%o, %o) is refused", (values, fn) => {
  expect(() => withGuardrailContext(values as never, fn as never)).toThrow(
    /an object of values, then a function/,
  );
});
