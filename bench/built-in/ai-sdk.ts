import { createOpenAI } from "@ai-sdk/openai";
import { withGuardrails } from "@fourgates/ai-sdk";
import { type LanguageModelMiddleware, stepCountIs, streamText, wrapLanguageModel } from "ai";
import { type Agent, type Framework, holdsValue, TOOL } from "./contender.ts";

class Refused extends Error {}

function check(content: unknown) {
  if (holdsValue(content)) throw new Refused();
}

/** The SDK ships no guardrail. Its guide to middleware says to write one that holds each block of text until it ends. */
const holding: LanguageModelMiddleware = {
  async transformParams({ params }) {
    check(params.prompt);
    return params;
  },
  async wrapStream({ doStream }) {
    const reply = await doStream();
    let held = "";
    const stream = reply.stream.pipeThrough<
      typeof reply.stream extends ReadableStream<infer Part> ? Part : never
    >(
      new TransformStream({
        transform(part, reader) {
          if (part.type === "text-end") {
            check(held);
            reader.enqueue({ type: "text-delta", id: part.id, delta: held });
            held = "";
          }
          if (part.type === "text-delta") held += part.delta;
          else reader.enqueue(part);
        },
      }),
    );
    return { ...reply, stream };
  },
};

const agentWith = (middleware: LanguageModelMiddleware[], start = streamText): Agent =>
  async function* ({ client, prompt, lookup }) {
    const result = start({
      model: wrapLanguageModel({ model: createOpenAI(client).chat("scripted"), middleware }),
      tools: { [TOOL.name]: { inputSchema: TOOL.schema, execute: lookup } },
      stopWhen: stepCountIs(2),
      prompt,
      onError() {},
    });
    for await (const part of result.fullStream) {
      if (part.type === "error") throw part.error;
      if (part.type === "text-delta") yield part.text;
    }
  };

export const aiSdk: Framework = {
  name: "ai",
  bare: agentWith([]),
  own: { "a middleware of your own, which checks the prompt and holds the text": agentWith([holding]) },
  redacting: {},
  guardedBy: (guard) => agentWith([], withGuardrails(streamText, guard)),
  isStop: (error) => error instanceof Refused,
};
