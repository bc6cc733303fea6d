import {
  type Message,
  type ReplyEvent,
  readExtras,
  readUnknown,
  type ToolCall,
} from "@fourgates/core/adapter";
import type { Call, ChatMessage, Part } from "./agent.ts";

export function readCall({ id, function: { name, arguments: json } }: Call): ToolCall {
  const call = { id, tool: name, spellings: [json], runBy: "guarded" as const };
  try {
    return { ...call, arguments: JSON.parse(json) };
  } catch {
    return { ...call, arguments: json };
  }
}

export function readMessages(messages: ChatMessage[]): Message[] {
  const toolNames = new Map<string, string>();
  return messages.map((message) => {
    if (message.role === "tool") {
      const { tool_call_id: id, content: value } = message;
      const result = { id, tool: toolNames.get(id), contents: [{ value }], isJsonText: true };
      return { role: "tool", texts: [], results: [result] };
    }
    const calls = (message.role === "assistant" && message.tool_calls) || [];
    for (const call of calls) toolNames.set(call.id, call.function.name);
    // A role that we don't know is judged as the user's.
    const role = message.role === "assistant" || message.role === "system" ? message.role : "user";
    return { role, texts: [readUnknown(message.content)], calls: calls.map(readCall) };
  });
}

export function readPart(part: Part): ReplyEvent<Part>[] {
  if ("text" in part)
    return [{ kind: "text", block: 0, text: part.text, part, withText: (text) => ({ text }) }];
  if (!("call" in part)) return [{ kind: "other", part, untilEnd: true }];
  // The caller sees a call's id too, so an id that looks like text is judged.
  return [
    { kind: "extras", extras: readExtras({ id: part.call.id }) },
    { kind: "call", call: readCall(part.call), part },
  ];
}

export function readUsage(part: Part) {
  if (!("model" in part)) return [];
  const {
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    prompt_tokens_details,
  } = part.usage ?? {};
  return [
    { model: part.model, inputTokens, outputTokens, cachedInputTokens: prompt_tokens_details?.cached_tokens },
  ];
}
