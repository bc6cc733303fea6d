import type { GuardrailBlockedError } from "@fourgates/core";
import { type GateResult, NOTICES } from "@fourgates/core/adapter";
import { withArguments } from "@fourgates/core/adapter/internal";
import { AIMessage, type BaseMessage, RemoveMessage, ToolMessage } from "@langchain/core/messages";
import { withNotice } from "./read-messages.ts";

/** Answers a call that was stopped, since providers refuse a thread in which one has no answer. */
export function stoppedCall(call: { id?: string; name?: string }, content: string): ToolMessage {
  return new ToolMessage({
    content,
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
 * The update that takes a refused turn out of a thread: the message that was blocked, which may be older if the rules
 * have changed, and those after it that no model has answered. Unanswered messages before it may be from a turn
 * whose reply was blocked, so they stay if they pass alone. A call that was answered stays too, so that it isn't
 * made again.
 */
export async function withoutRefused(
  messages: readonly BaseMessage[],
  { messageIndex = -1, position, toolCallId }: GuardrailBlockedError,
  willReply: boolean,
  judgeAlone: (indexes: number[]) => Promise<GateResult<void>>,
): Promise<BaseMessage[]> {
  // Assistant text at the very end came with the input, as a prefill.
  const lastSaid = messages.findLastIndex(({ type }) => type === "human" || type === "tool");
  const lastAnswered = messages.findLastIndex(
    ({ type }, index) => index <= lastSaid && (type === "ai" || type === "tool"),
  );
  let firstRefused =
    messageIndex > lastAnswered ? messageIndex : Math.max(lastAnswered + 1, messages.length - 1);
  while (firstRefused > lastAnswered + 1) {
    const result = await judgeAlone([...messages.keys()].slice(lastAnswered + 1, firstRefused));
    // A rule that can't run says nothing against a message.
    if (result.kind !== "stop" || result.error.errored) break;
    firstRefused = Math.min(firstRefused - 1, result.error.messageIndex ?? 0);
  }
  return messages.flatMap((message, index): BaseMessage[] => {
    const isBlocked = index === messageIndex;
    if (isBlocked && message.type === "tool") return [withNotice(message, NOTICES.result)];
    const { tool_calls: calls = [] } = message as AIMessage;
    if (isBlocked && calls.length > 0 && messages[index + 1]?.type === "tool") {
      const call = position === "tool_call" ? calls.find(({ id }) => id === toolCallId) : undefined;
      const bare = withNotice(message, NOTICES.message);
      return [call ? withArguments(bare, call.name, call.args, {}) : bare];
    }
    const isRefused =
      isBlocked || (index > lastAnswered && index >= firstRefused && message.type !== "system");
    if (!isRefused || !message.id) return [];
    // Providers refuse a thread that opens with a reply.
    if (willReply && message.type === "human") return [withNotice(message, NOTICES.message)];
    return [new RemoveMessage({ id: message.id })];
  });
}
