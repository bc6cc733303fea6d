import {
  type Content,
  isNotice,
  type Message,
  readExtras,
  readToolOutput,
  type ToolResult,
} from "@fourgates/core/adapter";
import type { MessageSource } from "@fourgates/core/adapter/internal";
import { AIMessage, BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { CARRIED, carriedIn, madeUpBy } from "./carried.ts";
import { blocksOf, itemsOf, readToolBlocks } from "./read-blocks.ts";
import { readReply } from "./read-reply.ts";
import { TRANSLATED_ITEM } from "./tool-blocks.ts";

const isBlockList = (value: unknown) =>
  Array.isArray(value) && value.length > 0 && value.every((block) => typeof block?.type === "string");

/** Whatever a tool gives: a message, a `Command` that updates a graph's state, content blocks, or any value. */
export function readToolValue(value: unknown): Content[] {
  if (BaseMessage.isInstance(value)) {
    const { artifact } = value as ToolMessage;
    if (isNotice(value.content) && artifact == null) return [];
    return [...readToolBlocks(value.content), ...(artifact == null ? [] : [readToolOutput(artifact)])];
  }
  const { lg_name: kind, update, goto } = Object(value);
  if (kind === "Command") {
    const { messages = [], ...rest } = Array.isArray(update) ? Object.fromEntries(update) : Object(update);
    const sent = [goto ?? []].flat().filter((target) => typeof target !== "string");
    const others = [...(Object.keys(rest).length > 0 ? [rest] : []), ...sent];
    return [...[messages].flat(), ...others].flatMap(readToolValue);
  }
  if (isBlockList(value)) return readToolBlocks(value);
  // The model gets it as JSON text, by which the next request's history knows it.
  const json = typeof value === "string" ? undefined : jsonOf(value);
  return [{ ...readToolOutput(value), spellings: json === undefined ? undefined : [json] }];
}

/** LangChain writes a tool's data into its message as JSON, unless the tool has an artifact for that. */
export const isJsonText = (message: unknown) => Object(message).artifact == null;

function jsonOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value) ?? "";
  } catch {
    return undefined;
  }
}

const ROLES: Record<string, Message["role"]> = {
  system: "system",
  developer: "system",
  ai: "assistant",
  assistant: "assistant",
  tool: "tool",
  function: "tool",
};

/** A message with a notice for its content, and none of the fields that may repeat the content. It keeps its calls. */
export function withNotice(message: BaseMessage, content: string): BaseMessage {
  const { id, name } = message;
  if (ToolMessage.isInstance(message))
    return new ToolMessage({ id, name, content, tool_call_id: message.tool_call_id });
  if (!AIMessage.isInstance(message)) return new HumanMessage({ id, content });
  const carried = carriedIn(message);
  return new AIMessage({
    id,
    name,
    content,
    tool_calls: message.tool_calls,
    response_metadata: carried ? { [CARRIED]: carried } : undefined,
  });
}

export function readMessage(message: BaseMessage, toolNames?: ReadonlyMap<unknown, string>): Message {
  const source: MessageSource = {
    value: message,
    read: (value) => readParts(value as BaseMessage, toolNames),
    withNotice: (value, notice) => withNotice(value as BaseMessage, notice),
  };
  return {
    ...readParts(message, toolNames),
    author: message.name,
    source,
    id: message.id,
    carried: carriedIn(message),
  };
}

/** A message of an unknown kind is read as a user's. */
function readParts(message: BaseMessage, toolNames?: ReadonlyMap<unknown, string>): Message {
  const kind = message.type === "generic" ? String(Object(message).role) : message.type;
  const role = (Object.hasOwn(ROLES, kind) && ROLES[kind]) || "user";
  if (role === "tool") {
    const id = (message as ToolMessage).tool_call_id;
    const result: ToolResult = {
      id,
      tool: toolNames?.get(id) ?? message.name,
      contents: readToolValue(message),
      isError: (message as ToolMessage).status === "error",
      isJsonText: isJsonText(message),
    };
    return { role, texts: [], results: [result] };
  }
  if (role !== "assistant") return { role, texts: itemsOf(message.content) };
  // Its metadata stays with the app, apart from the Responses API's items. ChatOpenAI sends those in place of the content.
  const output = blocksOf(Object(message.response_metadata).output);
  const others = output.filter(({ type = "" }) => !TRANSLATED_ITEM.test(type));
  const { pieces, extras, calls, provider } = readReply({
    ...message,
    additional_kwargs: { ...message.additional_kwargs, ...(others.length > 0 && { tool_outputs: others }) },
    response_metadata: { output },
  });
  const shown = [...pieces.map(({ text }) => ({ text })), ...extras];
  const replayed = readExtras(output.filter(({ type }) => type === "message" || type === "reasoning"));
  const texts = [...shown, ...replayed.filter((item) => !shown.some(({ text }) => text.includes(item.text)))];
  return { role, texts, calls: [...provider.calls, ...calls], results: provider.results };
}

/** With `isSupplied`, these are the caller's own list, so a stop can say which one caused it. */
export function readMessages(messages: readonly BaseMessage[], isSupplied: boolean): Message[] {
  const toolNames = new Map<unknown, string>();
  return messages.flatMap((message, index) => {
    if (message.type === "remove") return [];
    const read = readMessage(message, toolNames);
    if (read.role === "user") read.madeUpBy = madeUpBy(message, messages[index - 1]);
    for (const { id, tool } of read.calls ?? []) toolNames.set(id, tool);
    return isSupplied ? { ...read, index } : read;
  });
}
