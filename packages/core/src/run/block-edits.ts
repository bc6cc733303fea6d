import { replaceIn } from "../adapter/replace.ts";
import { spread } from "../payload/edits.ts";
import { withArguments, withChanges, withoutRespellings } from "./write-back.ts";

/** A framework's own block of text. */
interface TextBlock {
  text?: unknown;
}

/** Collects what a gate changes in a reply, and writes that into the framework's own form of the whole reply. */
export class BlockEdits {
  private readonly texts = new Map<TextBlock, string>();
  private readonly calls = new Map<object, [tool: string, before: unknown, after: unknown]>();

  /** @internal */
  constructor(private readonly gate: { isRewritten: boolean }) {}

  /** Takes the next stretch of a block's new text, as an event's `rewrite` gets it. */
  addText(block: TextBlock, text: string): undefined {
    this.texts.set(block, (this.texts.get(block) ?? "") + text);
  }

  /** Takes all that a stream has released of these blocks, which its deltas didn't tell apart. */
  setTexts(blocks: readonly TextBlock[], released: string): void {
    const written = blocks.map(({ text }) => String(text));
    const shares = spread(written, released);
    for (const [index, block] of blocks.entries()) this.texts.set(block, shares[index] ?? "");
  }

  /** Takes a call's new arguments, as data or as JSON text. The last ones count. */
  setArguments(call: object, tool: string, before: unknown, after: unknown): void {
    this.calls.set(call, [tool, before, after]);
  }

  /** A copy with the changes wherever the reply repeats what has changed. */
  applyTo<T>(reply: T): T {
    const changes = new Map<unknown, unknown>();
    for (const [block, text] of this.texts)
      if (block.text !== text) changes.set(block.text, text).set(block, { ...block, text });
    // An empty field elsewhere is no copy of an empty block.
    changes.delete("");
    let edited = changes.size > 0 ? withChanges(reply, changes) : reply;
    // On Chat Completions a call may have a copy of itself inside it, which only a second pass reaches.
    for (const call of this.calls.values()) edited = withArguments(withArguments(edited, ...call), ...call);
    if (!this.gate.isRewritten) return edited;
    // The provider's stored copy, which an `itemId` refers to, has the reply as it was.
    return replaceIn(withoutRespellings(edited), (value, { key }) => (key === "itemId" ? undefined : value));
  }
}
