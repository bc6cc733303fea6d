// For browsers, so it imports no code.
import type { Position } from "@fourgates/core";

/** What a browser is told of a stop. It holds no judged text. */
export interface Stop {
  message: string;
  guardrailName: string;
  position: Position;
  /** The message that was sent and blocked, if the server knew its id. */
  messageId?: string;
  /** How many user messages follow the one that was blocked. Absent if it was the new reply. */
  turnsAgo?: number;
}

/** The stop that `stopText` sent, from a chat's error or from the text itself. Undefined for any other error. */
export function readStop(error: unknown): Stop | undefined {
  try {
    const stop = JSON.parse(error instanceof Error ? error.message : String(error));
    const isStop = [stop.message, stop.guardrailName, stop.position].every(
      (field) => typeof field === "string",
    );
    return isStop ? stop : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The chat without what was blocked, so that its next turn works: a blocked user message and the replies to
 * it, or else the replies of the blocked turn. Call it before another message is added.
 *
 * @example
 * onError(error) { setMessages((messages) => dropBlocked(messages, readStop(error))); }
 */
export function dropBlocked<M extends { id: string; role: string }>(
  messages: readonly M[],
  stop: Stop | undefined,
): M[] {
  if (!stop) return [...messages];
  const questions = messages.flatMap(({ role }, index) => (role === "user" ? index : []));
  const named = messages.findIndex(({ id }) => id === stop.messageId);
  const question = named >= 0 ? named : (questions.at(-1 - (stop.turnsAgo ?? 0)) ?? -1);
  const end = questions.find((index) => index > question) ?? messages.length;
  const start = stop.position === "input" ? question : question + 1;
  return messages.filter((_, index) => index < start || index >= end);
}
