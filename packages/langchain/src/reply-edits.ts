// What masks, overrides and placeholders change in one reply. LangChain repeats a text or a call in several fields of
// a message, so each is replaced wherever it stands, and the gate then reads the result for anything left over.
import type { ToolCall } from "@fourgates/core/adapter";
import type { Channel } from "@fourgates/core/adapter/internal";
import { spread, withArguments, withChanges, withoutRespellings } from "@fourgates/core/adapter/internal";
import type { Piece } from "./read-blocks.ts";

/** A text as the model wrote it, and as it goes on. */
interface Edited extends Piece {
  edited?: string;
}

const CHANNELS: Channel[] = ["text", "reasoning"];

const written = (pieces: readonly Edited[]) => pieces.map(({ text }) => text).join("");
const edited = (pieces: readonly Edited[]) => pieces.map((piece) => piece.edited ?? piece.text).join("");

/** From each text to what takes its place: one by one, joined by block, and joined by channel. */
function changesIn(pieces: readonly Edited[], isEach: boolean): [string, string][] {
  const byBlock = new Map<string, Edited[]>();
  for (const piece of pieces) byBlock.get(piece.block)?.push(piece) ?? byBlock.set(piece.block, [piece]);
  const groups = [
    ...CHANNELS.map((channel) => pieces.filter((piece) => piece.channel === channel)),
    ...byBlock.values(),
    ...(isEach ? pieces.map((piece) => [piece]) : []),
  ];
  return groups
    .map((group): [string, string] => [written(group), edited(group)])
    .filter(([before, after]) => before !== after);
}

export class ReplyEdits {
  private readonly pieces: Edited[] = [];
  private readonly calls = new Map<ToolCall, ToolCall>();
  private hasEditedText = false;

  get hasEditedCalls(): boolean {
    return this.calls.size > 0;
  }

  /** Gives the piece's record, and the function by which a gate rewrites it. */
  track(piece: Piece): [Edited, (text: string) => undefined] {
    const record: Edited = { ...piece };
    this.pieces.push(record);
    const rewrite = (text: string) => {
      record.edited = (record.edited ?? "") + text;
      this.hasEditedText = true;
      return undefined;
    };
    return [record, rewrite];
  }

  /** Gives the call with these arguments. */
  setArguments(call: ToolCall, args: unknown): ToolCall {
    const changed = { ...call, arguments: args, spellings: [] };
    this.calls.set(call, changed);
    return changed;
  }

  /** A call of the model's as it now is. */
  callFor(call: ToolCall): ToolCall {
    return this.calls.get(call) ?? call;
  }

  /** A channel's text so far, as the model wrote it. */
  writtenIn(channel: Channel, block?: string): string {
    return written(
      this.pieces.filter((piece) => piece.channel === channel && (block ?? piece.block) === piece.block),
    );
  }

  /** A part of a stream, with the changes to its own pieces. */
  inPart<Part>(part: Part, own: readonly Edited[]): Part {
    return own.some((piece) => piece.edited !== undefined) ? replaced(part, changesIn(own, true)) : part;
  }

  /** A message, or a part that repeats the reply. `shown` is its text, which may be in other blocks than the stream's. */
  inWhole<Whole>(whole: Whole, shown: readonly Piece[] = []): Whole {
    if (!this.hasEditedText) return whole;
    const shares = CHANNELS.flatMap((channel) => {
      const [own, tracked] = [shown, this.pieces].map((all) =>
        all.filter((piece) => piece.channel === channel),
      ) as [Piece[], Edited[]];
      if (written(own) !== written(tracked)) return [];
      const isAlike =
        own.length === tracked.length && own.every(({ text }, index) => text === tracked[index]?.text);
      const texts = isAlike
        ? tracked.map((piece) => edited([piece]))
        : spread(
            own.map(({ text }) => text),
            edited(tracked),
          );
      return own.map((piece, index) => ({ ...piece, edited: texts[index] }));
    });
    return replaced(whole, [...changesIn(this.pieces, false), ...changesIn(shares, true)]);
  }

  inCalls<Whole>(whole: Whole): Whole {
    let result = whole;
    for (const [before, after] of this.calls)
      result = withArguments(result, before.tool, before.arguments, after.arguments);
    return result === whole ? whole : withoutRespellings(result);
  }
}

function replaced<T>(root: T, changes: [string, string][]): T {
  return changes.length === 0 ? root : withoutRespellings(withChanges(root, new Map(changes)));
}
