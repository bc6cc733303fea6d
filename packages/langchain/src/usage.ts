import type { Usage } from "@fourgates/core/adapter";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";

/** A reply or a chunk. When `invoke` streams, ChatOpenAI names the model in `generationInfo` alone. */
interface Generated {
  message?: BaseMessage;
  generationInfo?: Record<string, unknown>;
}

const plus = (sum: number | undefined, count: number | undefined) =>
  count === undefined ? sum : (sum ?? 0) + count;

/** What a reply cost, or with `before`, a stream up to this chunk. It goes by the model that answered, which may be a fallback. */
export function usageOf({ message, generationInfo }: Generated = {}, before?: Usage): Usage {
  const { usage_metadata: tokens, response_metadata: metadata } = Object(message) as Partial<AIMessage>;
  const model = metadata?.model_name ?? metadata?.model ?? generationInfo?.model_name;
  return {
    model: before?.model ?? (model as string | undefined),
    inputTokens: plus(before?.inputTokens, tokens?.input_tokens),
    outputTokens: plus(before?.outputTokens, tokens?.output_tokens),
  };
}
