import { withGuardrails } from "@fourgates/ai-sdk";
import { type LanguageModel, stepCountIs, streamText, tool } from "ai";
import { z } from "zod";
import { guard } from "../guard.ts";
import { findOrder } from "../orders.ts";

/** Starts one turn of a support agent, and counts how often each of its tools runs. */
export function askSupport(model: LanguageModel, prompt: string) {
  const toolRuns = { lookupOrder: 0, refund: 0 };
  const tools = {
    lookupOrder: tool({
      description: "Looks up an order by its number.",
      inputSchema: z.object({ order: z.string() }),
      execute({ order }) {
        toolRuns.lookupOrder++;
        return findOrder({ order });
      },
    }),
    refund: tool({
      description: "Refunds an amount in US dollars for an order.",
      inputSchema: z.object({ order: z.string(), usd: z.number() }),
      execute({ usd }) {
        toolRuns.refund++;
        return { refunded: usd };
      },
    }),
  };
  const result = withGuardrails(
    streamText,
    guard,
  )({
    model,
    instructions: "You are a shop's support agent. Use the tools, and answer in one or two sentences.",
    prompt,
    tools,
    stopWhen: stepCountIs(5),
    // By default the SDK logs each error part with its stack. The caller prints it instead.
    onError() {},
  });
  return { result, toolRuns };
}
