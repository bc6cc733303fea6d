import { createGuard } from "@fourgates/core";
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
