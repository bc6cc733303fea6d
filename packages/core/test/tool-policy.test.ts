import { serve } from "@fourgates/conformance/serve";
import {
  atGates,
  createGuard,
  firingsOf,
  harnessHalts,
  runGuardrail,
  toolPolicy,
  withGuardrailContext,
} from "@fourgates/core";
import { loadPolicy } from "@fourgates/core/node";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { effects, failing, fileWith, never, stopOf, tracing, travelled } from "./support.ts";

const call = { tool: "credit", arguments: { usd: 50 } };
const always = (action, more = {}) =>
  toolPolicy({ version: "v1", context: false, decide: () => ({ action, reasonCode: "why" }), ...more });
const check = (rules, options = {}, payload = call) =>
  createGuard(rules, options).check("tool_call", payload);

test("a decision is on the error, the firing and the span", async () => {
  const { tracer, spans } = tracing();
  const stop = await stopOf(check(always("block"), { tracer }));
  expect(stop).toMatchObject({ reasonCode: "why", policyVersion: "v1", errored: false });
  expect(await firingsOf(stop)).toMatchObject([{ reasonCode: "why", policyVersion: "v1", toolRan: false }]);
  expect(spans()[0].attributes).toMatchObject({
    "fastaiagent.guardrail.reason_code": "why",
    "fastaiagent.guardrail.policy_version": "v1",
  });
});

test("a schema validates the context, and decide gets what it made of it", async () => {
  const decide = vi.fn(() => ({ action: "allow", reasonCode: "fine" }));
  const rule = toolPolicy({ version: "v1", context: z.object({ limit: z.coerce.number() }), decide });
  await withGuardrailContext({ limit: "7", other: 1 }, () => check(rule));
  expect((await stopOf(withGuardrailContext({ limit: "many" }, () => check(rule)))).message).toMatch(
    /doesn't fit/,
  );
  expect((await runGuardrail(rule, call)).message).toMatch(/no context/);
  expect(decide.mock.calls).toEqual([[call, { limit: 7 }, {}]]);
});

test.each(["536-22-8145", "for ana@example.org", "", 7, "a".repeat(65)])(
  "G5 the reason code %j is errored, and not shown",
  async (reasonCode) => {
    const stop = await stopOf(check(always("allow", { decide: () => ({ action: "allow", reasonCode }) })));
    expect([stop.errored, stop.reasonCode]).toEqual([true, undefined]);
    expect(stop.message).not.toMatch(/536|ana@|aaa/);
  },
);

test("guard.check asks approve, asks the policy again, and throws on a denial or with nobody to ask", async () => {
  const approve = vi.fn(() => true);
  const outcome = await withGuardrailContext({ actor: "a" }, () => check(always("ask"), { approve }));
  expect(approve.mock.calls).toEqual([[{ ...call, reasonCode: "why", policyVersion: "v1" }, { actor: "a" }]]);
  expect(effects(await firingsOf(outcome))).toEqual(["tool_policy:asked", "tool_policy:approved"]);
  expect((await stopOf(check(always("ask"), { approve: () => false }))).message).toMatch(/was denied/);
  expect((await stopOf(check(always("ask")))).message).toMatch(/option approve/);
  expect(harnessHalts(always("ask"), await runGuardrail(always("ask"), call))).toMatch(/option approve/);
});

test("each policy that asks needs its own approval, and so does a new reason", async () => {
  const reasons = ["first", "changed", "changed"];
  const changing = always("ask", { decide: () => ({ action: "ask", reasonCode: reasons.shift() }) });
  const approve = vi.fn(() => true);
  await check([changing, always("ask")], { approve });
  expect(approve.mock.calls.map(([{ reasonCode }]) => reasonCode)).toEqual(["first", "why", "changed"]);
});

test("a later rule's block comes before any question", async () => {
  const approve = vi.fn(() => true);
  await stopOf(check([always("ask"), failing({ position: "tool_call" })], { approve }));
  expect(approve).not.toHaveBeenCalled();
});

test("an approver can't change the arguments, and its failure blocks whatever onError says", async () => {
  const approve = ({ arguments: given }) => Object.assign(given, { usd: 5000 }).usd > 0;
  expect((await check(always("ask"), { approve })).data.arguments).toEqual({ usd: 50 });
  await stopOf(
    check(always("ask", { onError: "allow" }), { approve: () => Promise.reject(new Error("down")) }),
  );
});

test("a policy that only warns or observes asks nobody", async () => {
  const outcome = await check([always("ask", { action: "warn" }), always("ask", { blocking: false })], {
    approve: never,
  });
  expect(effects(await firingsOf(outcome))).toEqual(["tool_policy:warned", "tool_policy:observed"]);
});

test("G6 decide doesn't travel", async () => {
  expect((await stopOf(check(travelled(always("allow"))))).errored).toBe(true);
});

