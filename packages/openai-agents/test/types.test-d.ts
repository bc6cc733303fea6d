import { createGuard, flowPolicy, type GuardrailContext, toolPolicy } from "@fourgates/core";
import { withGuardrails } from "@fourgates/openai-agents";
import { Agent, RunState, run, tool } from "@openai/agents";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";

const guard = createGuard([]);
const outputType = z.object({ total: z.number() });
const billing = new Agent<{ tenant: string }, typeof outputType>({ name: "billing", outputType });

test("a guarded agent keeps its context and output types", async () => {
  const guarded = withGuardrails(billing, guard);
  expectTypeOf(guarded).toEqualTypeOf(billing);
  const result = await run(guarded, "Hi", { context: { tenant: "north" } });
  expectTypeOf(result.finalOutput).toEqualTypeOf<{ total: number } | undefined>();
  expectTypeOf(guarded.instructions).toEqualTypeOf(billing.instructions);
  const resumed = await run(guarded, await RunState.fromString(guarded, ""), { stream: true });
  expectTypeOf(resumed.finalOutput).toEqualTypeOf<{ total: number } | undefined>();
});

test("the output types of its handoffs stay in the union", async () => {
  const desk = Agent.create({ name: "desk", handoffs: [withGuardrails(billing, guard)] });
  const { finalOutput } = await run(withGuardrails(desk, guard), "Hi");
  expectTypeOf(finalOutput).toEqualTypeOf<string | { total: number } | undefined>();
});

test("only an agent can be guarded", () => {
  // @ts-expect-error: an agent's settings are no agent
  withGuardrails({ name: "desk" }, guard);
  // @ts-expect-error
  withGuardrails({}, guard);
  // @ts-expect-error
  withGuardrails(run, guard);
});

test("policies take arguments from tools that are keyed by name, since a tool's type lacks its name", () => {
  const parameters = z.object({ id: z.number() });
  const tools = {
    lookup: tool({ name: "lookup", description: "Finds an order.", parameters, execute: () => "found" }),
  };
  flowPolicy<(typeof tools.lookup)[]>({ version: "1", tools: { any: {} } });
  toolPolicy<GuardrailContext, typeof tools>({
    version: "1",
    decide(call) {
      if (call.tool === "lookup") expectTypeOf(call.arguments).toEqualTypeOf<{ id: number }>();
      // @ts-expect-error
      return { action: call.tool === "lookpu" ? "ask" : "allow", reasonCode: "a" };
    },
  });
  flowPolicy<typeof tools>({ version: "1", tools: { lookup: { effect: "write", target: { id: "exact" } } } });
  flowPolicy<typeof tools>({
    version: "1",
    // @ts-expect-error
    tools: { lookup: { effect: "write", target: { other: "exact" } } },
  });
});
