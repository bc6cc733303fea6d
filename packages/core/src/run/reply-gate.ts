import { readExtras, unparsedIn } from "../adapter/extras.ts";
import type { Eventual } from "../engine/eventual.ts";
import { type GateResult, orThrow } from "../engine/gate-result.ts";
import type { Site } from "../engine/ledger.ts";
import { refuse, resultOf } from "../engine/result.ts";
import { UNFAITHFUL } from "../engine/rewrite.ts";
import type { Subject } from "../engine/subject.ts";
import { isShadow, type Rule } from "../model/rule.ts";
import { BlockEdits } from "./block-edits.ts";
import type { CallGate } from "./call-gate.ts";
import { rewrites } from "./carry-on.ts";
import { EarlyVerdicts } from "./early-verdicts.ts";
import { EditedStream } from "./edited-stream.ts";
import type { ToolCall } from "./messages.ts";
import type { ProviderGate } from "./provider-gate.ts";
import type { ReplyEnding, ReplyEvent } from "./reply-events.ts";
import { ReplyHold } from "./reply-hold.ts";
import { ReplyRewriter, textsOf } from "./reply-rewriter.ts";
import type { Restoring } from "./request-gate.ts";
import type { RunState } from "./state.ts";

const isProviders = ({ kind }: ReplyEvent<unknown>) => kind === "provider-call" || kind === "provider-result";

/** What a reply's gate must know of its request. */
export interface Asked {
  restoring?: Restoring;
  /** The reply's text is structured output. */
  isJson?: boolean;
  /** The adapter sees the stream but can't hold it, so no rule judges it by sentence. */
  isOnlyWatched?: boolean;
}

/** How an adapter reads its model's stream. */
export interface StreamReading<Item, Part> {
  eventsOf(item: Item): Eventual<readonly ReplyEvent<Part>[]>;
  /** Asked once the stream has ended, or has broken off with an error. */
  ending(failure?: { error: unknown }): Eventual<ReplyEnding<Part>>;
}

/**
 * The gates for one reply of a model. An adapter hands in its events, and sends on only the parts that come
 * back. A whole reply is a stream whose events all come with its end.
 */
export class ReplyGate<Part> {
  private readonly calls: { call: ToolCall; isCutOff?: boolean }[] = [];
  /** An event goes through these three in turn. */
  private readonly restorers: EditedStream<Part>[];
  /** Undefined unless a rule may rewrite the reply's text or its calls. */
  private readonly rewriter: ReplyRewriter<Part> | undefined;
  private readonly hold: ReplyHold<Part>;
  /** What an adapter needs so that a verdict which comes between two parts releases text at once. */
  readonly verdicts: EarlyVerdicts;
  /** For an adapter that has the whole reply as one value, to put the gate's changes into that. */
  readonly edits = new BlockEdits(this);
  /** The text before its values were put back, as an echo repeats it. */
  private withPlaceholders = "";
  private hasRewrittenCall = false;
  private isStreamed = false;

  /** @internal */
  constructor(
    private readonly run: RunState,
    private readonly tools: { calls: CallGate; provider: ProviderGate },
    private readonly site: Site,
    { restoring, isJson = false, isOnlyWatched }: Asked = {},
  ) {
    this.restorers = restoring
      ? [new EditedStream("text", restoring.text(isJson)), new EditedStream("answer", restoring.text(true))]
      : [];
    if (site.canRewrite && run.rewritesAt("output", "tool_call")) this.rewriter = new ReplyRewriter(run);
    this.hold = new ReplyHold(run, this.mayChange);
    this.verdicts = new EarlyVerdicts(run, site);
    if (isOnlyWatched) this.verdicts.close();
  }

  /** Takes what one part of a stream shows, and gives the parts that are safe to send now. */
  push(events: readonly ReplyEvent<Part>[]): Eventual<GateResult<Part[]>> {
    if (!this.isStreamed) this.hold.startWatching(this.rewriter, this.verdicts);
    this.verdicts.hasNews = false;
    this.isStreamed = true;
    return this.run.resultOf(() =>
      events.some(isProviders)
        ? this.judgeProviders(events).then(() => this.release(events))
        : this.release(events),
    );
  }

