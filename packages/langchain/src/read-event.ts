import { readExtras } from "@fourgates/core/adapter";
import type { Extra } from "@fourgates/core/adapter/internal";
import type { ChatModelStreamEvent } from "@langchain/core/language_models/event";
import type { Block } from "./read-blocks.ts";
import { NOTHING, readContent, type Shown } from "./read-shown.ts";
import { blocksForItem, isToolBlock, TRANSLATED_ITEM } from "./tool-blocks.ts";

const echoOf = (event: object): Shown => ({ ...NOTHING, echo: readExtras(event) });

/** The Responses API's own tools show only in these events, which hold the provider's raw JSON. */
function readProviderEvent(payload: unknown): Shown {
  const { type, item } = Object(payload);
  const isTool = type === "response.output_item.done" && !TRANSLATED_ITEM.test(item?.type);
  return {
    ...echoOf({ payload }),
    toolBlocks: isTool ? blocksForItem(Object(item)).filter(isToolBlock) : [],
  };
}

function readDelta(delta: Block, index: number): Shown {
  const { type = "" } = delta;
  if (type === "tool-call-delta") return readContent({ ...delta, index });
  if (type === "text-delta" || type === "reasoning-delta")
    return readContent({ ...delta, index, type: type.replace("-delta", "") });
  if (type !== "block-delta") return echoOf({ index, delta });
  const fields: Block = Object(delta.fields);
  // The arguments so far of a call through Anthropic's MCP connector.
  if (fields.type === "non_standard" && "args" in fields)
    return readContent({ ...fields, index, type: "mcp_tool_use" });
  // These fields replace earlier ones, so pieces of a text can't be joined to see whether they are safe.
  const shown = readContent({ ...fields, index });
  const mayBePieces = shown.pieces.length > 0 || shown.extras.some(({ path }) => path !== undefined);
  return mayBePieces ? echoOf({ index, delta }) : shown;
}

/** What an event of `streamEvents` version 3 shows. */
export function readEvent(event: ChatModelStreamEvent): Shown {
  switch (event.event) {
    case "provider":
      return readProviderEvent(event.payload);
    case "message-start":
    case "usage":
      return { ...NOTHING, extras: readExtras(event) };
    case "content-block-start":
      return readContent({ ...event.content, index: event.index });
    case "content-block-delta":
      return readDelta({ ...event.delta }, event.index);
    case "content-block-finish": {
      // It has the whole block again. The gate skips an extra that only repeats the reply's text.
      const { pieces, extras, toolBlocks } = readContent({ ...event.content, index: event.index });
      const whole = [...pieces.map(({ text }) => ({ text })), ...extras].map(
        ({ path: _, ...extra }: Extra) => extra,
      );
      return { pieces: [], extras: whole.filter(({ text }) => text !== ""), toolBlocks, wholeBlocks: pieces };
    }
    default:
      return echoOf(event);
  }
}
