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
  /** The call whose result was blocked, or the past call that was. */
  toolCallId?: string;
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

interface UIPart {
  type: string;
  state?: string;
  toolCallId?: string;
  errorText?: string;
  preliminary?: boolean;
  output?: unknown;
  approval?: { approved?: boolean };
}

// As core words them, so that no rule judges them.
const WITHHELD_MESSAGE = "A guardrail withheld this message.";
const WITHHELD_RESULT = "The tool ran, but a guardrail withheld its result. Don't repeat the call.";
const STOPPED_CALL = "A guardrail stopped this call.";
const DENIED =
  /^(?:A policy denied this call \([\w.:-]+\)|This call needed approval, and was denied)\. It did not run\.$/;

/**
 * Whether the tool of a UI message's tool part has run. The part's `state` doesn't say: a call that was stopped under
 * a `reply` has an output, and one whose result `dropBlocked` withheld has an error. Undefined if the browser can't
 * know, as when the server hasn't answered an approval, or the call ended in an error whose text was hidden. It is never
 * false for an approved call: the approval may have been sent before, and have run then, though its answer was lost.
 *
 * @example
 * const label = { true: "ran", false: "did not run", undefined: "may have run" }[`${didRun(part)}`];
 */
export function didRun(part: UIPart): boolean | undefined {
  const { state, output, errorText = "", approval } = part;
  if (output === STOPPED_CALL || state === "output-denied" || DENIED.test(errorText))
    return approval?.approved ? undefined : false;
  if (state === "output-available") return true;
  if (state === "input-streaming" || state === "approval-requested" || approval?.approved === false)
    return false;
  if (errorText === WITHHELD_RESULT) return true;
  // A stop at one tool's result also ends the calls beside it, which may not have started.
  const stop = readStop(errorText);
  return stop?.position === "tool_result" && stop.toolCallId === part.toolCallId ? true : undefined;
}

const isTool = ({ toolCallId }: UIPart) => toolCallId !== undefined;

/** The part of a call whose tool has run, without what was blocked of it. Undefined for any other call. */
function ifRan(part: UIPart, stop: Stop): UIPart | undefined {
  const isBlocked = part.toolCallId === stop.toolCallId;
  const isPast = stop.turnsAgo !== undefined;
  const withNotice = {
    ...part,
    state: "output-error",
    errorText: WITHHELD_RESULT,
    output: undefined,
    preliminary: undefined,
  };
  if (isBlocked && stop.position === "tool_result") return withNotice;
  if (part.state !== "output-available" && part.state !== "output-error") return undefined;
  const endedInStop = readStop(part.errorText) !== undefined;
  if (isBlocked)
    return isPast && !endedInStop ? Object({ ...part, input: {}, rawInput: undefined }) : undefined;
  // A stop at one tool's result cuts short the tools that run beside it. Any other comes before they start.
  if (endedInStop) return stop.position === "tool_result" ? withNotice : undefined;
  return part.preliminary ? withNotice : part;
}

/** The steps of a reply in which a tool ran. Their text has passed, unless the stop is about a past reply's. */
function stepsThatRan(parts: readonly UIPart[], stop: Stop): UIPart[] {
  const steps: UIPart[][] = [];
  for (const part of parts) {
    if (part.type === "step-start" || steps.length === 0) steps.push([]);
    steps.at(-1)?.push(part);
  }
  const keepsText = stop.position !== "output" || stop.turnsAgo === undefined;
  return steps.flatMap((step) => {
    const kept = step.flatMap((part) => {
      if (isTool(part)) return ifRan(part, stop) ?? [];
      return keepsText || part.type === "step-start" ? part : [];
    });
    return kept.some(isTool) ? kept : [];
  });
}

/**
 * The chat without what was blocked, so that its next turn works: a blocked user message and the replies to
 * it, or else the replies of the blocked turn. A tool call that ran stays, with a notice in place of a blocked
 * result, so that the model doesn't make it again. Call this before another message is added.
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
  const replies = messages.slice(question + 1, end).flatMap((message) => {
    const parts = stepsThatRan(Object(message).parts ?? [], stop);
    return parts.length > 0 ? { ...message, parts } : [];
  });
  const asked = messages.slice(Math.max(0, question), question + 1).flatMap((message) => {
    if (stop.position !== "input") return message;
    return replies.length > 0 ? { ...message, parts: [{ type: "text", text: WITHHELD_MESSAGE }] } : [];
  });
  return [...messages.slice(0, Math.max(0, question)), ...asked, ...replies, ...messages.slice(end)];
}
