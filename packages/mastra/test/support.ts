import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { type Script, startProvider } from "@fourgates/conformance/provider";
import { show } from "@fourgates/conformance/stage";
import { createGuard } from "@fourgates/core";
import { withGuardrails } from "@fourgates/mastra";
import { Agent } from "@mastra/core/agent";
import { noopLogger } from "@mastra/core/logger";
import { createTool } from "@mastra/core/tools";
import { onTestFinished, vi } from "vitest";
import { z } from "zod";

globalThis.AI_SDK_LOG_WARNINGS = false;

const at = (baseURL: string) => ({ baseURL, apiKey: "unused" });

const openai = (api: "chat" | "responses") => ({
  name: "@ai-sdk/openai",
  modelAt: (url, id = "scripted") => createOpenAI(at(url))[api](id),
  searchAt: (url) => createOpenAI(at(url)).tools.webSearch({}),
});

/** The real client for each format. */
export const CLIENTS = {
  chat: openai("chat"),
  responses: openai("responses"),
  anthropic: {
    name: "@ai-sdk/anthropic",
    modelAt: (url, id = "scripted") => createAnthropic(at(url))(id),
    searchAt: (url) => createAnthropic(at(url)).tools.webSearch_20250305({}),
  },
  gemini: {
    name: "@ai-sdk/google",
    modelAt: (url, id = "scripted") => createGoogleGenerativeAI(at(url))(id),
    searchAt: (url) => createGoogleGenerativeAI(at(url)).tools.googleSearch({}),
  },
};

export const querySchema = z.object({ query: z.string() });

export const toolOf = (id: string, execute, more = {}) =>
  createTool({ id, description: id, inputSchema: querySchema, execute, ...more });

/** An agent that logs nothing. Without a guard it is bare. */
export function agentOf(config, guard) {
  const whole = { id: "desk", name: "desk", instructions: "Help.", ...config };
  const agent = new Agent(guard ? withGuardrails(whole, guard) : whole);
  agent.__registerPrimitives({ logger: noopLogger });
  return agent;
}

/** A real client on a scripted server that lasts as long as the test. */
export async function scripted(script: Script, format = "chat") {
  const provider = await startProvider(script);
  onTestFinished(provider.close);
  const sent = () => provider.requests.map(({ text }) => text).join("\n");
  return { ...provider, sent, model: CLIENTS[format].modelAt(provider.baseURL) };
}

/** An agent on such a server. Its tool `lookup` runs `execute`, which is a spy. */
export async function desk(
  script: Script,
  rules,
  { guardOptions = {}, result = "done" as unknown, ...config } = {},
) {
  const provider = await scripted(script);
  const execute = vi.fn(typeof result === "function" ? (result as () => unknown) : async () => result);
  const guard = createGuard(rules, guardOptions);
  const whole = { model: provider.model, tools: { lookup: toolOf("lookup", execute) }, ...config };
  return { ...provider, execute, guard, config: whole, agent: agentOf(whole, guard) };
}

export const chunksOf = async (started) => Array.fromAsync((await started).fullStream);

export const errorsIn = (chunks) =>
  chunks.flatMap(({ type, payload }) => (type === "error" ? payload.error : []));

/** All that a store holds of a thread and of the runs that wait. */
export async function savedIn(storage): Promise<string> {
  const { messages } = await (await storage.getStore("memory")).listMessages({ threadId: "thread" });
  return show([messages, await (await storage.getStore("workflows")).listWorkflowRuns({})]);
}

export const THREAD = { memory: { thread: "thread", resource: "customer" } };

/** Matches our error itself, not one that wraps it. */
export const stopAt = (position: string) => ({ name: "GuardrailBlockedError", position });
