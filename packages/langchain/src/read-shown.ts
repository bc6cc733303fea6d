import { readExtras } from "@fourgates/core/adapter";
import type { Extra } from "@fourgates/core/adapter/internal";
import type { AIMessageChunk, BaseMessage } from "@langchain/core/messages";
import { CARRIED } from "./carried.ts";
import { type Block, blocksOf, isMedia, type Piece, pieceOf, readMedia } from "./read-blocks.ts";
import { blocksForItem, isToolBlock } from "./tool-blocks.ts";

/** All that a model's message shows, or one chunk or event of it. */
export interface Shown {
  pieces: Piece[];
  extras: Extra[];
  /** Calls, pieces of calls and results, whoever runs the tool. */
  toolBlocks: Block[];
  /** Set if it repeats the reply in another form. It then waits for the end, when what is new in it is judged. */
  echo?: Extra[];
  /** Whole blocks, whose pieces earlier parts may have shown. They are among the extras too. */
  wholeBlocks?: Piece[];
}

export const NOTHING: Shown = { pieces: [], extras: [], toolBlocks: [] };

/** Gemini's parts have no `type`, and LangChain adds one only to those that it knows. */
const GEMINI_PARTS = ["inlineData", "fileData", "toolCall", "toolResponse"];

function unwrapped(block: Block): Block {
  if (block.type === undefined) return { ...block, type: GEMINI_PARTS.find((key) => key in block) };
  if (block.type !== "non_standard" || Object(block.value).type === undefined) return block;
  const { value, ...beside } = block;
  return { ...beside, ...Object(value) };
}

export function readContent(content: unknown): Shown {
  const shown: Shown = { pieces: [], extras: [], toolBlocks: [] };
  for (const block of blocksOf(content).map(unwrapped)) {
    const [piece, rest] = pieceOf(block);
    if (piece) shown.pieces.push(piece);
    if (isMedia(block)) shown.extras.push(readMedia(block));
    if (isToolBlock(block)) shown.toolBlocks.push(block);
    // A summary of earlier turns comes in one piece, as a source does.
    else shown.extras.push(...readExtras(block.type === "compaction" ? { source: rest } : rest));
  }
  return shown;
}

/** Running text that providers keep beside a message's content. */
function thoughtsIn(fields: Record<string, unknown>, content: readonly Piece[]): Piece[] {
  const { reasoning, reasoning_content, refusal, audio } = fields;
  const hasReasoning = content.some(({ channel }) => channel === "reasoning");
  const summary = hasReasoning ? [] : blocksOf(Object(reasoning).summary);
  return [
    ...Object.entries({ reasoning, reasoning_content, refusal, audio: Object(audio).transcript }),
    ...summary.map(({ index, text }) => [`summary ${index}`, text]),
  ].flatMap(([block, text]) =>
    typeof text === "string" && !content.some((piece) => piece.text === text)
      ? { channel: "reasoning", block: String(block), text }
      : [],
  );
}

/** Blocks for the calls that a message lists beside its content. */
function listedCalls(message: Partial<AIMessageChunk>): Block[] {
  const { tool_call_chunks: chunks = [], tool_calls: valid = [], invalid_tool_calls: invalid = [] } = message;
  // A chunk's other two lists are made from the first.
  if (chunks.length > 0) return chunks.map((chunk) => ({ ...chunk, type: "tool_call_chunk" }));
  return [...valid, ...invalid].map((call) => ({ ...call, error: undefined, type: "tool_call" }));
}

/** A chunk of ChatGoogle 0.2 has the parts of Gemini's own tools only beside its content. This moves them out. */
function takeToolParts(fields: Record<string, unknown>): Block[] {
  const { toolCall, toolResponse, ...rest } = Object(fields.originalTextContentBlock);
  if (toolCall || toolResponse) fields.originalTextContentBlock = rest;
  return [...(toolCall ? [{ toolCall }] : []), ...(toolResponse ? [{ toolResponse }] : [])];
}

/** `generationInfo` is metadata that a listener gets beside the message. */
export function readShown(message: Partial<BaseMessage>, generationInfo?: object): Shown {
  const content = readContent(message.content);
  const { tool_calls, parsed, __raw_response, tool_outputs, ...fields } = Object(message.additional_kwargs);
  const items = readContent([...blocksOf(tool_outputs).flatMap(blocksForItem), ...takeToolParts(fields)]);
  // The Responses API repeats the whole reply as `output`.
  const { output, [CARRIED]: _, ...metadata } = { ...generationInfo, ...Object(message.response_metadata) };
  const { id, role } = Object(message);
  const pieces = [...thoughtsIn(fields, content.pieces), ...content.pieces];
  const isNew = ({ text }: Extra) => !pieces.some((piece) => piece.text.includes(text));
  const repeats = [tool_calls, parsed, __raw_response, output];
  return {
    pieces,
    extras: [
      ...content.extras,
      ...items.extras,
      ...readExtras(fields).filter(isNew),
      ...readExtras({ id, role, metadata }),
    ],
    toolBlocks: [
      ...(content.toolBlocks.length > 0 ? content.toolBlocks : listedCalls(message as AIMessageChunk)),
      ...items.toolBlocks,
    ],
    echo: repeats.some((repeat) => repeat != null) ? readExtras(repeats) : undefined,
  };
}
