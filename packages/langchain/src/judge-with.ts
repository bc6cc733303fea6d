import type { Judge } from "@fourgates/core";
import { HumanMessage, SystemMessage } from "@langchain/core/messages";
import { copyWith, type Inner, mapModels, modelsIn, unheard, withoutListeners } from "./inner-model.ts";
import { outsideRun } from "./rule-runs.ts";

/** LangChain has no call option for these. Providers keep them in fields of these names, or not at all. */
function withSampling(model: Inner, maxTokens: number | undefined, temperature: number | undefined): Inner {
  return mapModels(model, (chat) => {
    // A reasoning model refuses a temperature, and would spend so few tokens on its thoughts alone.
    if (chat.profile?.reasoningOutput) return chat;
    const unset = Object.entries({ maxTokens, temperature }).filter(
      ([name]) => name in chat && Object(chat)[name] == null,
    );
    const fields = Object.fromEntries(unset);
    // ChatOpenAI hands each call to one of two models of its own.
    const delegates = ["completions", "responses"]
      .filter((name) => name in chat)
      .map((name) => [name, copyWith(Object(chat)[name], fields)]);
    return copyWith(chat, { ...fields, ...Object.fromEntries(delegates) });
  });
}

/**
 * Makes any chat model a guard's judge. Give a function to pick the model from each rule's `config.llm`.
 * No listener or tracer hears its calls. A failed request isn't retried, unless the rule sets `llm.max_retries`.
 *
 * @example
 * createGuard(rules, { judge: judgeWith(new ChatOpenAI({ model: "gpt-4o-mini" })) });
 */
export function judgeWith(model: Inner | ((llm: Readonly<Record<string, unknown>>) => Inner)): Judge {
  if (typeof model !== "function" && !modelsIn(model).every(Boolean)) {
    throw new TypeError(
      "judgeWith takes a chat model, alone or inside withConfig, withRetry or withFallbacks",
    );
  }
  return async ({ system, user, llm, maxTokens, temperature, signal }) => {
    const chosen = withSampling(
      withoutListeners(typeof model === "function" ? model(llm) : model),
      maxTokens,
      temperature,
    );
    const options = { signal, callbacks: unheard(), maxRetries: Number(llm.max_retries ?? 0) };
    const reply = await outsideRun(() =>
      chosen.invoke([new SystemMessage(system), new HumanMessage(user)], options),
    );
    if (reply.response_metadata.finish_reason === "content_filter")
      throw new Error("the provider's filter refused it");
    return reply.text;
  };
}
