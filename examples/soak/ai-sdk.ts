import { withGuardrails } from "@fourgates/ai-sdk";
import { generateText, stepCountIs, streamText, tool } from "ai";
import type { Driver, Turn } from "../../conformance/soak/driver.ts";
import { modelFor } from "./models.ts";
import { described } from "./tools.ts";

export const aiSdk: Driver = (setup) => {
  const { guard } = setup;
  const generate = guard ? withGuardrails(generateText, guard) : generateText;
  const stream = guard ? withGuardrails(streamText, guard) : streamText;
  const model = modelFor(setup);
  const tools = Object.fromEntries(
    described(setup.tools).map(({ name, description, schema, run }) => [
      name,
      tool({ description, inputSchema: schema, execute: run }),
    ]),
  );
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
