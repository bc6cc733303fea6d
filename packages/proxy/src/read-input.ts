import type { Message } from "@fourgates/core/adapter";
import { readMessage, roleOf } from "./read-messages.ts";
import { dataIn, type Fields, isObject, isPlain, isStream, isThenable, textIn } from "./values.ts";

const PROMPT = /^(?:prompt|user_?prompt|input|message|question|query)$/i;
const HISTORY = /^(?:messages|(?:message_?|chat_?)?history)$/i;
const SYSTEM = /^(?:system(?:_?prompt)?|instructions)$/i;

const holdsMessages = (value: unknown) =>
  Array.isArray(value) && value.some((item) => isObject(item) && roleOf(item));

function readList(value: unknown): Message[] {
  if (isStream(value) || isThenable(value) || typeof value === "function") {
    throw new TypeError(
      "withGuardrails can't read a stream, a promise or a function as input; pass its text",
    );
  }
  if (value == null) return [];
  if (!Array.isArray(value)) return [readMessage(value)];
  const isOneMessage = value.every(
    (part) => typeof part === "string" || /^(?:input_)?(?:text|image|file)/.test(part?.type),
  );
  return isOneMessage
    ? [readMessage({ role: "user", content: value })]
    : value.map((item, index) => ({ ...readMessage(item), index }));
}

/** The lists of messages among some settings, or one level down. */
function listsIn(fields: Fields, depth = 1): unknown[] {
  return dataIn(fields).flatMap(([key, value]) => {
    if (HISTORY.test(key) || holdsMessages(value)) return [value];
    return depth > 0 && isPlain(value) ? listsIn(value, depth - 1) : [];
  });
}

/**
 * The messages in a call's arguments. The first is read whole, as is any later string, message or list. Of later
 * objects, which hold settings and clients, only the prompts, instructions and lists of messages are read.
 */
export function readInput(parameters: readonly unknown[]): Message[] {
  const [system, history, prompts]: [Message[], Message[], Message[]] = [[], [], []];
  for (const [position, given] of parameters.entries()) {
    if (position > 0 && typeof given !== "string" && !isObject(given)) continue;
    if (!isObject(given) || Array.isArray(given) || roleOf(given) || (position === 0 && !isPlain(given))) {
      (position > 0 && Array.isArray(given) ? history : prompts).push(...readList(given));
      continue;
    }
    const lists = listsIn(given, position === 0 ? 0 : 1);
    history.push(...lists.flatMap(readList));
    const others: unknown[] = [];
    for (const [key, value] of dataIn(given).filter(([, each]) => !lists.includes(each))) {
      if (SYSTEM.test(key)) system.push({ role: "system", texts: [{ text: textIn(value) }] });
      else if (PROMPT.test(key)) prompts.push(...readList(value));
      else if (position === 0) others.push(value);
    }
    const text = textIn(others);
    if (text !== "") prompts.push({ role: "user", texts: [{ text }] });
  }
  return [...system, ...history, ...prompts];
}
