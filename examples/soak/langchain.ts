import { guardrailMiddleware } from "@fourgates/langchain";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, modelRetryMiddleware, tool } from "langchain";
import type { Driver, Turn } from "../../conformance/soak/driver.ts";
import { LOOKUP } from "./lookup.ts";

const inputOf = ({ prompt }: Turn) => ({ messages: [{ role: "user", content: prompt }] });

export const langchain: Driver = ({ guard, baseURL, lookup }) => {
  // It retries any error, so a stop too if it can.
  const retry = modelRetryMiddleware({
    maxRetries: 1,
    initialDelayMs: 1,
    onFailure: "error",
    retryOn: () => true,
  });
  const agent = createAgent({
    model: new ChatOpenAI({ model: "scripted", apiKey: "unused", maxRetries: 0, configuration: { baseURL } }),
    tools: [tool(lookup, LOOKUP)],
    middleware: guard ? guardrailMiddleware(guard, [retry]) : [retry],
  });
  return {
    async whole(turn) {
      const { messages } = await agent.invoke(inputOf(turn), { signal: turn.signal });
      turn.see(messages);
      return messages.at(-1)?.text ?? "";
    },
    async *stream(turn) {
      const events = await agent.stream(inputOf(turn), {
        signal: turn.signal,
        streamMode: ["messages", "updates"],
      });
      for await (const [mode, data] of events) {
        turn.see(data);
        if (mode === "messages" && data[0].type === "ai") yield data[0].text;
      }
    },
  };
};
