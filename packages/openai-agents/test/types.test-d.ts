import { createGuard } from "@fourgates/core";
import { withGuardrails } from "@fourgates/openai-agents";
import { Agent, RunState, run } from "@openai/agents";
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
});
