import { readExtras } from "@fourgates/core/adapter";
import type { Extra } from "@fourgates/core/adapter/internal";
import type { Piece } from "./read-blocks.ts";
import type { Shown } from "./read-shown.ts";
import type { ReplyEdits } from "./reply-edits.ts";

/** A kind of part that a model streams. */
export interface PartForm<Part> {
  read(part: Part): Shown;
  /** Takes the parts that show calls, and gives in their places parts in which each call is whole, or nothing. */
  joinCalls(parts: readonly Part[]): (Part | undefined)[];
  /** It holds the provider's own JSON, which can't be rewritten. */
  isRaw?(part: Part): boolean;
}

interface Noted {
  own: Piece[];
  /** It repeats text that earlier parts have shown. */
  repeats: boolean;
  /** It waits for the end of the reply. */
  isHeld: boolean;
}

/** The parts of one stream on their way out, with the changes that their gate has made. */
export class EditedParts<Part> {
  private readonly noted = new Map<Part, Noted>();
  private readonly settled = new Map<Part, Part | undefined>();

  constructor(
    private readonly edits: ReplyEdits,
    private readonly form: PartForm<Part>,
  ) {}

  note(part: Part, noted: Noted): void {
    this.noted.set(part, noted);
  }

  /** Edits the parts that have waited for the end, and gives all that they then show. `shown` is the whole message's text. */
  settle(callParts: readonly Part[], shown: readonly Piece[], isRewritten: boolean): Extra[] {
    const { edits, form, settled } = this;
    for (const [part, { own, isHeld }] of this.noted) {
      if (!isHeld) continue;
      const isDropped = isRewritten && form.isRaw?.(part);
      settled.set(part, isDropped ? undefined : edits.inWhole(edits.inPart(part, own), shown));
    }
    if (edits.hasEditedCalls) {
      const kept = callParts.filter((part) => settled.get(part) !== undefined);
      const joined = form.joinCalls(kept.map((part) => settled.get(part) as Part));
      kept.forEach((part, index) => void settled.set(part, joined[index]));
      for (const [part, edited] of settled) settled.set(part, edits.inCalls(edited));
    }
    // The gate has read the parts as they came, and that counts unless a rule has rewritten something.
    return [...settled.values()].flatMap((part) => {
      const shows = isRewritten && part !== undefined ? form.read(part) : undefined;
      return shows ? [...(shows.echo ?? []), ...readExtras(shows.toolBlocks)] : [];
    });
  }

  release(parts: readonly Part[]): Part[] {
    return parts.flatMap((part) => {
      const { own = [], repeats } = this.noted.get(part) ?? {};
      this.noted.delete(part);
      if (this.settled.has(part)) return this.settled.get(part) ?? [];
      return [repeats ? this.edits.inWhole(part) : this.edits.inPart(part, own)];
    }) as Part[];
  }
}
