import { checkMessages, guardrailMiddleware, withGuardrails } from "@fourgates/ai-sdk";
import { dropBlocked } from "@fourgates/ai-sdk/client";
import { createGuard, flowPolicy, type GuardrailContext, toolPolicy } from "@fourgates/core";
import {
  type Agent,
  dynamicTool,
  embed,
  embedMany,
  generateImage,
  generateObject,
  generateText,
  jsonSchema,
  type ModelMessage,
  Output,
  streamObject,
  streamText,
  ToolLoopAgent,
  type ToolSet,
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

test("what can't be guarded is refused", () => {
  // @ts-expect-error
  withGuardrails({}, guard);
  // @ts-expect-error
  withGuardrails(generateObject, guard);
  // @ts-expect-error
  withGuardrails(streamObject, guard);
  // @ts-expect-error
  withGuardrails(embed, guard);
  // @ts-expect-error
  withGuardrails(embedMany, guard);
  // @ts-expect-error
  withGuardrails(generateImage, guard);
  // @ts-expect-error
  withGuardrails(model, guard);
  // @ts-expect-error
  withGuardrails(tools.lookup, guard);
  // @ts-expect-error: an agent's settings are no agent
  withGuardrails({ model, tools }, guard);
  // @ts-expect-error: nor is a result
  withGuardrails(streamText({ model, prompt: "Hi" }), guard);
});

test("subclasses, wider types and generic wrappers compile", () => {
  class Desk extends ToolLoopAgent<never, typeof tools> {
    readonly team = "desk";
  }
  const desk = new Desk({ model, tools });
  expectTypeOf(withGuardrails(desk, guard)).toEqualTypeOf<Desk>();
  expectTypeOf(withGuardrails(Desk, guard)).toEqualTypeOf<typeof Desk>();
  withGuardrails(desk as Agent<never, typeof tools>, guard);
  withGuardrails(desk as Pick<Desk, "generate">, guard);
  withGuardrails(desk as object, guard);
  withGuardrails(withGuardrails(streamText<typeof tools>, guard), guard);
  withGuardrails(Math.random() > 0.5 ? streamText : generateText, guard);
  withGuardrails(generateText as (options: never) => Promise<{ text: string }>, guard);
  withGuardrails(JSON.parse("{}"), guard);
  const wrap = <Target extends object>(target: Target): Target => withGuardrails(target, guard);
  const wrapAgent = <Tools extends ToolSet>(agent: ToolLoopAgent<never, Tools>) =>
    withGuardrails(agent, guard);
  expectTypeOf(wrap(streamText)).toEqualTypeOf(streamText);
  expectTypeOf(wrapAgent(desk).tools).toEqualTypeOf(tools);
});

test("policies take their names and arguments from a tool set", () => {
  const execute = async () => "done";
  const inBrowser = tool({ inputSchema: z.object({ url: z.string() }) });
  const all = {
    ...tools,
    refund: tool({ inputSchema: z.object({ usd: z.string().transform(Number) }), execute }),
    fetchPage: tool({ inputSchema: jsonSchema<{ url: string }>({}), execute }),
    inBrowser,
    plugin: dynamicTool({ inputSchema: jsonSchema({}), execute }),
  } satisfies ToolSet;
  toolPolicy<GuardrailContext, typeof all>({
    version: "1",
    decide(call) {
      if (call.tool === "refund") expectTypeOf(call.arguments).toEqualTypeOf<{ usd: number }>();
      if (call.tool === "fetchPage") expectTypeOf(call.arguments).toEqualTypeOf<{ url: string }>();
      if (call.tool === "inBrowser") expectTypeOf(call.arguments).toEqualTypeOf<Record<string, unknown>>();
      if (call.tool === "plugin") expectTypeOf(call.arguments).toEqualTypeOf<Record<string, unknown>>();
      // @ts-expect-error
      return { action: call.tool === "refnud" ? "ask" : "allow", reasonCode: "a" };
    },
  });
  flowPolicy<typeof all>({ version: "1", tools: { inBrowser: { effect: "fetch", to: { url: "url" } } } });
  flowPolicy<ToolSet>({ version: "1", tools: { any: { effect: "fetch", to: { thing: "url" } } } });
  // @ts-expect-error
  flowPolicy<typeof all>({ version: "1", tools: { fetchPage: { effect: "fetch", to: { uri: "url" } } } });
});