test.each([
  [() => toolPolicy({ decide() {} }), /version/],
  [() => toolPolicy({ version: "1", rules: [] }), /state what happens to any other tool/],
  [() => toolPolicy({ version: "1", decide: "allow" }), /expected a function/],
  [() => always("allow", { default: { action: "block", reason_code: "a" } }), /either/],
  [() => createGuard(atGates(always("allow"))), /set position to tool_call/],
])("mistake %# is refused at once", (build, message) => {
  expect(build).toThrow(message);
});

const FILE = `version: 1.10
guardrails:
  - name: tools
    config:
      builtin: tool_policy
      rules:
        - { tools: [read_secrets], action: block, reason_code: secret }
        - { tools: read_*, action: allow, reason_code: reading }
        - { tools: [credit], action: ask, reason_code: money }
      default: { action: block, reason_code: unlisted }
`;

test("in a file, the first matching glob decides, under the file's version", async () => {
  const { rules } = await loadPolicy(fileWith(FILE));
  const results = await Promise.all(
    ["read_secrets", "read_order", "credit", "other"].map((tool) => runGuardrail(rules[0], { tool })),
  );
  expect(
    results.map(
      ({ actionTaken, reasonCode, policyVersion }) => `${actionTaken} ${reasonCode} ${policyVersion}`,
    ),
  ).toEqual(["blocked secret 1.10", "none reading 1.10", "asked money 1.10", "blocked unlisted 1.10"]);
});

test.each([
  [/ +default.*\n/, "", /:4: .*default/],
  ["action: ask", "action: aks", /:9: .*"allow"/],
  ["reason_code: money", "reason_code: money, tool: x", /:9: .*"tool" \(did you mean "tools"/],
])("a file in which %s becomes %j doesn't load", async (from, to, message) => {
  await expect(loadPolicy(fileWith(FILE.replace(from, to)))).rejects.toThrow(message);
});

const APPROVALS = {
  body: { version: "p7", approval_policies: [{ tool_pattern: "cred*" }, { tool_pattern: null }] },
};

test.each([
  [{ body: { decision: "allow" } }, "none plane_allow"],
  [{ body: { decision: "deny", reason: "50 is too much" } }, "blocked plane_deny"],
  [{ body: { decision: "require_approval" } }, "approved plane_require_approval"],
  ...[{ body: { decision: "maybe" } }, { status: 500 }, never()].map((reply) => [reply, "blocked undefined"]),
])("the plane's decision %# is followed, and no answer refuses the call", async (reply, expected) => {
  await using plane = await serve(({ path }) => (path.endsWith("/decide") ? reply : APPROVALS));
  const policy = await loadPolicy(plane.url, { apiKey: "key", agentId: "desk", timeoutMs: 500 });
  await check(policy, {}, { tool: "lookup", arguments: {} });
  const { effect, reasonCode, policyVersion } = (
    await firingsOf(await check(policy, { approve: () => true }).catch((stop) => stop))
  ).at(-1);
  expect([`${effect} ${reasonCode}`, policyVersion]).toEqual([expected, "p7"]);
  expect(plane.requests[1].body).toEqual({
    tool_name: "credit",
    tool_input: { usd: 50 },
    agent_id: "desk",
    context: null,
  });
});

test("without an agent's id, the plane's approval policies are reported as skipped", async () => {
  await using plane = await serve(() => APPROVALS);
  expect((await loadPolicy(plane.url, { apiKey: "key", onWarning() {} })).skipped).toMatchObject([
    { reason: expect.stringContaining("agentId") },
  ]);
});

const standard = (result) => ({ "~standard": { version: 1, vendor: "test", validate: () => result } });

test.each([
  [
    "a schema that gives issues beside a value",
    { context: standard({ issues: [{}], value: {} }) },
    /doesn't fit/,
  ],
  ["a schema that gives no value", { context: standard({}) }, /doesn't fit/],
  ["a decision without a reason", { decide: () => ({ action: "allow" }) }, /no reasonCode/],
  ["an unknown action", { decide: () => ({ action: "permit", reasonCode: "why" }) }, /decide must give/],
])("G3: %s allows nothing", async (_, options, message) => {
  const stop = await stopOf(withGuardrailContext({}, () => check(always("allow", options))));
  expect([stop.errored, stop.message]).toEqual([true, expect.stringMatching(message)]);
});

test("G3: nor does a payload that names no tool", async () => {
  expect((await stopOf(check(always("allow"), {}, { arguments: {} }))).message).toContain("names no tool");
});

test("a context needs no schema, but what isn't one is refused, and so is an entry for no tool", async () => {
  const given = await withGuardrailContext({}, () => check(always("allow", { context: undefined })));
  expect(given.data).toEqual(call);
  expect((await stopOf(check(always("allow", { context: {} })))).message).toContain("Standard Schema");
  const outcome = { action: "block", reason_code: "a" };
  expect(() => toolPolicy({ version: "1", rules: [{ tools: [], ...outcome }], default: outcome })).toThrow(
    /name a tool/,
  );
});
