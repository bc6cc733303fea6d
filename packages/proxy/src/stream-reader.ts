import { orThrow, type ReplyEvent, type ReplyGate, snapshot } from "@fourgates/core/adapter";
import type { Extra } from "@fourgates/core/adapter/internal";
import type { AgentRun } from "./agent-run.ts";
import { HeldToolChunks, type Part } from "./held-tool-chunks.ts";
import { type Chunk, type Outcome, type Profile, usageOf } from "./profile.ts";
import { answerIn } from "./profiles/any-agent.ts";
import { joinByPlace, readChunk, readings } from "./read-chunks.ts";
import { asInterim, merged, type Shown } from "./shown.ts";
import { fieldsOf } from "./values.ts";

export interface Exit {
  name: string;
  read?(chunk: unknown): Chunk | undefined;
  failure: Profile["failure"];
  /** The run's outcome, if the result can say. It is asked once the stream has ended. */
  outcome(): Promise<Outcome | undefined>;
  /** Called when all has passed. */
  settle(): Promise<void>;
}

const MANY_STRINGS = 65_536;

type Read<Kind> = Extract<Chunk, { kind: Kind }>;

/** One stream on its way to the caller. Chunks keep their order. */
export class StreamReader {
  private gate: ReplyGate<Part>;
  /** What has been read and not yet handed to the gate. */
  private readonly events: ReplyEvent<Part>[] = [];
  private readonly held: HeldToolChunks;
  private hasText = false;
  private strings = 0;
  /** The last two pieces of text, one of which a copy has to repeat. */
  private latest: (string | undefined)[] = [];
  private readonly copies: [chunk: unknown, read: Read<"copy">][] = [];
  private readonly unknown: unknown[] = [];
  private readonly partial: Shown[][] = [];
  /** The strings so far, for as long as each has started with the one before it. */
  private snapshots: string[] | undefined = [];
  private readonly decoder = new TextDecoder();

  constructor(
    private readonly agent: AgentRun,
    private readonly exit: Exit,
  ) {
    const { run, site } = agent;
    this.gate = run.reply(site);
    this.held = new HeldToolChunks(run.needs("held replies") || run.needs("held results"));
  }

  async take(given: unknown): Promise<unknown[]> {
    const { events } = this;
    const chunk = snapshot(given);
    if (typeof chunk === "string" && this.mayBeSnapshot(chunk)) return [];
    const read = this.exit.read?.(chunk) ?? this.readBytes(chunk) ?? readChunk(chunk);
    // Millions of small strings would fill the memory while they are held, so the gate may join the later ones.
    if (read.kind === "text" && read.text === chunk && !read.extras && ++this.strings > MANY_STRINGS) {
      events.push({
        kind: read.channel,
        block: 0,
        text: read.text,
        part: [chunk],
        withText: (text) => [text],
      });
      return this.release();
    }
    if (read.kind === "copy") {
      this.copies.push([chunk, read]);
      return [];
    }
    if (read.kind === "text") {
      this.hasText = true;
      this.latest = [this.latest[1], read.text];
      events.push({ kind: read.channel, text: read.text, block: 0 });
    }
    this.passCopies();
    if (read.kind === "step") return [...(await this.endStep(read.shows)), chunk];
    if (read.kind === "tool") await this.takeToolChunk(chunk, read);
    else if (read.kind === "text" || read.kind === "plain") {
      this.showExtras(read.extras ?? []);
      events.push({ kind: "other", part: [chunk], showsText: this.hasText });
    } else {
      if (read.kind === "unknown") this.unknown.push(read.value);
      else this.partial.push(read.shows);
      events.push({ kind: "echo", part: [chunk] });
    }
    return this.release();
  }

  get verdicts(): ReplyGate<Part>["verdicts"] {
    return this.gate.verdicts;
  }

  /** Gives the chunks that may go on now. */
  async release(): Promise<unknown[]> {
    return this.held.release(await orThrow(this.gate.push(this.events.splice(0))));
  }

