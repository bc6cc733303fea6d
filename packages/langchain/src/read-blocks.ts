import { type Content, contentOf, readAttachment, readUnknown, type TextItem } from "@fourgates/core/adapter";
import type { Channel } from "@fourgates/core/adapter/internal";

/** A block of a message's content, in LangChain's standard form or in a provider's own. */
export interface Block {
  type?: string;
  [field: string]: unknown;
}

/** Text that a model wrote, which may go on in the next chunk. */
export interface Piece {
  channel: Channel;
  block: string;
  text: string;
}

const MEDIA =
  /^(?:input_)?(?:image|audio|video|file|document|media|text-plain)(?:_url)?$|^(?:inline|file)Data$/;
const TEXT_FIELDS: Record<string, [Channel, string]> = {
  text: ["text", "text"],
  text_delta: ["text", "text"],
  input_text: ["text", "text"],
  output_text: ["text", "text"],
  reasoning: ["reasoning", "reasoning"],
  thinking: ["reasoning", "thinking"],
};
/** Fields that name or sign a block, and show nothing. */
const BOOKKEEPING = new Set([
  "type",
  "index",
  "id",
  "phase",
  "signature",
  "encrypted_content",
  "cache_control",
]);

export const blocksOf = (content: unknown): Block[] =>
  [content ?? []]
    .flat()
    .map((block) => (typeof block === "string" ? { type: "text", text: block } : Object(block)));

/** All the strings of an object, apart from its bookkeeping. */
function otherStrings(holder: object): TextItem {
  return readUnknown(Object.entries(holder).flatMap(([key, value]) => (BOOKKEEPING.has(key) ? [] : [value])));
}

export const isMedia = ({ type = "" }: Block) => MEDIA.test(type);

export function readMedia(block: Block): TextItem {
  // OpenAI and Gemini nest the fields under the block's type, and Anthropic under `source`.
  const nested = block[block.type as string] ?? block.source;
  const fields: Block = { ...block, ...(typeof nested === "string" ? { url: nested } : Object(nested)) };
  const name =
    otherStrings([fields.filename, fields.title, fields.context, Object(fields.metadata).filename]).text ||
    undefined;
  const isText = fields.type === "text" || fields.type === "content" || fields.source_type === "text";
  if (isText || typeof fields.text === "string")
    return { ...readUnknown(fields.text ?? fields.data ?? fields.content), name, isAttached: true };
  const family = /image|audio|video/.exec(block.type as string)?.[0];
  const type = fields.mimeType ?? fields.mime_type ?? fields.media_type ?? (family && `${family}/*`);
  const mediaType = block.type === "text-plain" ? "text/plain" : (type as string | undefined);
  return {
    ...readAttachment(mediaType, fields.data ?? fields.file_data ?? fields.url ?? fields.fileUri),
    name,
  };
}

/** A block's running text, if it has any, and the rest of the block. */
export function pieceOf(block: Block): [Piece | undefined, Block] {
  const { type = "", index } = block;
  const [ofType, field = ""] = Object.hasOwn(TEXT_FIELDS, type) ? (TEXT_FIELDS[type] ?? []) : [];
  const { [field]: text, ...rest } = block;
  if (!ofType || typeof text !== "string") return [undefined, block];
  // ChatGoogle 0.2 gives a thought as text with a flag.
  const channel = block.thought === true ? "reasoning" : ofType;
  return [{ channel, block: `${channel} ${index}`, text }, rest];
}

/** The content of a user's or a tool's message. A block of an unknown kind is all its strings. */
export function itemsOf(content: unknown): TextItem[] {
  return blocksOf(content).flatMap((block) => {
    if (isMedia(block)) return [readMedia(block)];
    const [piece, rest] = pieceOf(block);
    const other = otherStrings(rest);
    return [
      ...(piece ? [{ text: piece.text }] : []),
      ...(other.text === "" ? [] : [{ ...other, isAttached: !piece }]),
    ];
  });
}

const ENCODED = /^(?:data:[^,]*,)?[\w+/=-]{1024}/;
const holdsMedia = (block: Block) =>
  isMedia(block) &&
  ["data", "url", "source", "fileId", block.type as string].some((field) => block[field] != null);
const holdsText = ({ type, text }: Block) => type === "text" && typeof text === "string";

/** Providers nest a block's data one level down at most. */
function withoutData(value: unknown, depth = 2): unknown {
  if (typeof value === "string") return ENCODED.test(value) && !/\s/.test(value) ? "" : value;
  if (depth === 0 || Object(value).constructor !== Object) return value;
  return Object.fromEntries(
    Object.entries(value as object).map(([key, field]) => [key, withoutData(field, depth - 1)]),
  );
}

/** A tool's rows may have a `type` without being content blocks, and providers send those on as JSON. */
export function readToolBlocks(content: unknown): Content[] {
  const blocks = blocksOf(content);
  if (blocks.every((block) => holdsText(block) && Object.keys(block).length === 2))
    return [contentOf(itemsOf(blocks))];
  const items = itemsOf(blocks.filter((block) => holdsText(block) || holdsMedia(block)));
  const value = blocks.map((block) => (holdsMedia(block) ? withoutData(block) : block));
  return [...(items.length > 0 ? [contentOf(items)] : []), { value }];
}
