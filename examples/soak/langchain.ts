import { guardrailMiddleware } from "@fourgates/langchain";
import { ChatAnthropic } from "@langchain/anthropic";
import { ChatGoogle } from "@langchain/google";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, modelRetryMiddleware, tool } from "langchain";
import type { Driver, Setup, Turn } from "../../conformance/soak/driver.ts";
import { described } from "./tools.ts";

function modelFor({ format, baseURL }: Setup) {
  const fields = { model: "scripted", apiKey: "unused", maxRetries: 0 };
  const { origin } = new URL(baseURL);
  if (format === "anthropic") return new ChatAnthropic({ ...fields, anthropicApiUrl: origin });
  if (format === "gemini") return new ChatGoogle({ ...fields, endpoint: origin });
  return new ChatOpenAI({ ...fields, configuration: { baseURL }, useResponsesApi: format === "responses" });
}

const inputOf = ({ prompt }: Turn) => ({ messages: [{ role: "user", content: prompt }] });

export const langchain: Driver = (setup) => {
  const { guard, tools } = setup;
  // It retries any error, so a stop too if it can.
  const retry = modelRetryMiddleware({
    maxRetries: 1,
    initialDelayMs: 1,
    onFailure: "error",
    retryOn: () => true,
  });
  const agent = createAgent({
    model: modelFor(setup),
    tools: described(tools).map(({ run, ...fields }) => tool(run, fields)),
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
