import { callTo, SECRET, scanner, show } from "@fourgates/conformance/stage";
import { createGuard } from "@fourgates/core";
import { withGuardrails } from "@fourgates/openai-agents";
import { Runner, setTraceProcessors, setTracingDisabled } from "@openai/agents";
import { describe, expect, onTestFinished, test } from "vitest";
import { CLIENTS, play, stage, WAYS } from "./support.ts";

const GATES = ["input", "tool_call", "tool_result", "output"] as const;

/** Keeps the SDK's spans in memory, each with what it held when it ended. */
function recordSpans() {
  const spans = [];
  const shown: string[] = [];
  const ignore = async () => {};
  const onSpanEnd = async (span) => {
    spans.push(span);
    shown.push(show([span.spanData, span.error]));
  };
  setTraceProcessors([
    {
      onSpanEnd,
      onSpanStart: ignore,
      onTraceStart: ignore,
      onTraceEnd: ignore,
      shutdown: ignore,
      forceFlush: ignore,
    },
  ]);
  setTracingDisabled(false);
  onTestFinished(() => setTracingDisabled(true));
  return { spans, shown };
}

async function traced(
  gate: string | undefined,
  options: object,
  format = "responses",
  lookup?: () => unknown,
) {
  const at = (position: string) => (gate === position ? SECRET : "nothing");
  const { agent, tool } = await stage(
    [{ calls: [callTo("lookup", at("tool_call"))] }, { text: at("output") }],
    format,
  );
  const recorded = recordSpans();
  const errorFunction = (_, error) => error.message;
  const desk = agent("desk", { tools: [tool("lookup", lookup ?? at("tool_result"), { errorFunction })] });
  const guard = createGuard(GATES.map((position) => scanner(position)));
  return { ...recorded, ...(await play(withGuardrails(desk, guard), at("input"), options)) };
}

describe.each(WAYS)("$way", ({ stream }) => {
  test("G15 each rule leaves a guardrail span under the step that it judged", async () => {
    const { spans } = await traced("output", { stream });
    const parentOf = ({ parentId }) => spans.find(({ spanId }) => spanId === parentId)?.spanData.type;
    const rules = spans.filter(({ spanData }) => spanData.type === "guardrail");
    expect(
      rules.map((span) => [span.spanData.name, span.spanData.triggered, span.error !== null, parentOf(span)]),
    ).toEqual([
      ["scan-input", false, false, "turn"],
      ["scan-tool_call", false, false, "turn"],
      ["scan-tool_result", false, false, "function"],
      ["scan-output", true, true, "turn"],
    ]);
    expect(new Set(spans.map(({ traceId }) => traceId)).size).toBe(1);
  });

  test.each(Object.keys(CLIENTS))("G5 no span on %s holds blocked text", async (format) => {
    for (const gate of GATES) {
      const { stop, shown } = await traced(gate, { stream }, format);
      expect(stop?.position).toBe(gate);
      expect(shown.join()).toMatch(/scan-input/);
      expect(shown.join()).not.toMatch(/Ж/);
    }
  });

  test("G5 a tool's span shows that it failed, without its blocked error", async () => {
    const { stop, spans, shown } = await traced(undefined, { stream }, "chat", () =>
      Promise.reject(new Error(SECRET)),
    );
    expect(stop?.position).toBe("tool_result");
    expect(spans.find(({ spanData }) => spanData.type === "function").error).not.toBeNull();
    expect(shown.join()).not.toMatch(/Ж/);
  });
});

test("a runner with tracing off leaves no span of ours", async () => {
  const { answer, spans } = await traced(undefined, { runner: new Runner({ tracingDisabled: true }) });
  expect([answer, spans]).toEqual(["nothing", []]);
});
