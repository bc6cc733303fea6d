import { readUnknown, type TextItem, type ToolCall, type ToolResult } from "@fourgates/core/adapter";
import type { AIMessageChunk, BaseMessage } from "@langchain/core/messages";
import { type Block, blocksOf, otherStrings, type Piece, readBlock } from "./read-blocks.ts";

/** All that an assistant's message shows, or one chunk of it. */
export interface ReadReply {
  pieces: Piece[];
  asides: TextItem[];
  calls: ToolCall[];
  /** What the provider ran itself. */
  providerCalls: ToolCall[];
  providerResults: ToolResult[];
  /** It has more than running text, so as a chunk it can be judged only once the reply is whole. */
  hasMore: boolean;
}

const CALL = /^(?:tool_use|tool_call|tool_call_chunk|invalid_tool_call|input_json_delta|function_?[cC]all)$/;
const PROVIDER_CALL = /^(?:server_tool_call|server_tool_call_chunk|server_tool_use|mcp_tool_use)$/;
const PROVIDER_RESULT = /tool(?:_call)?_result$/;
/** These repeat what the content or the calls have. */
const REPEATS = ["tool_calls", "parsed"];

const nameOf = (block: Block) =>
  String(block.name ?? block.type).replace(/_call$|_tool(?:_call)?_result$/, "");

function providerResult(block: Block): ToolResult {
  const id = block.toolCallId ?? block.tool_use_id ?? block.id;
  const value = block.type === "image_generation_call" ? { ...block, result: undefined } : block;
  return { id: id as string | undefined, tool: nameOf(block), contents: [{ value }] };
}

function readContent({ content }: BaseMessage, read: ReadReply): void {
  for (const block of blocksOf(content)) {
    const { type = "", id } = block;
    if (PROVIDER_CALL.test(type)) {
      read.providerCalls.push({
        id: id as string,
        tool: nameOf(block),
        arguments: block.args ?? block.input,
      });
    } else if (PROVIDER_RESULT.test(type)) read.providerResults.push(providerResult(block));
    else if (CALL.test(type)) {
      read.hasMore = true;
      const isListed = read.calls.some((call) => id === undefined || call.id === id);
      if (!isListed)
        read.calls.push({
          id: id as string,
          tool: nameOf(block),
          arguments: block.args ?? block.input ?? block,
        });
    } else {
      const { piece, other } = readBlock(block);
      if (piece) read.pieces.push(piece);
      if (other) read.asides.push(other);
    }
  }
}

/** Providers keep reasoning, refusals and transcripts here. */
function readExtras({ additional_kwargs: extras = {} }: BaseMessage, read: ReadReply): void {
  const hasReasoning = read.pieces.some(({ channel }) => channel === "reasoning");
  const thoughts: Piece[] = [];
  const think = (block: string, text: unknown) =>
    typeof text === "string" && thoughts.push({ channel: "reasoning", block, text });
  for (const [key, value] of Object.entries(extras)) {
    if (value == null || key.startsWith("__")) continue;
    if (REPEATS.includes(key)) read.hasMore = true;
    else if (key === "tool_outputs") read.providerResults.push(...blocksOf(value).map(providerResult));
    else if (typeof value === "string") {
      if (!read.pieces.some(({ text }) => text === value)) think(key, value);
    } else if (key === "audio") think(key, Object(value).transcript);
    else if (key === "reasoning" && !Array.isArray(value)) {
      if (!hasReasoning)
        for (const { text, index } of blocksOf(Object(value).summary)) think(`${key} ${index}`, text);
      read.asides.push(otherStrings(value, "summary"));
    } else read.asides.push(readUnknown(value));
  }
  read.pieces.unshift(...thoughts);
}

function readCalls(message: BaseMessage): ToolCall[] {
  const {
    tool_calls: valid = [],
    invalid_tool_calls: invalid = [],
    tool_call_chunks: chunks = [],
  } = message as AIMessageChunk;
  const raw = [
    ...chunks,
    ...(message.additional_kwargs?.tool_calls ?? []).map(({ id, function: called }) => ({
      id,
      args: called?.arguments,
    })),
  ];
  return [...valid, ...invalid].map(({ id, name = "", args }) => {
    const spellings = raw.flatMap((call) => (call.id === id && call.args ? call.args : []));
    return { id, tool: name, arguments: args, spellings: [...new Set(spellings)] };
  });
}

export function readReply(message: BaseMessage): ReadReply {
  const calls = readCalls(message);
  const read: ReadReply = {
    pieces: [],
    asides: [],
    calls,
    providerCalls: [],
    providerResults: [],
    hasMore: false,
  };
  readContent(message, read);
  readExtras(message, read);
  read.asides = read.asides.filter(({ text }) => text !== "");
  // The Responses API repeats the whole reply in the last chunk's metadata.
  read.hasMore ||=
    "output" in (message.response_metadata ?? {}) ||
    [
      read.asides,
      calls,
      read.providerCalls,
      read.providerResults,
      (message as AIMessageChunk).tool_call_chunks,
    ].some((list) => list !== undefined && list.length > 0);
  return read;
}
