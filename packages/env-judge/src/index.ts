import { createOpenAI } from "@ai-sdk/openai";
import type { Judge } from "@fourgates/core";

export type Environment = Readonly<Record<string, string | undefined>>;

/** The model that answers a rule with this `config.llm`. */
export const judgeModel = (llm: Readonly<Record<string, unknown>>, environment: Environment) =>
  String(llm.model ?? (environment.OPENAI_MODEL || "gpt-4o-mini"));

/** Undefined without `OPENAI_API_KEY`. It speaks Chat Completions, as every OpenAI-compatible server does, and never retries. */
export function judgeFrom(environment: Environment): Judge | undefined {
  const { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: baseURL } = environment;
  if (!apiKey) return undefined;
  const openai = createOpenAI({ apiKey, baseURL: baseURL || "https://api.openai.com/v1" });
  return async ({ system, user, llm, maxTokens, temperature, signal }) => {
    const { content, finishReason } = await openai.chat(judgeModel(llm, environment)).doGenerate({
      prompt: [
        { role: "system", content: system },
        { role: "user", content: [{ type: "text", text: user }] },
      ],
      maxOutputTokens: maxTokens,
      temperature,
      abortSignal: signal,
    });
    if (finishReason.unified === "content-filter") throw new Error("the provider's filter refused it");
    return content.map((part) => (part.type === "text" ? part.text : "")).join("");
  };
}
