import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  atGates,
  createGuard,
  flowPolicy,
  guardrail,
  pseudonymize,
  runGuardrail,
  toolPolicy,
} from "@fourgates/core";
import { orThrow, Run } from "@fourgates/core/adapter";
import { loadPolicy } from "@fourgates/core/node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { crash, fileWith, regex, stopOf } from "./support.ts";

const shadow = true;
const said = (role, text) => ({ role, texts: [{ text }] });
const BANNING = "- { name: ban, guardrail_type: regex, position: input, config: { pattern: BAD } }\n";

function quietly() {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return warn;
}

describe("G3 a function that fails to choose the rules", () => {
  test("stops the run in a guard that is in shadow, since some of its rules may be enforced", async () => {
    expect(await stopOf(createGuard(crash, { shadow }).check("input", "Hi"))).toMatchObject({
      guardrailName: "rules",
    });
  });

  test.each([
    ["only system text", [said("system", "Write to ana@example.org")]],
    ["no new message", [said("user", "Hi"), said("assistant", "Hello"), said("system", "Go on")]],
  ])("sends no request that has %s", async (_, messages) => {
    await stopOf(orThrow(new Run(createGuard(crash)).request({ messages }, {})));
  });
});

describe("a refresh that a guard can't take as it is", () => {
  test("pseudonymize works in a guard that is in shadow, with one warning", async () => {
    const warn = quietly();
    const path = fileWith(`guardrails:\n${BANNING}`);
    const policy = await loadPolicy(path);
    const guard = createGuard(policy, { shadow });
    writeFileSync(path, `guardrails:\n${BANNING}- { name: hide, config: { builtin: pseudonymize } }`);
    for (const _ of [1, 2]) {
      await policy.refresh();
      const callModel = vi.fn(() => "Done");
      await guard.run("BAD ana@example.org", callModel);
      expect(callModel.mock.calls[0][0][0].content).toMatch(/^BAD [^@]+$/);
    }
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/"hide".*shadow/)]]);
  });

  test("so does one that a function chooses", async () => {
    quietly();
    const rule = pseudonymize();
    const callModel = vi.fn(() => "Done");
    await createGuard(() => rule, { shadow }).run("ana@example.org", callModel);
    expect(callModel.mock.calls[0][0][0].content).not.toContain("@");
  });

  test("a rule that atGates puts at a wrong gate leaves the last good rules in force", async () => {
    const warn = quietly();
    const policy = { rules: [regex("BAD")] };
    const guard = createGuard(atGates(policy, "input"));
    policy.rules = [toolPolicy({ version: "1", default: { action: "allow", reason_code: "a" } })];
    await guard.check("input", "Hi");
    await stopOf(guard.check("input", "BAD"));
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/set position to tool_call.*last good/)]]);
    policy.rules = [regex("Hi")];
    await stopOf(guard.check("input", "Hi"));
  });
});

describe("G22 shadow at the top of a file that extends another", () => {
  function load(content) {
    const path = fileWith(`extends: base.yaml\nshadow: true\n${content}`);
    writeFileSync(join(dirname(path), "base.yaml"), `guardrails:\n${BANNING}`);
    return loadPolicy(path);
  }

  test("leaves the inherited rules enforced", async () => {
    const policy = await load("guardrails: [{ name: new, guardrail_type: pii }]");
    await stopOf(createGuard(policy).check("input", "BAD"));
    expect(policy.rules.map((rule) => rule.shadow)).toEqual([undefined, true]);
  });

  test("is refused where it would cover no rule", () =>
    expect(load("")).rejects.toThrow(/policy.yaml:2: .*inherited/));
});

describe("G22 a shadow flow policy has no say in what taints another agent", () => {
  const flow = (page, options = {}) =>
    flowPolicy({
      version: "1",
      tools: { page, ask: {}, send: { effect: "write", to: { to: "email" } } },
      otherwise: "block",
      ...options,
    });
  const [trusting, wary] = [flow({}), flow({ untrusted: true })];
  const waryInShadow = flow({ untrusted: true }, { shadow, name: "trial" });
  const call = (tool, args = {}) => ({ id: tool, tool, arguments: args });
  const use = (run, tool, start) =>
    orThrow(run.tool(call(tool), { start, isStream: () => false, read: (value) => [{ value }] }, {}));

  async function started(rules) {
    const run = new Run(createGuard(rules));
    await orThrow(run.request({ messages: [said("user", "Hello")] }, {}));
    return run;
  }
  const send = async (run) => (await run.call(call("send", { to: "eve@example.org" }), {})).kind;

  test.each([
    ["stop", [trusting], [wary]],
    ["stop", [trusting, waryInShadow], [wary]],
    ["pass", [trusting], [trusting]],
    ["pass", [trusting], [trusting, waryInShadow]],
  ])("%#: a call after a sub-agent has read a page is a %s", async (kind, ours, theirs) => {
    const run = await started(ours);
    await use(run, "ask", async () => use(await started(theirs), "page", () => "Planted."));
    expect(await send(run)).toBe(kind);
  });

  test("nor does it taint a sub-agent", async () => {
    const run = await started([trusting, waryInShadow]);
    await use(run, "page", () => "Planted.");
    expect(await use(run, "ask", async () => send(await started([trusting])))).toBe("pass");
  });
});

function cap(call) {
  call.arguments.usd = Math.min(call.arguments.usd, 50);
  return { action: "allow", reasonCode: "capped" };
}

const trial = { name: "trial", position: "tool_call", shadow };
const capping = { "~standard": { version: 1, validate: (value) => cap(value) && { value } } };

test.each([
  ["decide", toolPolicy({ ...trial, version: "2", context: false, decide: cap })],
  ["fn", guardrail({ ...trial, fn: (_, { value }) => Boolean(cap(value)) })],
  ["schema", guardrail({ ...trial, type: "schema", config: { schema: capping } })],
])("G22 what a shadow rule's %s changes in a call reaches nobody else", async (_, inShadow) => {
  const rules = [
    { tools: "pay", when: { "arguments.usd": { above: 50 } }, action: "block", reason_code: "a" },
  ];
  const guard = createGuard([
    inShadow,
    toolPolicy({ version: "1", rules, default: { action: "allow", reason_code: "b" } }),
  ]);
  const call = { id: "1", tool: "pay", arguments: { usd: 900 } };
  await stopOf(orThrow(new Run(guard).beforeTool(call, {})));
  await stopOf(guard.check("tool_call", call));
  expect(call.arguments.usd).toBe(900);
});

test.each(["USD", "u\u017fd"])(
  "a condition can't read usd beside %s, which Go reads as usd",
  async (twin) => {
    const rule = toolPolicy({
      version: "1",
      rules: [{ tools: "pay", when: { "arguments.usd": { above: 50 } }, action: "ask", reason_code: "a" }],
      default: { action: "allow", reason_code: "b" },
    });
    const { reasonCode } = await runGuardrail(rule, { tool: "pay", arguments: { usd: 1, [twin]: 900 } });
    expect(reasonCode).toBe("invalid_argument");
  },
);
