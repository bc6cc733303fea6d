import { fitsSchema } from "../adapter/fits-schema.ts";
import { isSignedReasoning } from "../adapter/replace.ts";
import { checkOf } from "../checks/rule-types.ts";
import { tokenOf } from "../engine/rewrite.ts";
import { refill, type Subject } from "../engine/subject.ts";
import type { Rule } from "../model/rule.ts";
import { spread } from "../payload/edits.ts";
import { rewrites } from "./carry-on.ts";
import { type Channel, Reply, type Stretch } from "./reply.ts";
import type { ReplyEnding, ReplyEvent, TextEvent } from "./reply-events.ts";
import { type ChainGate, ScannerChain } from "./scanner-chain.ts";
import type { RunState } from "./state.ts";
import { spansIn } from "./stream-mask.ts";
import { parsed } from "./write-back.ts";

const fitsAnswer = async (text: string, { fits, schema }: ReplyEnding<unknown>) =>
  (await fits?.(text)) !== false && (!schema || fitsSchema(schema, parsed(text)));

/** Whether this text may take the place of one of a reply's texts. */
async function fitsIn({ channel }: Stretch, { kind }: Subject, text: string, ending: ReplyEnding<unknown>) {
  if (channel === "reasoning" && (ending.isSigned || ending.blocks?.some(isSignedReasoning))) return false;
  return kind !== undefined || fitsAnswer(text, ending);
}

/** A reply's texts for the output gate. A shadow rule can try a rewrite on them, though no rule may make one. */
export function textsOf(reply: Reply, isFinal: boolean, ending: ReplyEnding<unknown>) {
  const texts = reply.textSubjects(isFinal);
  for (const { stretch, subject } of texts)
    subject.detach = (copy) => {
      copy.write = async (value) =>
        (await fitsIn(stretch, copy, String(value), ending)) && refill(copy, { value });
    };
  return texts;
}

/** A text event that knows its stretch. The copies that a stream makes of it do too. */
type Placed<Part> = ReplyEvent<Part> & { stretch?: Stretch };

interface StreamingGate extends ChainGate {
  /** A text has turned out to have several blocks, which a consumer also sees one by one. It gets the first so far. */
  watchBlocks(channel: Channel, block: unknown, released: string): void;
}

/**
 * Applies masks and overrides to one reply, ahead of the rest of its gate. Scanners mask the text as it streams, one
 * after another in the rules' order. At the end all rules judge the text as the model wrote it, and what they make
 * of it has to begin with what was released.
 */
export class ReplyRewriter<Part> {
  /** The reply as the model wrote it. */
  readonly written = new Reply();
  hasRewritten = false;
  private readonly released = new Map<Stretch | undefined, string>();
  private readonly rewritten = new Map<Stretch | undefined, string>();
  /** Undefined while nothing is released before the end. */
  private stream:
    | { text: ScannerChain<Part>; reasoning?: ScannerChain<Part>; gate: StreamingGate }
    | undefined;
  /** Set once all further events wait for the end. */
  private held: Placed<Part>[] | undefined = [];
  private areBlocksWatched = false;

  constructor(private readonly run: RunState) {}

  /** Lets the reply flow, if every rule that rewrites can do so piece by piece, and says whether they can. */
  startStreaming(gate: StreamingGate): boolean {
    const { run } = this;
    if (!run.rulesAt("output").every((rule) => !rewrites(rule, run.ledger) || this.masksStreams(rule)))
      return false;
    this.stream = { text: new ScannerChain("text", run, gate), gate };
    this.held = undefined;
    return true;
  }

  /** Gives the events that may go on. */
  push(events: readonly ReplyEvent<Part>[]): readonly ReplyEvent<Part>[] {
    const coming: Placed<Part>[] = [];
    for (const event of events) this.pastReasoning(this.place(event), coming);
    const going: readonly Placed<Part>[] = this.stream?.text.push(coming) ?? [];
    for (const event of going) {
      if ("text" in event)
        this.released.set(event.stretch, (this.released.get(event.stretch) ?? "") + event.text);
    }
    return going;
  }

  /** Takes the last events. */
  end(events: readonly ReplyEvent<Part>[]): void {
    const { text, reasoning } = this.stream ?? {};
    const last = events.map((event) => this.place(event));
    this.held = [text?.drain(), this.held, reasoning?.drain(), last].flatMap((each) => each ?? []);
  }

