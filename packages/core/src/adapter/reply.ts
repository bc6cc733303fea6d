import type { Subject } from "../engine/subject.ts";
import type { TextItem } from "./items.ts";
import { TextPrint } from "./prints.ts";

export type Channel = "text" | "reasoning";

class Piece {
  text = "";
  readonly print = new TextPrint();

  add(delta: string, keepsText: boolean): void {
    if (keepsText) this.text += delta;
    this.print.add(delta);
  }
}

/** Blocks that a consumer sees both one by one and joined: a reply's text, or one stretch of its reasoning. */
interface Passage {
  joined: Piece;
  blocks: Map<unknown, Piece>;
}

const newPassage = (): Passage => ({ joined: new Piece(), blocks: new Map() });

function subjectOf({ joined, blocks }: Passage): Subject {
  return {
    value: joined.text,
    spellings: blocks.size > 1 ? [...blocks.values()].map(({ text }) => text) : undefined,
  };
}

/** All that a caller can see of one model reply, apart from its tool calls. */
export class Reply {
  /** False lets a stream's memory stay flat, when no rule and no sink needs the text at the end. */
  keepsText = true;
  length = 0;
  private readonly text = newPassage();
  private readonly thoughts: Passage[] = [];
  private readonly asides: TextItem[] = [];
  private current: Passage | undefined;

  add(channel: Channel, block: unknown, delta: string): void {
    if (delta === "") return;
    if (channel === "text") this.current = this.text;
    else if (!this.current || this.current === this.text) {
      this.current = newPassage();
      this.thoughts.push(this.current);
    }
    const { joined, blocks } = this.current;
    if (!blocks.has(block)) blocks.set(block, new Piece());
    blocks.get(block)?.add(delta, this.keepsText);
    joined.add(delta, this.keepsText);
    this.length += delta.length;
  }

  /** Adds something that is shown beside the text, such as a source or a file. */
  addAside(item: TextItem): void {
    this.asides.push(item);
  }

  /** The passage that was added to last, as far as it has come. */
  latestText(): string {
    return this.current?.joined.text ?? "";
  }

  textPrint(): string {
    return String(this.text.joined.print);
  }

  /** By these, a later prompt's texts are known to be this reply's. */
  prints(): string[] {
    const pieces = [this.text, ...this.thoughts].flatMap(({ joined, blocks }) => [
      joined,
      ...blocks.values(),
    ]);
    return pieces.map(({ print }) => String(print));
  }

  /** `known` holds the results of the rules that watched the text go by. They still read the asides. */
  subjects(isFinal: boolean, known?: Subject["known"]): Subject[] {
    const subjects = this.thoughts.map(
      (passage): Subject => ({ ...subjectOf(passage), standing: "interim", known }),
    );
    if (this.asides.length > 0) {
      const texts = this.asides.map(({ text }) => text);
      const unread = this.asides.flatMap((item) => item.unread ?? []);
      subjects.push({ value: texts.join("\n"), spellings: texts, unread, standing: "interim" });
    }
    if (isFinal) subjects.push({ ...subjectOf(this.text), known });
    else if (this.text.blocks.size > 0)
      subjects.push({ ...subjectOf(this.text), standing: "interim", known });
    // A reply that only calls tools costs money too.
    if (!isFinal) subjects.push({ value: "", standing: "usage" });
    return subjects;
  }
}
