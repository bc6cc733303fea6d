import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { withGuardrails } from "@fourgates/mastra";
import { Agent } from "@mastra/core/agent";
import { noopLogger } from "@mastra/core/logger";
import { createTool } from "@mastra/core/tools";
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
