import { callTo, SECRET, scanner, show } from "@fourgates/conformance/stage";
import { Mastra } from "@mastra/core/mastra";
import { Observability, TestExporter } from "@mastra/observability";
import { expect, test } from "vitest";
import { desk } from "./support.ts";

const GATES = ["input", "tool_call", "tool_result", "output"];

/** Runs a two-step turn with the secret at one gate, and gives what Mastra exported. */
async function traced(gate: string | undefined, ruleOptions = {}, more = {}) {
  const at = (position: string) => (gate === position ? `Code ${SECRET}` : "nothing");
  const script = [{ calls: [callTo("lookup", at("tool_call"))] }, { text: at("output") }];
  const rules = GATES.map((position) => scanner(position, ruleOptions));
  const { agent } = await desk(script, rules, {
    result: at("tool_result"),
    guardOptions: { rewrite: true },
    ...more,
  });
  const exporter = new TestExporter({ logMetricsOnFlush: false });
  const observability = new Observability({
    configs: { test: { serviceName: "desk", exporters: [exporter] } },
  });
  new Mastra({ agents: { agent }, observability, logger: false });
  await (await agent.stream(at("input"))).consumeStream();
  await observability.getDefaultInstance().flush();
  const spans = exporter.getAllSpans();
  const named = (pattern: RegExp) => spans.filter(({ name }) => pattern.test(name));
  return { exporter, run: named(/^agent run/)[0], tool: named(/^tool:/)[0], rules: named(/^guardrail\./) };
}

test("G15 each rule is a span under the agent's run, and the tool's span has its result", async () => {
  const { run, rules, tool, exporter } = await traced(undefined);
  expect(rules).toMatchObject(
    GATES.map((position) => ({
      name: `guardrail.scan-${position}`,
      parentSpanId: run.id,
      metadata: { position, passed: true },
    })),
  );
  expect(tool).toMatchObject({ output: "nothing", attributes: { success: true } });
  expect(exporter.getIncompleteSpans()).toEqual([]);
});

test.each(GATES)(
  "G5 G15 a block at %s fails its span and the run's, and no span has the text",
  async (gate) => {
    const { run, rules, exporter } = await traced(gate);
    expect(rules.at(-1)).toMatchObject({
      name: `guardrail.scan-${gate}`,
      parentSpanId: run.id,
      metadata: { effect: "blocked" },
      errorInfo: {},
    });
    expect(run.errorInfo.message).toMatch(/Blocked by guardrail/);
    expect(show(exporter.events)).not.toMatch(/Ж/);
    expect(exporter.getIncompleteSpans()).toEqual([]);
  },
);

test.each(GATES)("G17 a mask at %s reaches the spans", async (gate) => {
  const { exporter } = await traced(gate, { action: "mask" });
  expect(show(exporter.events)).toMatch(/Code \[/);
  expect(show(exporter.events)).not.toMatch(/Ж/);
});

test("G5 a tool's blocked error stays out of its span", async () => {
  const { tool, exporter } = await traced(undefined, {}, { result: () => Promise.reject(new Error(SECRET)) });
  expect(tool.errorInfo.message).toMatch(/Blocked by guardrail/);
  expect(show(exporter.events)).not.toMatch(/Ж/);
});
