// OpenAI's Responses client sends a part that has an `itemId` as a reference to the provider's own copy. That copy is
// the text before any rewrite or stop.
import type { Part, PromptMessage } from "./shapes.ts";

type Metadata = Record<string, { itemId?: unknown } | undefined>;

const metadataOf = ({ providerMetadata, providerOptions }: Part) =>
  Object(providerMetadata ?? providerOptions) as Metadata;

export const hasReference = (part: Part) =>
  Object.values(metadataOf(part)).some((fields) => fields?.itemId != null);

/** On a stream, the metadata of a block's end takes the place of its start's. */
export function withoutReference(part: Part): Part {
  if (!hasReference(part) || part.providerExecuted || part.type === "tool-result") return part;
  const entries = Object.entries(metadataOf(part)).map(([provider, { itemId: _, ...rest } = {}]) => [
    provider,
    rest,
  ]);
  return {
    ...part,
    [part.providerMetadata ? "providerMetadata" : "providerOptions"]: Object.fromEntries(entries),
  };
}

/** OpenAI refuses a reference to reasoning without one to the item after it, so such reasoning is left out. */
export function withSoundReferences(message: PromptMessage, isRewritten: boolean): PromptMessage {
  const { role, content } = message;
  if (role !== "assistant" || typeof content === "string" || !content.some(hasReference)) return message;
  const isBroken =
    isRewritten || content.some((part) => /^(?:text|tool-call)$/.test(part.type) && !hasReference(part));
  if (!isBroken) return message;
  return { ...message, content: content.filter(({ type }) => type !== "reasoning").map(withoutReference) };
}
