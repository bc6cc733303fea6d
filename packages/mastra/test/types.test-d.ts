import { createOpenAI } from "@ai-sdk/openai";
import { createGuard, flowPolicy, type GuardrailContext, toolPolicy } from "@fourgates/core";
import { judgeWith, withGuardrails } from "@fourgates/mastra";
import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { createTool } from "@mastra/core/tools";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";

const guard = createGuard([], { judge: judgeWith("openai/gpt-4o-mini") });
const lookup = createTool({
  id: "lookup",
  description: "Finds an order.",
  inputSchema: z.object({ query: z.string() }),
  execute: async ({ query }) => query.length,
});

test("a guarded config makes an agent of the same type", () => {
  const config = {
    name: "Desk",
    instructions: "Help.",
    model: createOpenAI()("gpt-4o-mini"),
    tools: { lookup },
  };
  const guarded = new Agent(withGuardrails({ id: "desk", ...config }, guard));
  const bare = new Agent({ id: "desk", ...config });
  expectTypeOf(guarded.id).toEqualTypeOf<"desk">();
  expectTypeOf(guarded.listTools()).toEqualTypeOf(bare.listTools());
  expectTypeOf(new Mastra({ agents: { guarded } }).getAgent("guarded")).toEqualTypeOf(guarded);
});

test("a config's functions get their types from its schema of the request context", () => {
  const requestContextSchema = z.object({ tenant: z.string() });
  const config = withGuardrails(
    {
      id: "desk",
      name: "Desk",
      model: "openai/gpt-4o-mini",
      requestContextSchema,
      instructions({ requestContext }) {
        expectTypeOf(requestContext.get("tenant")).toEqualTypeOf<string>();
        return "Help.";
      },
    },
    guard,
  );
  expectTypeOf(new Agent(config).generate).toBeFunction();
});

test("a config without a model is refused", () => {
  // @ts-expect-error
  withGuardrails({ id: "desk", name: "Desk", instructions: "Help." }, guard);
});

test("so are an empty object, and an agent in place of its config", () => {
  // @ts-expect-error
  withGuardrails({}, guard);
  const agent = new Agent({ id: "desk", name: "Desk", instructions: "Help.", model: "openai/gpt-4o-mini" });
  // @ts-expect-error
  withGuardrails(agent, guard);
});

test("policies take their names and arguments from an agent's tools", () => {
  const inputSchema = z.object({ usd: z.string().transform(Number) });
  const tools = {
    lookup,
    refund: createTool({ id: "pay-back", description: "Refunds.", inputSchema, execute: async () => 1 }),
  };
  toolPolicy<GuardrailContext, typeof tools>({
    version: "1",
    decide(call) {
      if (call.tool === "refund") expectTypeOf(call.arguments).toEqualTypeOf<{ usd: number }>();
      // @ts-expect-error
      return { action: call.tool === "lookpu" ? "ask" : "allow", reasonCode: "a" };
    },
  });
  flowPolicy<typeof tools>({
    version: "1",
    tools: { lookup: { effect: "write", target: { query: "exact" } } },
  });
  flowPolicy<typeof tools>({
    version: "1",
    // @ts-expect-error
    tools: { lookup: { effect: "write", target: { other: "exact" } } },
  });
});
