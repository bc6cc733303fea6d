// What a guarded model gives in place of a reply that was stopped.
import type { Model, Part, WholeReply } from "./shapes.ts";

/** The parts with which a stopped stream closes, given the usage so far. It may throw instead. */
export type Closing = (stop: Error, usage: unknown) => Part[];

function finishOf({ specificationVersion }: Model, reason: "error" | "content-filter", usage: unknown) {
  const isV2 = specificationVersion === "v2";
  // Mastra tells this form of usage by the key `total`.
  const none = isV2 ? {} : { inputTokens: { total: undefined }, outputTokens: { total: undefined } };
  return {
    finishReason: isV2 ? reason : { unified: reason, raw: undefined },
    // The provider's raw usage may hold the very text that was stopped.
    usage: { ...Object(usage ?? none), raw: undefined },
  };
}

/**
 * Only finishes the reply, and leaves it to the adapter to say why. Frameworks retry an error part from
 * here, and an errored stream looks like success through the AI SDK's UI helpers.
 */
export function finishParts(model: Model, reason: "error" | "content-filter", usage: unknown): Part[] {
  return [{ type: "finish", ...finishOf(model, reason, usage) }];
}

export function replyParts(model: Model, text: string, usage: unknown): Part[] {
  const id = "fourgates-reply";
  return [
    { type: "text-start", id },
    { type: "text-delta", id, delta: text },
    { type: "text-end", id },
    { type: "finish", ...finishOf(model, "content-filter", usage) },
  ];
}

export function wholeReply(model: Model, text: string, usage: unknown): WholeReply {
  return { content: [{ type: "text", text }], ...finishOf(model, "content-filter", usage), warnings: [] };
}
