import type { Usage } from "../../checks/check.ts";

/**
 * What a reply cost. Newer models give each count as `{ total }`. Those of specification v2 give numbers, and
 * disagree on whether cached tokens are among the input tokens, so theirs get no rate of their own.
 */
export function usageOf(model: string, usage: unknown): Usage {
  const count = (tokens: unknown) => (typeof tokens === "object" ? Object(tokens).total : tokens);
  const { inputTokens, outputTokens } = Object(usage);
  return {
    model,
    inputTokens: count(inputTokens),
    outputTokens: count(outputTokens),
    cachedInputTokens: inputTokens?.cacheRead,
    cacheWriteTokens: inputTokens?.cacheWrite,
  };
}