  async end(hasThrown: boolean): Promise<unknown[]> {
    const { agent, gate, events } = this;
    const [first, ...later] = this.snapshots ?? [];
    if (later.length > 0) {
      const [whole = "", ...joined] = readings([first as string, ...later]);
      events.push({ kind: "text", block: 0, text: whole.slice(first?.length) });
      this.showExtras(joined.map((text) => ({ text })));
      for (const chunk of later) events.push({ kind: "other", part: [chunk], showsText: true });
    }
    this.passCopies();
    const outcome = hasThrown ? undefined : await agent.run.untilStopped(this.exit.outcome());
    const hasFailed = agent.wasAborted() || hasThrown || outcome?.hasFailed === true;
    const usage = agent.unspent(outcome?.usage ?? (hasFailed ? [] : [usageOf(undefined, undefined)]));
    const last = this.hasText ? undefined : this.unknown.at(-1);
    // A graph's state holds the user's messages too.
    const answer = outcome?.answer ?? (Array.isArray(fieldsOf(last).messages) ? answerIn(last) : last);
    this.showUnknown();
    const released = await orThrow(gate.push(events.splice(0)));
    const isInterim = !hasFailed && answer !== undefined && !gate.isText(answer);
    const parts = [...released, ...(await orThrow(gate.end({ usage, hasFailed, isInterim })))];
    const waiting = [...this.partial, ...this.held.close().map((shown) => [shown])];
    // Partial events are judged with the outcome, so without one they are dropped.
    if (hasThrown) return waiting.length > 0 ? [] : this.held.release(parts);
    const shows = [...waiting.flat(), ...(outcome?.shows ?? [])];
    await agent.judge(hasFailed ? { shows: [...asInterim(answer), ...shows] } : { answer, shows });
    await this.exit.settle();
    return this.held.release(parts);
  }

  /** While a string may be the whole text so far, it waits. */
  private mayBeSnapshot(text: string): boolean {
    const { snapshots } = this;
    if (!snapshots || (text === "" && snapshots.length === 0)) return false;
    if (text.startsWith(snapshots.at(-1) ?? "")) return snapshots.push(text) > 1;
    for (const piece of snapshots.slice(1))
      this.events.push({ kind: "text", block: 0, text: piece, part: [piece] });
    this.snapshots = undefined;
    return false;
  }

  private readBytes(chunk: unknown): Chunk | undefined {
    if (!ArrayBuffer.isView(chunk)) return undefined;
    if (!/text/i.test(this.exit.name))
      throw new TypeError(
        "withGuardrails can't read a stream of bytes; read the text, and encode it afterwards",
      );
    return {
      kind: "text",
      channel: "text",
      text: this.decoder.decode(chunk as Uint8Array, { stream: true }),
    };
  }

  private showExtras(extras: readonly Extra[]): void {
    if (extras.length > 0) this.events.push({ kind: "extras", extras });
  }

  private passCopies(): void {
    for (const [chunk, { text, extras }] of this.copies.splice(0)) {
      this.showExtras(this.latest.includes(text) ? extras : [...extras, { text, path: "copy" }]);
      this.events.push({ kind: "other", part: [chunk], showsText: true });
    }
  }

  /** A tool that the provider runs doesn't end the reply, so the text after it has to flow. */
  private async takeToolChunk(chunk: unknown, { callId, isWhole, shows }: Read<"tool">): Promise<void> {
    const { agent, held } = this;
    held.add(callId, shows);
    this.events.push({ kind: "other", part: [chunk, callId] });
    if (!isWhole) return;
    agent.tools.note(shows);
    if (agent.tools.isProviderRun(callId)) await agent.judge({ shows: held.close(callId) });
  }

  private showUnknown(): void {
    const areEvents = this.hasText || this.exit.name === "fullStream";
    const texts = joinByPlace(this.unknown.splice(0), areEvents ? "events" : "answers");
    this.showExtras(texts.map((text) => ({ text })));
  }

  /** A call or a result shows that the reply so far was not the answer. */
  private async endStep(shown: Shown[]): Promise<unknown[]> {
    const { run, site } = this.agent;
    const shows = [...this.partial.splice(0).flat(), ...this.held.close(), ...shown];
    this.showUnknown();
    const parts = await orThrow(this.gate.end({ events: this.events.splice(0), isInterim: true }));
    this.agent.tools.note(shows);
    for (const call of merged(shows).calls)
      if (!this.agent.tools.isProviderRun(call.id))
        await orThrow(run.call({ ...call, runBy: "guarded" }, site));
    await this.agent.judge({ shows });
    this.gate = run.reply(site);
    this.hasText = false;
    return this.held.release(parts);
  }
}
