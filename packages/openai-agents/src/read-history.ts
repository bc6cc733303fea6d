// A run's items as core's messages, given what the run knows of its agents and its caller's input.
import { isDeepStrictEqual } from "node:util";
import type { Message } from "@fourgates/core/adapter";
import { getTransferMessage, type Tool, user } from "@openai/agents";
import { readItem } from "./read-items.ts";
import { type AnyAgent, type Item, listOf } from "./shapes.ts";

export interface Known {
  /** All that a handoff can reach. */
  agents: ReadonlySet<AnyAgent>;
  input: unknown;
  tools: { offered: readonly Tool[] };
}

export function readInRun(item: Item, { agents, tools }: Known): Message {
  const message = readItem(item, tools.offered);
  const text = message.results?.[0]?.contents[0]?.value;
  // The SDK answers a handoff with the new agent's name, which is no tool's result.
  const isTransfer = text && [...agents].some((agent) => getTransferMessage(agent) === text);
  return isTransfer ? { ...message, results: [] } : message;
}

export const readHistory = (input: unknown, known: Known): Message[] =>
  (typeof input === "string" ? [user(input)] : listOf(input)).map((item) => readInRun(item, known));

const contentOf = ({ role, texts, calls, results }: Message) => [role, texts, calls, results];

/** The SDK copies the caller's items, and puts a session's before them, so their indexes are found by their content. */
export function withIndexes(messages: readonly Message[], known: Known): Message[] {
  const given = readHistory(known.input, known).map(contentOf);
  const fromLast = messages.toReversed().map((message) => {
    const index = given.findLastIndex((each) => isDeepStrictEqual(each, contentOf(message)));
    if (index < 0) return message;
    given.length = index;
    return { ...message, index };
  });
  return fromLast.reverse();
}
