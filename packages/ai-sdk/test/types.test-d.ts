import { checkMessages, guardrailMiddleware, withGuardrails } from "@fourgates/ai-sdk";
import { dropBlocked } from "@fourgates/ai-sdk/client";
import { createGuard } from "@fourgates/core";
import {
  generateText,
  type ModelMessage,
  Output,
  streamText,
  ToolLoopAgent,
  tool,
  type UIMessage,
  wrapLanguageModel,
} from "ai";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";

const guard = createGuard([]);
const tools = {
  lookup: tool({ inputSchema: z.object({ id: z.number() }), execute: async () => "found" as const }),
};
declare const model: Parameters<typeof wrapLanguageModel>[0]["model"];

test("a guarded function or agent has the type of the original", () => {
  const agent = new ToolLoopAgent({ model, tools });
  expectTypeOf(withGuardrails(streamText, guard)).toEqualTypeOf(streamText);
  expectTypeOf(withGuardrails(generateText, guard)).toEqualTypeOf(generateText);
  expectTypeOf(withGuardrails(agent, guard)).toEqualTypeOf(agent);
  expectTypeOf(new (withGuardrails(ToolLoopAgent, guard))({ model, tools })).toEqualTypeOf(agent);
});

test("tools, output and callbacks are inferred, and a mistyped option is caught", async () => {
  const result = await withGuardrails(
    generateText,
    guard,
  )({
    ...{ model, tools, prompt: "Hi" },
    output: Output.object({ schema: z.object({ total: z.number() }) }),
    onStepFinish: ({ staticToolCalls }) =>
      void expectTypeOf(staticToolCalls[0]?.input.id).toEqualTypeOf<number | undefined>(),
  });
  expectTypeOf(result.output).toEqualTypeOf<{ total: number }>();
  expectTypeOf(result.staticToolResults[0]?.output).toEqualTypeOf<"found" | undefined>();
  // @ts-expect-error: there is no such option
  withGuardrails(streamText, guard)({ model, prompt: "Hi", temprature: 1 });
});

test("the middleware and the message helpers fit the SDK's types", async () => {
  expectTypeOf(wrapLanguageModel({ model, middleware: guardrailMiddleware(guard) })).toExtend<typeof model>();
  expectTypeOf(await checkMessages([] as UIMessage[], guard)).toEqualTypeOf<UIMessage[]>();
  expectTypeOf(await checkMessages([] as ModelMessage[], guard)).toEqualTypeOf<ModelMessage[]>();
  expectTypeOf(dropBlocked([] as UIMessage[], undefined)).toEqualTypeOf<UIMessage[]>();
});
