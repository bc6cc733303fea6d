import { writeFileSync } from "node:fs";
import { probe } from "@fourgates/cli";
import { createGuard, guardrail, noPii, withGuardrailContext } from "@fourgates/core";
import { firingLog, loadPolicy } from "@fourgates/core/node";
import { expect, test } from "vitest";
import { caseCommand } from "../src/commands/case.ts";
import { events } from "../src/commands/events.ts";
import { folderWith, SSN } from "./support.ts";

const BASE = `
guardrails:
  - name: tools
    config:
      builtin: tool_policy
      rules:
        - tools: refund
          when: { arguments.tenant: { not_equals: { value_of: context.tenant } } }
          action: block
          reason_code: other_tenant
      default: { action: allow, reason_code: listed }
`;

const policyWith = (pattern) => `
extends: base.yaml
version: desk-2
guardrails:
  - name: ticket
    guardrail_type: regex
    position: [input, tool_call, tool_result, output]
    shadow: true
    config: { pattern: '${pattern}' }
`;

const desk = () => folderWith({ "base.yaml": BASE, "policy.yaml": policyWith("INT-\\d+") });
const outcomesOf = ({ cases }) => cases.map(({ outcome }) => outcome);

test("a shadow rule's false alarms at each gate go from the log to cases that fail until it is mended", async () => {
  const { path } = desk();
  const [log, policy, cases] = ["log.jsonl", "policy.yaml", "cases.yaml"].map(path);
  const guard = createGuard(await loadPolicy(policy), {
    labels: ({ tenant }) => ({ tenant }),
    onFiring: firingLog(log, { capture: "failures" }),
  });
  await withGuardrailContext({ tenant: "south" }, () => guard.check("input", "Leak INT-12345"));
  await withGuardrailContext({ tenant: "north" }, async () => {
    await guard.check("input", "Hello");
    await guard.check("input", "Order INT-1");
    await guard.check("tool_call", { tool: "find", arguments: { id: "INT-2" } });
    await guard.check("tool_result", { rows: ['"a"\nINT-3'] }, { tool: "find" });
    await guard.check("output", "It is INT-4");
  });
  await guard.flush();

  expect((await events(log, {})).data.shadow).toEqual([
    { rule: "ticket", checks: 6, wouldHave: { blocked: 5, passed: 1 }, errored: 0 },
  ]);
  const { failures } = (await events(log, { wouldHave: ["blocked"], label: ["tenant=north"] })).data;
  for (const { line } of failures) await caseCommand(log, String(line), cases, {});

  const through = ({ gate, text, tool }) =>
    guard.check(gate, gate === "tool_call" ? JSON.parse(text) : text, { tool });
  const report = await probe(policy, cases, { through });
  await guard.flush();
  expect(report).toMatchObject({ status: "findings", policyVersion: "desk-2", shadowRules: ["ticket"] });
  expect(report.rules.cases.map(({ gate }) => gate)).toEqual(["output", "tool_result", "tool_call", "input"]);
  for (const measure of [report.rules, report.deployment])
    expect(outcomesOf(measure)).toEqual(Array(4).fill("false block"));

  writeFileSync(policy, policyWith("INT-\\d{5}"));
  expect((await probe(policy, cases)).status).toBe("passed");
});

test.each([[undefined], [[{ role: "user", text: "Hello" }]]])(
  "a case that lacks a context is told to have one, with the history %j",
  async (history) => {
    const call = { gate: "tool_call", tool: "refund", text: '{"tenant": "north"}', expect: "allow", history };
    const { rules } = await probe(desk().path("policy.yaml"), [call]);
    expect(rules.cases[0].trials[0].why).toMatch(/context\.tenant.*; give the case a context$/);
  },
);

const personal = (options) => noPii({ position: "input", ...options });
const broken = (options) =>
  guardrail({ name: "broken", position: "input", fn: () => Promise.reject(new Error("down")), ...options });
const shadow = true;

test.each([
  ["is in shadow", [broken({ shadow })], "missing"],
  ["is in shadow and fails open", [broken({ shadow, onError: "allow" })], "missing"],
  ["is an observer in shadow", [broken({ shadow, blocking: false })], "miss"],
  ["is in shadow, after a block", [personal(), broken({ shadow })], "blocked"],
  ["follows a shadow rule's block", [personal({ shadow }), broken()], "blocked"],
])("the app and the rules alone agree if a rule that can't run %s", async (_, rules, outcome) => {
  const guard = createGuard(rules);
  const report = await probe(rules, [{ text: SSN, expect: "block" }], {
    through: ({ text }) => guard.check("input", text),
  });
  expect([report.rules, report.deployment].flatMap(outcomesOf)).toEqual([outcome, outcome]);
});