  /** The reply's texts for the output gate, which may rewrite them. */
  subjects(isFinal: boolean, ending: ReplyEnding<Part>): Subject[] {
    return textsOf(this.written, isFinal, ending).map(({ stretch, subject }) => {
      const write = async (value: unknown) => {
        const text = String(value);
        if (!(await fitsIn(stretch, subject, text, ending))) return false;
        this.rewritten.set(stretch, text);
        this.hasRewritten = true;
        const blocks = this.areBlocksWatched ? [] : spread(subject.spellings ?? [], text);
        return refill(subject, { value: text, spellings: blocks });
      };
      const chain = stretch.channel === "text" ? this.stream?.text : undefined;
      return Object.assign(subject, { write, foundEarlier: (rule: Rule) => chain?.maskedBy(rule) });
    });
  }

  /** The rest of the events, as the output gate has left their text. Undefined if that differs from what was released. */
  finish(): ReplyEvent<Part>[] | undefined {
    const held = this.held ?? [];
    const edited = new Map<ReplyEvent<Part>, string>();
    for (const stretch of new Set([...this.released.keys(), ...this.rewritten.keys()])) {
      const whole = this.rewritten.get(stretch) ?? stretch?.joined.text ?? "";
      const released = this.released.get(stretch) ?? "";
      const pieces = held.filter(
        (event): event is TextEvent<Part> => "text" in event && event.stretch === stretch,
      );
      const rest = whole.slice(released.length);
      if (!whole.startsWith(released) || (pieces.length === 0 && rest !== "")) return undefined;
      if (pieces.map(({ text }) => text).join("") !== rest) shareOut(rest, pieces, edited);
    }
    return held.map((event) => {
      const text = edited.get(event);
      return text === undefined ? event : { ...event, text, isEdited: true };
    });
  }

  /** A masked stream is scanned again, so a token that its own rule finds would stop it. */
  private masksStreams(rule: Rule): boolean {
    const { stream, covers = [] } = checkOf(rule);
    if (rule.action !== "mask") return false;
    if (rule.find) return this.run.streamModeOf(rule) !== "hold";
    if (!stream) return false;
    const tokens = [...covers, rule.name].map((kind) => tokenOf(rule)({ kind, start: 0, end: 0 }));
    try {
      return spansIn([...new Set(tokens)].join(" "), rule, this.run.ledger).length === 0;
    } catch {
      return false;
    }
  }

  private place(event: ReplyEvent<Part>): Placed<Part> {
    if (!("text" in event) || event.text === "") return event;
    const stretch = this.written.add(event.kind, event.block, event.text);
    if (stretch.blocks.size > 1 && this.stream && !this.areBlocksWatched) {
      const [first] = stretch.blocks.keys();
      this.stream.gate.watchBlocks(stretch.channel, first, this.released.get(stretch) ?? "");
      this.areBlocksWatched = true;
    }
    // A mask by `find` reads only the joined text while it streams, and a block alone may show more.
    if (stretch.blocks.size > 1 && this.stream?.text.hasFinders) this.held ??= [];
    return { ...event, stretch };
  }

  /** Whether reasoning is signed shows only at its end. So from the first mask in it, everything is held. */
  private pastReasoning(event: Placed<Part>, going: Placed<Part>[]): void {
    const { stream } = this;
    if (stream?.reasoning && event.stretch && event.kind !== "reasoning") {
      const rest = stream.reasoning.push([], true);
      const undecided = stream.reasoning.drain();
      if (stream.reasoning.hasMasked || undecided.length > 0) this.held ??= [];
      for (const each of [...rest, ...undecided]) (this.held ?? going).push(each);
      stream.reasoning = undefined;
    }
    if (stream && event.stretch && event.kind === "reasoning")
      stream.reasoning ??= new ScannerChain("reasoning", this.run, stream.gate);
    const passed = stream?.reasoning?.push([event]) ?? [event];
    if (event.kind === "answer" || stream?.reasoning?.hasMasked) this.held ??= [];
    for (const each of passed) (this.held ?? going).push(each);
  }
}

/** Gives each block's share of a text to its first piece. */
function shareOut<Part>(
  text: string,
  pieces: readonly TextEvent<Part>[],
  edited: Map<ReplyEvent<Part>, string>,
): void {
  const blocks: { first: TextEvent<Part>; text: string }[] = [];
  for (const piece of pieces) {
    const last = blocks.at(-1);
    if (last && last.first.block === piece.block) last.text += piece.text;
    else blocks.push({ first: piece, text: piece.text });
    edited.set(piece, "");
  }
  const shares = spread(
    blocks.map((block) => block.text),
    text,
  );
  blocks.forEach(({ first }, index) => void edited.set(first, shares[index] as string));
}
