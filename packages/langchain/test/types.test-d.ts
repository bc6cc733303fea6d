import { createGuard, flowPolicy, type GuardrailContext, toolPolicy } from "@fourgates/core";
import { GuardrailCallbackHandler, guardModel, guardrailMiddleware, guardTool } from "@fourgates/langchain";
import { StringOutputParser } from "@langchain/core/output_parsers";
import { LangChainTracer } from "@langchain/core/tracers/tracer_langchain";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, createMiddleware, modelRetryMiddleware, tool } from "langchain";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";

const guard = createGuard([]);
const model = new ChatOpenAI();
const lookup = tool(({ id }) => `order ${id}`, { name: "lookup", schema: z.object({ id: z.number() }) });

test("a guarded tool has the original's type, and a guarded model fits where a chat model does", async () => {
  expectTypeOf(guardTool(lookup, guard)).toEqualTypeOf(lookup);
  const guarded = guardModel(model, guard);
  const callbacks = [new GuardrailCallbackHandler(guard, { tracer: new LangChainTracer() })];
  expectTypeOf(
    await guarded.bindTools([lookup]).pipe(new StringOutputParser()).invoke("Hi", { callbacks }),
  ).toBeString();
  expectTypeOf(
    await guarded.withStructuredOutput(z.object({ total: z.number() })).invoke("Hi"),
  ).toEqualTypeOf<{ total: number }>();
  createAgent({
    model: guardModel(model.bindTools([lookup]).withRetry(), guard).withFallbacks([model]),
    tools: [],
  });
});

test("the middleware keeps the state that other middleware adds", async () => {
  const counter = createMiddleware({
    name: "Counter",
    stateSchema: z.object({ count: z.number().default(0) }),
  });
  const agent = createAgent({
    model,
    middleware: guardrailMiddleware(guard, [modelRetryMiddleware(), counter]),
  });
  expectTypeOf((await agent.invoke({ messages: "Hi" })).count).toBeNumber();
  expectTypeOf(
    (await createAgent({ model, middleware: guardrailMiddleware(guard) }).invoke({ messages: "Hi" }))
      .messages,
  ).toBeArray();
});

test("policies take their names and arguments from a list of tools", () => {
  const refund = tool(() => "done", {
    name: "refund",
    schema: z.object({ usd: z.string().transform(Number) }),
  });
  const tools = [lookup, guardTool(refund, guard)];
  toolPolicy<GuardrailContext, typeof tools>({
    version: "1",
    decide(call) {
      if (call.tool === "refund") expectTypeOf(call.arguments).toEqualTypeOf<{ usd: number }>();
      // @ts-expect-error
      return { action: call.tool === "lookpu" ? "ask" : "allow", reasonCode: "a" };
    },
  });
  flowPolicy<typeof tools>({ version: "1", tools: { lookup: { effect: "write", target: { id: "exact" } } } });
  flowPolicy<typeof tools>({
    version: "1",
    // @ts-expect-error
    tools: { lookup: { effect: "write", target: { other: "exact" } } },
  });
});

test("a list with a tool whose name isn't in its type allows any name", () => {
  const tools = [lookup, tool((text) => text, { name: "echo", schema: z.string() })];
  flowPolicy<typeof tools>({ version: "1", tools: { echo: { effect: "write", to: { input: "url" } } } });
});

test("only a model or a tool can be guarded", () => {
  // @ts-expect-error
  guardModel({}, guard);
  // @ts-expect-error
  guardModel(createAgent({ model }), guard);
  // @ts-expect-error
  guardTool({}, guard);
  // @ts-expect-error
  guardTool(() => "found", guard);
});
