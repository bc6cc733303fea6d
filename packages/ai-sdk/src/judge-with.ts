import type { Judge } from "@fourgates/core";
import { generateText, type LanguageModel } from "ai";

/** Version 7 reads this option too. The judge's spans go under its rule's, and hold none of the judged text. */
const experimental_telemetry = {
  isEnabled: true,
  functionId: "fourgates.judge",
  recordInputs: false,
  recordOutputs: false,
};

/**
 * Makes any AI SDK model a guard's judge. Give a function to pick the model from each rule's `config.llm`.
 * A failed request isn't retried, unless the rule sets `llm.max_retries`.
 *
 * @example
 * createGuard(rules, { judge: judgeWith(openai("gpt-4o-mini")) });
 */
export function judgeWith(
  model: LanguageModel | ((llm: Readonly<Record<string, unknown>>) => LanguageModel),
): Judge {
  if (!model || Object(model).languageModel) {
    throw new TypeError('judgeWith takes a language model, such as openai("gpt-4o-mini")');
  }
  return async ({ system, user, llm, maxTokens, temperature, signal }) => {
    const { text, finishReason } = await generateText({
      model: typeof model === "function" ? model(llm) : model,
      system,
      prompt: user,
      maxOutputTokens: maxTokens,
      temperature,
      maxRetries: Number(llm.max_retries ?? 0),
      abortSignal: signal,
      experimental_telemetry,
    });
    if (finishReason === "content-filter") throw new Error("the provider's filter refused it");
    return text;
  };
}
