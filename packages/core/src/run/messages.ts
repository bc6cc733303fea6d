import { contentOf, type TextItem } from "../adapter/items.ts";
import type { MessagePlace, Subject } from "../engine/subject.ts";
import type { Content } from "../payload/payload.ts";
import type { Source } from "./write-back.ts";

export interface ToolCall {
  id: string | undefined;
  tool: string;
  toolAlias?: string;
  /** As the tool will get them. */
  arguments: unknown;
  /** The raw text of the arguments, wherever a consumer can see it. */
  spellings?: readonly string[];
  /**
   * Set if its tool is behind this guard, and `pausing` if the framework can also wait there for an approval.
   * Any other call has to be approved before it leaves the gate.
   */
  runBy?: "guarded" | "pausing";
  /** Its arguments don't fit its tool's schema. */
  isInvalid?: boolean;
  /** The app has no tool of this name, so the name is the model's own text. */
  isMadeUp?: boolean;
  /** For a framework that doesn't check it: the JSON Schema that rewritten arguments must fit, if the model's did. */
  schema?: object;
  /** What a resume says of this very call. */
  answer?: Answer;
  /** Makes these its arguments wherever it shows, and gives the call as it then is. */
  rewrite?(args: unknown): Promise<ToolCall | undefined>;
}

export interface Answer {
  approved: boolean;
  /** Tells this approval from any other, in every process. */
  id: string;
}

export interface ToolResult {
  id: string | undefined;
  tool: string | undefined;
  contents: readonly Content[];
  /** It is what the tool threw. */
  isError?: boolean;
  /** The framework writes a tool's data out as JSON, so such a text is that data. */
  isJsonText?: boolean;
  /** What the tool returned, if `contents` has only a text that was made of it. */
  data?: unknown;
  /** Where a rewrite goes, unless the result is part of a message. */
  source?: Source<readonly Content[]>;
}

/** A message of any framework. An adapter only translates into this; what is judged is decided here. */
export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  texts: readonly TextItem[];
  calls?: readonly ToolCall[];
  results?: readonly ToolResult[];
  /** Its index in the list that the caller supplied, if it came from one. */
  index?: number;
  id?: string;
  /** Objects that it holds, by which a run knows a message that `screenMessages` has passed. */
  tokens?: readonly unknown[];
  /** The name that its provider is told for whoever wrote it. No gate reads that, but it gets placeholders. */
  author?: string;
  source?: MessageSource;
  /** Set if it has the user's role, but may be no user's. */
  madeUpBy?: "summary" | "agent" | "tool";
  /** What `run.carried` gave when this reply was made. */
  carried?: unknown;
}

/** A message in its framework's own form. */
export interface MessageSource extends Source<Message> {
  /** The message with a notice in place of all but its calls and results, or in place of one of its results. */
  withNotice(value: unknown, notice: string, result?: ToolResult): unknown;
}

export interface PlacedMessage extends Message {
  place: MessagePlace | undefined;
  isNew: boolean;
  /** The input gate has passed it already, for this guard and context: as new, or as past, which fewer rules read. */
  screened?: "new" | "past";
}

/**
 * New messages are those after the last assistant reply that has text. Assistant text at the very end is
 * a prefill and not a reply: counting it would let a client hide its question behind one word.
 */
export function placeMessages(messages: readonly Message[]): PlacedMessage[] {
  const lastQuestion = messages.findLastIndex(({ role }) => role === "user" || role === "tool");
  const lastReply = messages.findLastIndex(
    ({ role, texts }, index) =>
      index < lastQuestion && role === "assistant" && texts.some(({ text }) => text.trim() !== ""),
  );
  let turnsAgo = messages.filter(({ role }) => role === "user").length;
  return messages.map((message, position) => {
    if (message.role === "user") turnsAgo--;
    const { index: messageIndex, id } = message;
    const place =
      messageIndex === undefined ? undefined : { messageIndex, turnsAgo, ...(id && { messageId: id }) };
    return { ...message, place, isNew: position > lastReply };
  });
}

/** What the input gate reads of a message, if anything. */
export function inputSubject({ role, texts, place, isNew, screened }: PlacedMessage): Subject | undefined {
  if (screened === "new" || (screened && !isNew) || (role !== "user" && role !== "system")) return undefined;
  const kind = role === "system" ? "system" : isNew ? undefined : "past";
  return { ...contentOf(texts), place, kind };
}

/** A few words, with no room for a number, a key or a quotation. Which tool a model reached for is worth logging. */
const PLAIN_NAME = /^[A-Za-z_]{1,32}$/;

export function callSubject({
  id,
  tool,
  toolAlias,
  arguments: args,
  spellings,
  isMadeUp,
}: ToolCall): Subject {
  const subject = { value: { tool, arguments: args }, spellings, toolName: tool, toolAlias, toolCallId: id };
  return isMadeUp && !PLAIN_NAME.test(tool) ? { ...subject, hidesToolName: true } : subject;
}

export function resultSubjects({ id, tool, contents }: ToolResult): Subject[] {
  return contents.map((content) => ({ ...content, toolName: tool, toolCallId: id }));
}
