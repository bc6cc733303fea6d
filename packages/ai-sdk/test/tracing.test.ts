import { OpenTelemetry } from "@ai-sdk/otel";
import { judgeWith, withGuardrails } from "@fourgates/ai-sdk";
import { recordSpans } from "@fourgates/conformance/spans";
import { callTo, SECRET, scanner, show } from "@fourgates/conformance/stage";
import { createGuard, guardrail } from "@fourgates/core";
import { trace } from "@opentelemetry/api";
import * as ai from "ai";
import { generateText, stepCountIs, streamText } from "ai";
import { describe, expect, test } from "vitest";
import { isVersion7, quiet, scripted, spyTool } from "./support.ts";

const GATES = ["input", "tool_call", "tool_result", "output"];
const guard = createGuard(GATES.map((gate) => scanner(gate)));

async function traced(start, gate, settings = {}) {
  using recorder = recordSpans();
  const at = (position) => (gate === position ? SECRET : "fine");
  const { model } = await scripted([{ calls: [callTo("lookup", at("tool_call"))] }, { text: at("output") }]);
  const tracer = trace.getTracer("the app's choice");
  const telemetry = isVersion7
    ? { telemetry: { integrations: new OpenTelemetry({ tracer }), ...settings } }
    : { experimental_telemetry: { isEnabled: true, tracer, ...settings } };
  const options = {
    model,
    prompt: at("input"),
    tools: { lookup: spyTool(at("tool_result")) },
    stopWhen: stepCountIs(3),
  };
  await (async () =>
    (await withGuardrails(start, guard)({ ...options, ...telemetry, ...quiet })).text)().catch(() => {});
  await expect.poll(recorder.open).toBe(0);
  const ours = recorder.spans().filter(({ name }) => name.startsWith("guardrail."));
  return {
    parents: ours.map((span) => recorder.parentOf(span)?.name),
    tracers: new Set(ours.map(({ instrumentationScope }) => instrumentationScope.name)),
    recorded: show(recorder.spans().map(({ attributes, events, status }) => [attributes, events, status])),
  };
}

describe.each([
  ["streamText", streamText],
  ["generateText", generateText],
])("%s", (_, start) => {
  test("G15 rule spans use the SDK's tracer, under its span for that model call or tool call", async () => {
    const { parents, tracers } = await traced(start, "none");
    const model = expect.stringMatching(/^chat |\.do(Stream|Generate)$/);
    expect(parents).toEqual([model, model, expect.stringMatching(/^execute_tool |^ai\.toolCall$/), model]);
    expect([...tracers]).toEqual(["the app's choice"]);
  });

  test.each(GATES.slice(1))(
    "G12 G15 what is blocked at %s is in no span, and every span ends",
    async (gate) => {
      expect((await traced(start, gate)).recorded).not.toContain("ZQ-");
    },
  );

  test("the SDK itself records blocked input, unless recordInputs is off", async () => {
    expect((await traced(start, "input")).recorded).toContain("ZQ-");
    expect((await traced(start, "input", { recordInputs: false })).recorded).not.toContain("ZQ-");
  });
});

test("G5 G15 a judge's call is under its rule's span, and records no text", async () => {
  using recorder = recordSpans();
  if (isVersion7) ai.registerTelemetry(new OpenTelemetry());
  const { model } = await scripted([
    { text: SECRET },
    { text: `{"verdict": "PASS", "reason": "${SECRET}"}` },
  ]);
  const judged = createGuard(guardrail({ name: "tone", type: "llm_judge" }), { judge: judgeWith(model) });
  await withGuardrails(generateText, judged)({ model, prompt: "Hi" });
  const under = (spans) => recorder.spans().filter((span) => spans.includes(recorder.parentOf(span)));
  const calls = under(recorder.spans().filter(({ name }) => name === "guardrail.tone"));
  expect(calls.map(({ name }) => name)).toEqual([expect.stringMatching(/^invoke_agent|^ai\.generateText$/)]);
  const judges = [...calls, ...under(calls), ...under(under(calls))];
  expect(show(judges.map(({ attributes, events }) => [attributes, events]))).not.toContain("ZQ-");
});
