import {
  orThrow,
  type ReplyEvent,
  type ReplyGate,
  type Restoring,
  type Run,
  readExtras,
  type Site,
  type ToolCall,
  type Usage,
} from "@fourgates/core/adapter";
import { type Extra, isSignedReasoning } from "@fourgates/core/adapter/internal";
import type { BaseMessage } from "@langchain/core/messages";
import { callEvent, textOf } from "./call-event.ts";
import { EditedParts, type PartForm } from "./edited-parts.ts";
import { fitsSchema, type OfferedTools } from "./offered-tools.ts";
import { blocksOf, type Piece } from "./read-blocks.ts";
import { type ReadReply, readReply } from "./read-reply.ts";
import type { Shown } from "./read-shown.ts";
import { ReplyEdits } from "./reply-edits.ts";
import { ToolBlocks } from "./tool-blocks.ts";

/** One request to a model, and where its reply is judged. */
export interface Request {
  run: Run;
  site: Site;
  offered: OfferedTools;
  restoring?: Restoring;
  isOnlyWatched?: boolean;
}

export interface Ending {
  /** The whole message, or at least the caller's calls, and the metadata that listeners get beside it. */
  message?: BaseMessage;
  generationInfo?: object;
  usage?: Usage;
  hasFailed?: boolean;
}

const providerEvents = ({ calls, results }: ReadReply["provider"]): ReplyEvent<never>[] => [
  ...calls.map((call) => ({ kind: "provider-call", call }) as const),
  ...results.map((result) => ({ kind: "provider-result", result }) as const),
  { kind: "echoable", value: calls },
];

/** The text of a whole message, under paths that keep it apart from what was streamed. */
function echoOf({ pieces, extras }: ReadReply): Extra[] {
  let stretch = 0;
  const running = pieces.map(({ channel, text }, index) => {
    if (channel !== pieces[index - 1]?.channel) stretch++;
    return { text, path: `stretch ${stretch}` };
  });
  return [...running, ...extras];
}

/**
 * Turns one reply into events for its gate. A part is never split, since LangChain repeats its text in
 * several fields: it goes on once all that it shows is safe.
 */
export class Reply<Part = never> {
  /** The parts so far that show calls for the caller to run. */
  readonly callParts: Part[] = [];
  /** The whole message as it has passed, once `end` has had one. */
  message: BaseMessage | undefined;
  private readonly gate: ReplyGate<Part>;
  private readonly tools = new ToolBlocks();
  /** Undefined if nothing can change this reply. */
  private readonly edits: ReplyEdits | undefined;
  private readonly parts: EditedParts<Part> | undefined;
  /** While the provider's own call is arriving, its parts and those behind it wait here to enter the gate. */
  private readonly waiting: ReplyEvent<Part>[] = [];
  private isStreamed = false;
  private isSigned = false;

  constructor(
    private readonly request: Request,
    form?: PartForm<Part>,
  ) {
    const { run, site, restoring, offered, isOnlyWatched } = request;
    this.gate = run.reply(site, {
      restoring,
      isJson: restoring && offered.textFormat !== undefined,
      isOnlyWatched,
    });
    this.edits = this.gate.mayChange ? new ReplyEdits() : undefined;
    this.parts = this.edits && form && new EditedParts(this.edits, form);
  }

  /** Whether the model has streamed just this text. */
  hasStreamed(text: string): boolean {
    return this.edits ? this.edits.writtenIn("text") === text : this.gate.isText(text);
  }

  /** Takes a part of a stream, and gives the parts that may go on now. */
  async take(part: Part, { pieces, extras, toolBlocks, echo, wholeBlocks = [] }: Shown): Promise<Part[]> {
    const { tools, waiting, edits } = this;
    const callBlocks = tools.add(toolBlocks);
    if (callBlocks.length > 0) this.callParts.push(part);
    const isHeld = echo !== undefined || callBlocks.length > 0;
    const own: Piece[] = [];
    // The gate can't tell that such a block only repeats a text which it has rewritten.
    const repeats = wholeBlocks.flatMap(({ channel, block, text }) =>
      edits?.writtenIn(channel, block) === text ? text : [],
    );
    const events: ReplyEvent<Part>[] = [
      ...pieces.map((piece) => this.textEvent(piece, piece.block, own)),
      {
        kind: "extras",
        extras: repeats.length > 0 ? extras.filter(({ text }) => !repeats.includes(text)) : extras,
      },
      isHeld
        ? { kind: "echo", part, extras: [...(echo ?? []), ...readExtras(callBlocks)] }
        : { kind: "other", part, showsText: pieces.length > 0 },
    ];
    this.parts?.note(part, { own, isHeld, repeats: repeats.length > 0 });
    this.noteSignature(part);
    this.isStreamed = true;
    const providers = toolBlocks.filter((block) => !callBlocks.includes(block));
    if (providers.length === 0 && waiting.length === 0)
      return this.release(await orThrow(this.gate.push(events)));
    waiting.push({ kind: "echoable", value: providers }, ...events);
    const isWhole = tools.hasResult || (providers.length === 0 && pieces.some(({ text }) => text !== ""));
    return this.release(await orThrow(this.gate.push(isWhole ? this.takeWaiting() : [])));
  }

