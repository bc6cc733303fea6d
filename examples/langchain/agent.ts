// An agent whose streams show only what has passed, with retries inside the guard.
import { guardrailMiddleware } from "@fourgates/langchain";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { createAgent, modelRetryMiddleware } from "langchain";
import { guard } from "../guard.ts";
import { lookupOrder } from "./tools.ts";

export async function* askAgent(model: BaseChatModel, question: string): AsyncGenerator<string> {
  const agent = createAgent({
    model,
    tools: [lookupOrder],
    middleware: guardrailMiddleware(guard, [modelRetryMiddleware()]),
  });
  const input = { messages: [{ role: "user", content: question }] };
  for await (const [message] of await agent.stream(input, { streamMode: "messages" })) {
    if (message.type === "ai") yield message.text;
  }
}
