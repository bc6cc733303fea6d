import { type Message, readUnknown } from "@fourgates/core/adapter";
import { readMessage, roleOf } from "./read-messages.ts";
import { type Fields, isObject, isPlain, isStream, isThenable } from "./values.ts";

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

const keysFor = (fields: Fields, names: RegExp) => Object.keys(fields).filter((key) => names.test(key));

/**
 * The messages in a call's arguments. The first is read whole, as is any later string or list. Of later objects,
 * which hold settings and clients, only the prompts, instructions and lists of messages are read.
 */
export function readInput(parameters: readonly unknown[]): Message[] {
  const [system, history, prompts]: [Message[], Message[], Message[]] = [[], [], []];
  for (const [position, given] of parameters.entries()) {
    if (position > 0 && typeof given !== "string" && !isObject(given)) continue;
    if (!isPlain(given) || roleOf(given)) {
      if (position > 0 && Array.isArray(given)) history.push(...readList(given));
      else if (position === 0 || typeof given === "string") prompts.push(...readList(given));
      continue;
    }
    const lists = Object.keys(given).filter((key) => HISTORY.test(key) || holdsMessages(given[key]));
    const texts = keysFor(given, PROMPT).filter((key) => !lists.includes(key));
    const orders = keysFor(given, SYSTEM).filter((key) => !lists.includes(key));
    history.push(...lists.flatMap((key) => readList(given[key])));
    system.push(...orders.map((key): Message => ({ role: "system", texts: [readUnknown(given[key])] })));
    const known = [...lists, ...texts, ...orders];
    const rest =
      position > 0
        ? []
        : Object.entries(given).filter(([key, value]) => !known.includes(key) && isData(value));
    const { text: others } = readUnknown(
      rest.map(([, value]) => (typeof value === "number" ? String(value) : value)),
    );
    prompts.push(...texts.flatMap((key) => readList(given[key])));
    if (others !== "") prompts.push({ role: "user", texts: [{ text: others }] });
  }
  return [...system, ...history, ...prompts];
}

const isData = (value: unknown) => !isObject(value) || isPlain(value) || Array.isArray(value);