  get verdicts(): ReplyGate<Part>["verdicts"] {
    return this.gate.verdicts;
  }

  /** Gives the parts that a verdict has let go since the last part came. */
  async takeJudged(): Promise<Part[]> {
    return this.release(await orThrow(this.gate.push([])));
  }

  /** Judges the whole reply, and gives the parts that were still waiting. */
  async end({ message, generationInfo, usage, hasFailed }: Ending): Promise<Part[]> {
    const { run, offered } = this.request;
    const { edits, gate } = this;
    const streamed = this.takeWaiting();
    let read = readReply(message ?? {}, generationInfo, this.tools);
    const { pieces, calls, provider } = read;
    this.noteSignature(message);
    const events: ReplyEvent<Part>[] = [
      ...streamed,
      ...providerEvents(provider),
      // If nothing was streamed, each of the message's pieces is a block of its own.
      ...(this.isStreamed ? [] : pieces.map((piece) => this.textEvent(piece, piece))),
      ...(await Promise.all(
        calls.map((call) => callEvent(call, { ...this.request, edits, message, siblings: calls })),
      )),
    ];
    const afterRewrites = () => {
      const ofParts = this.parts?.settle(this.callParts, pieces, gate.isRewritten) ?? [];
      this.message = edits ? edits.inCalls(edits.inWhole(message, pieces)) : message;
      if (this.message !== message) read = readReply(this.message ?? {}, edits?.inWhole(generationInfo));
      return [{ kind: "echo", extras: ofParts } as const, ...this.besideText(read, calls)];
    };
    const fits = (text: string) => {
      const answer = calls.find(({ tool }) => offered.isAnswer(tool));
      if (answer) return offered.fits(answer.tool, JSON.parse(text));
      return !offered.textFormat || fitsSchema(offered.textFormat.schema, JSON.parse(text));
    };
    const { isSigned } = this;
    const parts = await orThrow(
      gate.end({ events, afterRewrites, isSigned, fits, usage: usage && [usage], hasFailed }),
    );
    // The next request has the calls as the message has them, not as a schema parsed them.
    run.notePassed({ calls: read.calls });
    return this.release(parts);
  }

  /** What the whole message shows beside its text and its calls. It may have more than was streamed. */
  private besideText(read: ReadReply, written: readonly ToolCall[]): ReplyEvent<Part>[] {
    const { callBlocks, toolBlocks, echo = [] } = read;
    const again = [...(this.isStreamed ? echoOf(read) : []), ...echo, ...readExtras(callBlocks)];
    const passed = written.map((call) => this.edits?.callFor(call) ?? call);
    return [
      { kind: "extras", extras: this.isStreamed ? [] : read.extras },
      {
        kind: "echo",
        extras: again.map((extra) => ({ ...extra, path: extra.path && `whole ${extra.path}` })),
      },
      // What the tool gates have read, in each form in which the message may repeat it.
      {
        kind: "echoable",
        value: passed.map((call) => [call.tool, call.arguments, textOf(call), call.spellings]),
      },
      { kind: "echoable", value: toolBlocks.filter((block) => !callBlocks.includes(block)) },
    ];
  }

  private textEvent(piece: Piece, block: unknown, own?: Piece[]): ReplyEvent<Part> {
    const [record = piece, rewrite] = this.edits?.track(piece) ?? [];
    own?.push(record);
    return { kind: piece.channel, block, text: piece.text, rewrite };
  }

  private noteSignature(shown: unknown): void {
    if (!this.edits || this.isSigned) return;
    const { message = shown, delta } = Object(shown);
    const { content, additional_kwargs: fields } = Object(message);
    const blocks = [...blocksOf(content), delta, Object(delta).fields, Object(fields).reasoning];
    this.isSigned = blocks.some(isSignedReasoning);
  }

  private release(parts: Part[]): Part[] {
    return this.parts?.release(parts) ?? parts;
  }

  private takeWaiting(): ReplyEvent<Part>[] {
    return [...providerEvents(this.tools.takeProviders()), ...this.waiting.splice(0)];
  }
}

/** Judges a message that no guarded model gave, unless all that it shows has passed. It gives the message to go on with. */
export async function judgeUnlessPassed(request: Request, message: BaseMessage): Promise<BaseMessage> {
  const { pieces, extras, calls, provider } = readReply(message);
  const texts = [...pieces, ...extras].map((item) => ({ ...item, path: undefined }));
  if (request.run.hasPassed({ extras: texts, calls: [...provider.calls, ...calls] })) return message;
  return judgeWhole(request, { message });
}

export async function judgeWhole(request: Request, ending: Ending): Promise<BaseMessage> {
  const reply = new Reply(request);
  await reply.end(ending);
  return reply.message as BaseMessage;
}
