import { createOpenAI } from "@ai-sdk/openai";
import { type Script, startProvider } from "@fourgates/conformance/provider";
import { show } from "@fourgates/conformance/stage";
import * as ai from "ai";
import { onTestFinished, vi } from "vitest";
import { z } from "zod";

export const isVersion7 = "registerTelemetry" in ai;

globalThis.AI_SDK_LOG_WARNINGS = false;

export const openaiAt = (baseURL: string) => createOpenAI({ baseURL, apiKey: "unused" });

/** The real OpenAI provider on a scripted server that lasts as long as the test. */
export async function scripted(script: Script) {
  const provider = await startProvider(script);
  onTestFinished(provider.close);
  const openai = openaiAt(provider.baseURL);
  return { ...provider, openai, model: openai.chat("scripted"), responses: openai.responses("scripted") };
}

export const querySchema = z.object({ query: z.string() });

export function spyTool(result: unknown = "done", more: object = {}) {
  return { inputSchema: querySchema, execute: vi.fn(async () => result), ...more };
}

export const clientTool = { inputSchema: querySchema };

export const quiet = { onError() {} };

export async function all<T>(stream: AsyncIterable<T>): Promise<T[]> {
  return Array.fromAsync(stream);
}

export const shown = async (stream: AsyncIterable<unknown>) => show(await all(stream));

/** Matches our error itself, not one that wraps it. */
export const stopAt = (position: string) => ({ name: "GuardrailBlockedError", position });