  /** Notes the reply's cost, judges its text and then all its calls, and gives the parts that were still waiting. */
  end(ending: ReplyEnding<Part> = {}): Promise<GateResult<Part[]>> {
    const { run, rewriter } = this;
    const { reply } = this.hold;
    const { events = [], usage = [], hasFailed, isInterim } = ending;
    return run.resultOf(async () => {
      run.facts.usage.push(...usage);
      if (this.verdicts.isBusy) await this.verdicts.finish(() => this.hold.watch.failed !== undefined);
      if (this.hold.watch.failed) await this.stop();
      await this.judgeProviders(events);
      const last = this.receive(events, true);
      if (rewriter) rewriter.end(last);
      else await this.addLast(last, ending);

      // An agent ends on a structured answer even if the reply calls tools too.
      const { hasAnswer } = rewriter?.written ?? reply;
      const leadsOn = isInterim || (!hasAnswer && this.calls.some(({ isCutOff }) => !isCutOff));
      const isFinal = !leadsOn && !hasFailed;
      // A reply that only calls tools costs money too.
      const cost: Subject[] = !isFinal && usage.length > 0 ? [{ value: "", kind: "usage" }] : [];
      if (rewriter)
        await this.judgeRewriting(rewriter, [...rewriter.subjects(isFinal, ending), ...cost], ending);
      else await this.judgeAsWritten(isFinal, cost, ending);
      for (const fingerprint of reply.fingerprints()) run.transcript.passedOutput.add(fingerprint);
      if (isFinal) run.transcript.passedAnswers.add(reply.answerFingerprint());

      // It was meant to be the answer, and the rules that require something of an answer haven't read it.
      if (hasFailed && !leadsOn && run.holdsAnswer) this.hold.queue.dropText();
      return this.hold.queue.take(true);
    });
  }

  /**
   * Takes a whole stream through `push` and `end`, and yields the parts that may go on. A stop is thrown. If the stream
   * breaks off, what it has shown is judged before its error is thrown on.
   */
  async *read<Item>(stream: AsyncIterable<Item>, reading: StreamReading<Item, Part>): AsyncGenerator<Part> {
    let failure: { error: unknown } | undefined;
    try {
      try {
        for await (const item of this.verdicts.between(stream))
          yield* await orThrow(this.push(item === undefined ? [] : await reading.eventsOf(item)));
      } catch (error) {
        this.run.haltOn(error);
        this.run.throwIfStopped();
        if (this.site.signal?.aborted) throw error;
        failure = { error };
      }
      const ending = await reading.ending(failure);
      yield* await orThrow(this.end(failure ? { ...ending, hasFailed: true } : ending));
      if (failure) throw failure.error;
    } finally {
      this.verdicts.cancel();
    }
  }

  /** The ending of a reply that has failed. `quoted` is what the error shows of it. By default, that is read from an AI SDK client's error. */
  endingAt(error: unknown, quoted: unknown = unparsedIn(error)): ReplyEnding<Part> {
    const extras = readExtras(quoted);
    return { events: extras.length > 0 ? [{ kind: "extras", extras }] : [], hasFailed: true };
  }

  /** Whether placeholders or a rule may change this reply. */
  get mayChange(): boolean {
    return this.rewriter !== undefined || this.restorers.length > 0;
  }

  /** Whether a rule has rewritten the reply. The echoes that were pushed still show it as it was, so drop them. */
  get isRewritten(): boolean {
    return this.hasRewrittenCall || this.rewriter?.hasRewritten === true;
  }

  /** Whether this is all of the reply's text so far. */
  isText(value: unknown): boolean {
    return typeof value === "string" && this.hold.reply.isText(value);
  }

  private async judgeAsWritten(
    isFinal: boolean,
    cost: readonly Subject[],
    ending: ReplyEnding<Part>,
  ): Promise<void> {
    const known = this.hold.watch.known();
    const texts = textsOf(this.hold.reply, isFinal, ending).map(
      ({ subject }): Subject => ({ ...subject, known: this.hold.knownFor(subject, known) }),
    );
    // The extras go before the answer, whose result is the one that a passing rule reports.
    const subjects = texts.toSpliced(Math.max(0, texts.length - 1), 0, ...this.hold.reply.extrasSubjects());
    await this.run.judge("output", [...subjects, ...cost], this.site);
    await this.judgeCalls();
  }

