// A model's reply as events for its gate, whole or streamed.
import type { Eventual } from "../../engine/eventual.ts";
import type { ReplyEvent } from "../../run/reply-events.ts";
import { readExtras, unparsedIn } from "../extras.ts";
import { readProviderOutput } from "../provider-tools.ts";
import { extrasBesideParts, extrasOf } from "./read-extras.ts";
import { type ReplyEdits, textIn } from "./reply-edits.ts";
import type { Part, WholeReply } from "./shapes.ts";

type Event = ReplyEvent<Part>;

/** A call whose arguments are still arriving. */
interface OpenCall {
  start: Part;
  input: string;
  /** The parts of a call that the provider runs. They wait here, so that the text after them can flow. */
  parts: Part[];
}

function readResult(part: Part): Event {
  const result = { id: part.toolCallId, tool: part.toolName, contents: [readProviderOutput(part.result)] };
  return { kind: "provider-result", result, part };
}

/** What the error of a client that couldn't parse a reply shows of it. */
export const readUnparsed = (error: unknown) => readExtras(unparsedIn(error));

export async function readWholeReply(whole: WholeReply, edits: ReplyEdits): Promise<Event[]> {
  const { content, structuredOutputText: structured } = whole;
  const events: Event[] = [];
  for (const part of content) {
    edits.noteSignature(part);
    if (part.type === "text" || part.type === "reasoning")
      events.push({ kind: part.type, block: part, text: part.text ?? "", rewrite: edits.textOf(part) });
    else if (part.type === "tool-result") events.push(readResult(part));
    else if (part.type === "tool-call")
      events.push({
        kind: part.providerExecuted ? "provider-call" : "call",
        call: await edits.readCall(part),
      });
  }
  if (structured !== undefined && structured !== textIn(content))
    events.push({ kind: "answer", block: whole, text: structured, rewrite: edits.textOf(whole) });
  return [
    ...events,
    { kind: "extras", extras: [...content.flatMap(extrasOf), ...extrasBesideParts(whole)] },
    // The caller can get the provider's own JSON too, which may have more than the client made parts of.
    { kind: "echo", extras: readExtras(whole.response?.body) },
    { kind: "echoable", value: [content, events.filter(({ kind }) => kind === "call")] },
  ];
}

export class StreamReader {
  /** The provider's `finish` part, once it has come. */
  finish: Part | undefined;
  private readonly open = new Map<string | undefined, OpenCall>();
  private readonly unfinished = new Set<OpenCall>();
  private hasRaw = false;
  private last: Part | undefined;

  constructor(private readonly edits: ReplyEdits) {}

  read(part: Part): Eventual<Event[]> {
    const { type } = part;
    // Most parts hold only the next piece of a block, whose id has been read.
    const isPlain =
      type === this.last?.type &&
      part.id === this.last.id &&
      "delta" in part &&
      Object.keys(part).length === 3;
    this.last = part;
    if (!isPlain) this.edits.noteSignature(part);
    if (type === "raw") {
      this.hasRaw = true;
      return [{ kind: "echo", extras: readExtras(part.rawValue), part }];
    }
    const events: Event[] = isPlain
      ? []
      : [{ kind: "extras", extras: type === "error" ? readUnparsed(part.error) : extrasOf(part) }];
    if (this.hasRaw && !type.endsWith("-delta")) events.push({ kind: "echoable", value: part });
    if (type === "tool-call") return this.readCall(part).then((more) => [...events, ...more]);
    if (!isPlain && this.edits.holdsUp(part)) events.push({ kind: "other", untilEnd: true });
    const own = this.readOwn(part);
    return own ? [...events, own] : events;
  }

  /** Arguments that were cut off make no call, but they are shown. */
  readCutOff(): Promise<Event[]> {
    const read = async ({ start, input }: OpenCall): Promise<Event> => ({
      kind: "call",
      call: await this.edits.readCall({ ...start, toolCallId: start.id, input }),
      isCutOff: true,
    });
    return Promise.all([...this.unfinished].map(read));
  }

  private readOwn(part: Part): Event | undefined {
    const { type, id: block } = part;
    const channel = type.startsWith("text") ? "text" : "reasoning";
    if (type === "text-delta" || type === "reasoning-delta") {
      const rewrite = (delta: string) => ({ ...part, delta });
      // Metadata belongs to its own delta, so only a rewrite splits such a part, and it is never joined.
      const withText = part.providerMetadata ? undefined : rewrite;
      return { kind: channel, block, text: part.delta ?? "", part, withText, rewrite };
    }
    if (type === "text-end" || type === "reasoning-end") return { kind: "block-end", channel, block, part };
    if (type === "tool-result") return readResult(part);
    if (type.startsWith("tool-input-")) {
      const opened = this.openCall(part);
      opened.input += part.delta ?? "";
      if (opened.start.providerExecuted) return void opened.parts.push(part);
    }
    if (type === "finish") this.finish = part;
    return type.startsWith("tool-")
      ? { kind: "call", part }
      : { kind: "other", part, untilEnd: type === "finish" };
  }

  private async readCall(part: Part): Promise<Event[]> {
    const opened = this.open.get(part.toolCallId);
    this.open.delete(part.toolCallId);
    // A call that started under another name has shown that name too, so it is judged under both.
    if (opened && (opened.start.toolName ?? part.toolName) === part.toolName) this.unfinished.delete(opened);
    const call = await this.edits.readCall(part, opened?.input);
    return [
      { kind: "echoable", value: this.hasRaw && call },
      ...(opened?.parts ?? []).map(
        (piece): Event => ({ kind: part.providerExecuted ? "other" : "call", part: piece }),
      ),
      { kind: part.providerExecuted ? "provider-call" : "call", call, part },
    ];
  }

  private openCall(part: Part): OpenCall {
    let opened = part.type === "tool-input-start" ? undefined : this.open.get(part.id);
    if (!opened) {
      opened = { start: part, input: "", parts: [] };
      this.open.set(part.id, opened);
      if (part.type !== "tool-input-end") this.unfinished.add(opened);
    }
    return opened;
  }
}
