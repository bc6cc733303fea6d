import { createOpenAI } from "@ai-sdk/openai";
import { withGuardrails } from "@fourgates/ai-sdk";
import { generateText, stepCountIs, streamText, tool } from "ai";
import type { Driver, Turn } from "../../conformance/soak/driver.ts";
import { LOOKUP } from "./lookup.ts";

export const aiSdk: Driver = ({ guard, baseURL, lookup }) => {
  const generate = guard ? withGuardrails(generateText, guard) : generateText;
  const stream = guard ? withGuardrails(streamText, guard) : streamText;
  const model = createOpenAI({ baseURL, apiKey: "unused" }).chat("scripted");
  const tools = {
    [LOOKUP.name]: tool({ description: LOOKUP.description, inputSchema: LOOKUP.schema, execute: lookup }),
  };
  const optionsOf = ({ prompt, signal, see }: Turn) => ({
    model,
    tools,
    prompt,
    abortSignal: signal,
    stopWhen: stepCountIs(5),
    maxRetries: 1,
    onStepFinish: ({ content }: { content: unknown }) => see(content),
  });
  return {
    whole: async (turn) => (await generate(optionsOf(turn))).text,
    async *stream(turn) {
      const result = stream({ ...optionsOf(turn), onError: turn.see });
      const errors: unknown[] = [];
      for await (const part of result.fullStream) {
        turn.see(part);
        if (part.type === "text-delta") yield part.text;
        if (part.type === "error") errors.push(part.error);
      }
      if (errors.length > 0) throw errors.at(-1);
      await result.text;
    },
  };
};
