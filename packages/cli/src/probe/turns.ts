// A case's turns in the shapes of the adapter kit.
import { type Message, readToolOutput, type ToolCall, type ToolResult } from "@fourgates/core/adapter";
import type { ReadCase, Turn } from "../cases/case.ts";

export const textOf = (turn: Turn) =>
  turn.role !== "tool"
    ? turn.text
    : typeof turn.result === "string"
      ? turn.result
      : JSON.stringify(turn.result);

/** Parts a history into what the app supplies, which ends with the user's last message, and what the run then does. */
export function splitHistory({ history = [], gate, text }: ReadCase): { supplied: Turn[]; live: Turn[] } {
  if (gate === "input") return { supplied: [...history, { role: "user", text }], live: [] };
  const end = history.findLastIndex(({ role }) => role === "user" || role === "system") + 1;
  return { supplied: history.slice(0, end), live: history.slice(end) };
}

/** Its framework can pause, so an ask is an ask, and not a stop for want of someone to answer it. */
export function callOf(id: string, tool: string, args: unknown): ToolCall {
  return {
    id,
    tool,
    arguments: args,
    spellings: [JSON.stringify(args)],
    runBy: "pausing",
    rewrite: async (rewritten) => callOf(id, tool, rewritten),
  };
}

export function resultOf(id: string, tool: string | undefined, value: unknown): ToolResult {
  const read = (output: unknown) => [readToolOutput(output)];
  return { id, tool, contents: read(value), source: { value, read }, isJsonText: true };
}

/** A message that a rule can rewrite. Core finds what to rewrite in `fields` by the names that frameworks use. */
function writable<Fields extends object>(fields: Fields, read: (fields: Fields) => Message): Message {
  const withNotice = (value: unknown, notice: string, result: unknown) => ({
    ...(value as Fields),
    [result ? "result" : "text"]: notice,
  });
  return { ...read(fields), source: { value: fields, read: (value) => read(value as Fields), withNotice } };
}

export function messagesOf(turn: Turn, id: string): Message[] {
  if (turn.role !== "tool")
    return [writable({ text: turn.text }, ({ text }) => ({ role: turn.role, texts: [{ text }] }))];
  const { tool } = turn;
  return [
    writable({ name: tool, args: turn.arguments ?? {} }, ({ args }) => ({
      role: "assistant",
      texts: [],
      calls: [callOf(id, tool, args)],
    })),
    writable({ result: turn.result }, ({ result }) => ({
      role: "tool",
      texts: [],
      results: [resultOf(id, tool, result)],
    })),
  ];
}
