import {
  type LanguageModelMessage,
  languageModelReader,
  type Message,
  NOTICES,
  type Run,
  type Site,
} from "@fourgates/core/adapter";
import { MessageList } from "@mastra/core/agent";

const { readMessage } = languageModelReader;

const isOfVersion4 = (part: object) => ["args", "result", "mimeType"].some((field) => field in part);

/** Mastra also takes strings, signals, the AI SDK's older messages, and UI and stored ones, which hold several turns. */
function inModelForm(given: unknown): LanguageModelMessage[] {
  const { content, parts } = Object(given);
  const isModels = typeof content === "string" || (Array.isArray(content) && !content.some(isOfVersion4));
  if (isModels && !parts) return [given as LanguageModelMessage];
  return new MessageList().add(given as string, "input").get.all.aiV5.model() as LanguageModelMessage[];
}

/** Mastra gives a notification to the model in the user's role, inside a tag other than `user`. */
export function withAuthor(message: Message): Message {
  const isSignal =
    message.role === "user" && message.texts.some(({ text }) => /^<(?!user\b)[\w-]+[ >]/.test(text));
  return isSignal ? { ...message, madeUpBy: "agent" } : message;
}

const turnsOf = (value: unknown) =>
  [value]
    .flat()
    .flatMap(inModelForm)
    .map((turn) => readMessage(turn));

/** A message in any form that Mastra takes. A rewrite keeps that form. */
export function readSupplied(value: unknown): Message {
  const turns = turnsOf(value);
  return withAuthor({
    // No gate reads an empty reply. System text in a stored form gives no turn, and is judged in the request.
    role: turns[0]?.role ?? "assistant",
    texts: turns.flatMap(({ texts }) => texts),
    calls: turns.flatMap(({ calls = [] }) => calls),
    results: turns.flatMap(({ results = [] }) => results),
    source: {
      value,
      read: readSupplied,
      withNotice: (present, notice, result) =>
        turnsOf(present).map(({ role, source }) =>
          result || role !== "tool" ? source?.withNotice(source.value, notice, result) : source?.value,
        ),
    },
  });
}

/**
 * Judges the caller's messages before Mastra has them, since it traces and embeds them before any processor runs.
 * After a stop the run still starts, with a notice, so that it ends like any other stopped run.
 */
export async function admitInput(given: unknown, run: Run, site: Site): Promise<unknown> {
  const isList = Array.isArray(given);
  const supplied = [given].flat();
  const messages = supplied.map((each, index) => ({
    ...readSupplied(each),
    ...(isList && { index, id: Object(each).id }),
  }));
  const judged = await run.input({ messages }, site);
  if (judged.kind === "stop") return NOTICES.message;
  const passed = messages.map(({ source }) => source?.value);
  return passed.every((each, index) => each === supplied[index]) ? given : passed.flat();
}
