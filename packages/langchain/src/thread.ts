import type { GuardrailBlockedError } from "@fourgates/core";
import { AIMessage, type BaseMessage, RemoveMessage, ToolMessage } from "@langchain/core/messages";
import { STOPPED_CALL } from "./read-messages.ts";

/** Answers a call that was stopped, since providers refuse a thread in which one has no answer. */
export function stoppedCall(call: { id?: string; name?: string }, id?: string): ToolMessage {
  return new ToolMessage({
    id,
    content: STOPPED_CALL,
    tool_call_id: call.id ?? "",
    name: call.name,
    status: "error",
  });
}

/** What other middleware sees in place of a stop, which it would retry. */
export const stoppedReply = () =>
  new AIMessage({ content: "", response_metadata: { fourgates_stopped: true } });

export const isStoppedReply = (message: unknown) =>
  Object(message).response_metadata?.fourgates_stopped === true;

/** A call that was edited after its reply had passed is in the thread already. The step's checkpoint saves this change. */
export function forgetArguments(messages: readonly BaseMessage[], id: string | undefined): void {
  const reply = messages.findLast(AIMessage.isInstance);
  for (const call of reply?.tool_calls ?? []) if (call.id === id) call.args = {};
}

/**
 * The update that takes a refused turn out of a thread: the messages that no model has answered, and the one
 * that was blocked, which may be older if the rules have changed.
 */
export function withoutRefused(
  messages: readonly BaseMessage[],
  { messageIndex = -1 }: GuardrailBlockedError,
): BaseMessage[] {
  const lastAnswered = messages.findLastIndex(({ type }) => type === "ai" || type === "tool");
  const blocked = messages[messageIndex];
  const blockedCalls = new Set((blocked as AIMessage | undefined)?.tool_calls?.map(({ id }) => id));
  return messages.flatMap((message, index): BaseMessage[] => {
    const call = ToolMessage.isInstance(message)
      ? { id: message.tool_call_id, name: message.name }
      : undefined;
    if (call && message === blocked) return [stoppedCall(call, message.id)];
    const isRefused =
      message === blocked ||
      (index > lastAnswered && message.type !== "system") ||
      (call && blockedCalls.has(call.id));
    return isRefused && message.id ? [new RemoveMessage({ id: message.id })] : [];
  });
}
