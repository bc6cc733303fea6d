// The OpenAI Agents SDK behind the proxy.
import { guardTool, withGuardrails } from "@fourgates/proxy";
import { Agent, type Model, Runner, tool } from "@openai/agents";
import { z } from "zod";
import { guard } from "../guard.ts";
import { findOrder } from "../orders.ts";

const lookupOrder = tool({
  name: "lookupOrder",
  description: "Looks up an order by its number.",
  parameters: z.object({ order: z.string() }),
  execute: guardTool(findOrder, guard, { name: "lookupOrder" }),
});

const runner = withGuardrails(new Runner({ tracingDisabled: true }), guard, { toolsGuarded: true });

export async function askRunner(model: Model, question: string): Promise<string | undefined> {
  const agent = new Agent({ name: "Support", model, tools: [lookupOrder] });
  return (await runner.run(agent, question)).finalOutput;
}
