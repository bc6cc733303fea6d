import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import type { Setup } from "../../conformance/soak/driver.ts";

globalThis.AI_SDK_LOG_WARNINGS = false;

/** The AI SDK's client for a format. Mastra and OpenAI Agents take these too. */
export function modelFor({ format, baseURL }: Setup) {
  const settings = { baseURL, apiKey: "unused" };
  if (format === "anthropic") return createAnthropic(settings)("scripted");
  if (format === "gemini") return createGoogleGenerativeAI(settings)("scripted");
  return createOpenAI(settings)[format === "chat" ? "chat" : "responses"]("scripted");
}
