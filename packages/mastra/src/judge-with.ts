import type { Judge } from "@fourgates/core";
import type { LanguageModel } from "@fourgates/core/adapter";
import { settingsNegotiator, textOfReply } from "@fourgates/core/judge";
import { type MastraModelConfig, resolveModelConfig } from "@mastra/core/llm";
import { generateWhole } from "./guard-model.ts";

/**
 * Makes any model that an agent takes a guard's judge. Give a function to pick the model from each rule's
 * `config.llm`. A failed request isn't retried, and leaves its rule errored.
 *
 * @example
 * createGuard(rules, { judge: judgeWith("openai/gpt-4o-mini") });
 */
export function judgeWith(
  model: MastraModelConfig | ((llm: Readonly<Record<string, unknown>>) => MastraModelConfig),
): Judge {
  const negotiate = settingsNegotiator();
  return async (request) => {
    const { system, user, llm, signal: abortSignal } = request;
    const chosen = (await resolveModelConfig(
      typeof model === "function" ? model(llm) : model,
    )) as unknown as LanguageModel;
    const { content, finishReason } = await negotiate(request, { name: chosen.modelId }, (settings) => {
      const { maxTokens: maxOutputTokens, temperature, schema } = settings;
      const options = {
        prompt: [
          { role: "system", content: system },
          { role: "user", content: [{ type: "text", text: user }] },
        ] as const,
        responseFormat: schema && { type: "json", name: "verdict", schema },
        // For a model that it doesn't know, @ai-sdk/anthropic would force a tool call, and drop a reply in text.
        providerOptions: { anthropic: { structuredOutputMode: "outputFormat" } },
        ...{ maxOutputTokens, temperature, abortSignal },
      };
      return generateWhole(chosen, options);
    });
    const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
    return textOfReply(text, Object(finishReason).unified ?? finishReason);
  };
}