  /** The extras and echoes are read last, as they stand once the texts and the calls have been rewritten. */
  private async judgeRewriting(
    rewriter: ReplyRewriter<Part>,
    texts: readonly Subject[],
    ending: ReplyEnding<Part>,
  ): Promise<void> {
    const { run, site } = this;
    for (const subject of texts) subject.known = this.hold.knownFor(subject);
    await run.judge("output", texts, site);
    const rest = rewriter.finish() ?? (await this.refuseRewrite());
    await this.judgeCalls();
    await this.addLast(rest, ending);
    await run.judge("output", this.hold.reply.extrasSubjects(), site);
  }

  private async refuseRewrite(): Promise<never[]> {
    const rule = this.run.rulesAt("output").find((each) => rewrites(each, this.run.ledger)) as Rule;
    const known = new Map([[rule, refuse(resultOf(rule, { passed: false }), UNFAITHFUL)]]);
    await this.run.judge([rule], [{ value: "", known }], this.site);
    return [];
  }

  private async judgeCalls(): Promise<void> {
    const calls = this.calls.map(({ call }) => call);
    const cleared = await this.tools.calls.judge(calls, this.site);
    this.hasRewrittenCall = cleared.some(({ call }, index) => call !== calls[index]);
  }

  private async addLast(
    events: readonly ReplyEvent<Part>[],
    { afterRewrites }: ReplyEnding<Part>,
  ): Promise<void> {
    for (const event of events) this.hold.add(event);
    if (this.isRewritten) this.hold.echoes.length = 0;
    for (const event of afterRewrites?.() ?? []) this.hold.add(event);
    if (!this.isRewritten && this.hold.echoes.length > 0)
      this.hold.reply.extras.noteJudged(this.withPlaceholders);
    for (const extras of this.hold.echoes) this.hold.reply.extras.addEcho(extras);
    this.hold.watch.end();
    if (this.hold.watch.failed) await this.stop();
    const retrieved = this.hold.reply.extras.retrieved();
    if (retrieved) await this.tools.provider.judgeResult(retrieved, this.site);
  }

  /** The model has used these results already, but the caller need not see them. */
  private async judgeProviders(events: readonly ReplyEvent<Part>[]): Promise<void> {
    for (const event of events) {
      if (event.kind === "provider-call") await this.tools.provider.judgeCall(event.call, this.site);
      if (event.kind === "provider-result") await this.tools.provider.judgeResult(event.result, this.site);
    }
  }

  private release(events: readonly ReplyEvent<Part>[]): Eventual<Part[]> {
    const restored = this.receive(events, false);
    for (const event of this.rewriter?.push(restored) ?? restored) this.hold.add(event);
    if (this.rewriter) this.hold.checkLength(this.rewriter.written.length);
    this.hold.endPart();
    return this.hold.watch.failed ? this.stop() : this.hold.queue.take(false);
  }

  /** Notes the calls among the events, and puts real values in place of placeholders. */
  private receive(events: readonly ReplyEvent<Part>[], isLast: boolean): readonly ReplyEvent<Part>[] {
    for (const event of events)
      if (event.kind === "call" && event.call)
        this.calls.push({ call: event.call, isCutOff: event.isCutOff });
    if (this.restorers.length === 0) return events;
    for (const event of events) if (event.kind === "text") this.withPlaceholders += event.text;
    let restored = events;
    for (const restorer of this.restorers) restored = restorer.push(restored, isLast);
    return restored;
  }

  /**
   * Only the rule that failed is recorded: the others were cut short, so they haven't passed. Shadow rules haven't
   * started, and read the reply as far as it has come, which is no answer.
   */
  private async stop(): Promise<Part[]> {
    const { failed } = this.hold.watch;
    const reply = this.rewriter?.written ?? this.hold.reply;
    const known = this.hold.watch.known();
    const shadows = this.run.rulesAt("output").filter(isShadow);
    if (shadows.length > 0) {
      const texts = textsOf(reply, false, {}).map(({ subject }) => ({ ...subject, known }));
      this.run.judgeInShadow(shadows, [...texts, ...this.hold.reply.extrasSubjects()], this.site);
    }
    await this.run.judge(failed ? [failed] : [], [{ value: reply.latestText(), known }], this.site);
    return [];
  }
}
