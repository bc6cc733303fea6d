// What the docs' samples take for granted. A sample gets each of these names that it uses and doesn't declare.
import { createOpenAI } from "@ai-sdk/openai";
import { withGuardrails } from "@fourgates/ai-sdk";
import { createGuard, noPii } from "@fourgates/core";
import { generateText, streamText, ToolLoopAgent } from "ai";

export { useChat } from "@ai-sdk/react";
export { guardrailMiddleware } from "@fourgates/ai-sdk";
export * from "@fourgates/core";
export { loadPolicy } from "@fourgates/core/node";
export { wrapLanguageModel } from "ai";
export { findOrder } from "../orders.ts";

export const openai = createOpenAI();
export const model = openai("gpt-4o-mini");
export const tools = {};
export const guard = createGuard(noPii({ position: "input" }));
export const stream = withGuardrails(streamText, guard);
export const agent = withGuardrails(new ToolLoopAgent({ model }), guard);
export const [text, prompt, apiKey, planeUrl] = ["Hello", "Hello", "unused", String(process.env.PLANE_URL)];
export const session = { tenant: "north" };

export const callYourModel = async (messages: unknown) =>
  (await generateText({ model, prompt: JSON.stringify(messages) })).text;

export class SupportAgent {
  constructor(readonly settings?: { tools: unknown[] }) {}
  run = async (question: string) => ({ output: await callYourModel(question) });
  ask = this.run;
  chat = async (_session: string, request: { body: string }) => ({
    reply: { body: await callYourModel(request.body) },
  });
  reset() {}
}
