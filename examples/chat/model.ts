import { createOpenAI } from "@ai-sdk/openai";
import { startProvider } from "@fourgates/conformance/provider";
import { byKeywords } from "./stand-ins/script.ts";

/** Chat Completions, since every OpenAI-compatible server speaks it. */
export const modelAt = (baseURL: string, name = "scripted", apiKey = "unused") =>
  createOpenAI({ baseURL, apiKey }).chat(name);

export type Model = ReturnType<typeof modelAt>;

/** A real model if there is a key, or else the script, on a server that lasts as long as the process. */
export async function chooseModel({ OPENAI_API_KEY, OPENAI_BASE_URL, OPENAI_MODEL }: NodeJS.ProcessEnv) {
  if (!OPENAI_API_KEY) return modelAt((await startProvider((request) => byKeywords(request, 30))).baseURL);
  return modelAt(
    OPENAI_BASE_URL || "https://api.openai.com/v1",
    OPENAI_MODEL || "gpt-4o-mini",
    OPENAI_API_KEY,
  );
}
