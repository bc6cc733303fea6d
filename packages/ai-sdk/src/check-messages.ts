import type { Guard } from "@fourgates/core";
import { languageModelReader, type Message } from "@fourgates/core/adapter";
import { screenMessages } from "@fourgates/core/adapter/internal";
import type { ModelMessage, UIMessage } from "ai";
import { partsOf } from "./parts.ts";
import type { Part, PromptMessage } from "./shapes.ts";

const { isFile, readPart } = languageModelReader;

type AnyMessage = PromptMessage & { parts?: readonly Part[] };

/** Of a UI message, `convertToModelMessages` passes on only text and files. */
function readParts(message: AnyMessage): readonly Part[] {
  return message.parts?.filter((part) => part.type === "text" || isFile(part)) ?? partsOf(message);
}

function refuseMalformed(messages: unknown): asserts messages is AnyMessage[] {
  const expected = "checkMessages takes a list of UI messages or of model messages";
  if (!Array.isArray(messages)) throw new TypeError(`${expected}, but got ${typeof messages}`);
  const index = messages.findIndex((message) => {
    const { role, parts, content } = Object(message);
    const list = parts ?? (typeof content === "string" ? [] : content);
    return (
      !["system", "user", "assistant", "tool"].includes(role) ||
      !Array.isArray(list) ||
      list.some((part) => typeof part?.type !== "string")
    );
  });
  if (index >= 0)
    throw new TypeError(`${expected}, but message ${index} has no known role or no valid parts`);
}

/** A copy of the message with the texts that passed, and the object by which a later run will know it. */
function rewrite(message: AnyMessage, texts: readonly string[]): { copy: AnyMessage; token: object } {
  const copies = new Map(
    readParts(message).map((part, index): [Part, Part] => [
      part,
      part.type === "text" ? { ...part, text: texts[index] } : { ...part },
    ]),
  );
  if (!message.parts) {
    const content = typeof message.content === "string" ? (texts[0] as string) : [...copies.values()];
    const copy = { ...message, content };
    return { copy, token: copy };
  }
  // A part's metadata is the one object that `convertToModelMessages` carries over as it is.
  const [first = { type: "none" }] = copies.values();
  const token = { ...(first.providerMetadata as object | undefined) };
  Object.defineProperty(first, "providerMetadata", { value: token, writable: true, configurable: true });
  return { copy: { ...message, parts: message.parts.map((part) => copies.get(part) ?? part) }, token };
}

/**
 * Runs the input gate on its own, so that a route can refuse a request before it answers 200. Masks apply,
 * in copies. A guarded call with the same guard and context doesn't judge the returned messages again.
 * A block throws `GuardrailBlockedError`, which names the message.
 *
 * @example
 * const clean = await checkMessages(messages, guard);
 * const result = stream({ model, messages: await convertToModelMessages(clean) });
 */
export async function checkMessages<M extends Omit<UIMessage, "id"> | ModelMessage>(
  messages: readonly M[],
  guard: Guard,
): Promise<M[]> {
  const supplied: unknown = messages;
  refuseMalformed(supplied);
  const parts = supplied.map(readParts);
  const read = supplied.map(({ role, id }, index): Message => {
    const readable = parts[index]?.filter(({ type }) => role === "user" || type === "text") ?? [];
    return { role, id, index, texts: readable.map(readPart) };
  });
  const screened = await screenMessages(guard, read, (index, part) => parts[index]?.[part]?.type === "text");
  const clean = supplied.map((message, index) => {
    const texts = screened.texts[index];
    if (!texts) return message;
    const { copy, token } = rewrite(message, texts);
    screened.vouchFor(index, token);
    return copy;
  });
  return screened.link(clean as unknown as M[]);
}
