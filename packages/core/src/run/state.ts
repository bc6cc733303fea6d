import type { RunFacts } from "../checks/check.ts";
import { Conversation } from "../checks/flow/conversation.ts";
import { checkOf, isToolPolicy } from "../checks/rule-types.ts";
import { GuardrailBlockedError } from "../engine/blocked-error.ts";
import type { Eventual } from "../engine/eventual.ts";
import { type Gate, passGate, startShadows } from "../engine/gate.ts";
import { type GateResult, orThrow } from "../engine/gate-result.ts";
import { type Guard, stateOf } from "../engine/guard.ts";
import { type Entry, Ledger, type Site } from "../engine/ledger.ts";
import { currentScope, inScope } from "../engine/scope.ts";
import type { Subject } from "../engine/subject.ts";
import { enforces, POSITIONS, type Position, type Rule, type StreamMode } from "../model/rule.ts";
import { carryingOn, replyOf, rewrites } from "./carry-on.ts";
import { CONVERSATION, type Connection } from "./connection.ts";
import type { Message } from "./messages.ts";
import { Provenance } from "./provenance.ts";
import { streamModeOf } from "./stream-mode.ts";
import { Transcript } from "./transcript.ts";

/** What the gates of one run share: its rules, what has passed, and its first stop. Between them, a stop is thrown. */
export class RunState {
  readonly ledger: Ledger;
  readonly transcript: Transcript;
  readonly facts: RunFacts = {
    usage: [],
    toolResults: [],
    systemTexts: new Set(),
    // Other agents' enforced rules go by this, so a shadow rule's labels don't count.
    conversation: new Conversation(currentScope().caller, (reading) =>
      this.rulesAt("tool_call").some((rule) => !rule.shadow && checkOf(rule).distrusts?.(reading)),
    ),
  };
  private readonly notes: Provenance | undefined;
  /** Aborted by a stop, with the stop as its reason, and by the caller's own signal. */
  readonly signal: AbortSignal;
  stop: GuardrailBlockedError | undefined;
  /** The ids of the calls whose tools have started. */
  readonly started = new Set<string | undefined>();
  private stoppedBy: Rule | undefined;
  private replied: { text: string | undefined } | undefined;
  private isJudgeRequest = false;
  private readonly stopped = new AbortController();

  constructor(guard: Guard, callerSignal?: AbortSignal, connection?: Connection) {
    this.ledger = new Ledger(stateOf(guard), this.facts);
    this.transcript = new Transcript(this.ledger);
    if (connection) this.facts.conversation = connection[CONVERSATION](this.hasRuleThatReads("conversation"));
    const { conversation } = this.facts;
    // A sub-agent's caller needs to know what it has read, whatever the sub-agent's own rules are. So does a
    // connection, whose policy may gain a flow rule.
    if (connection || conversation.caller || this.ledger.rules.tool_call.some(isToolPolicy))
      this.notes = new Provenance(conversation);
    this.signal = callerSignal ? AbortSignal.any([this.stopped.signal, callerSignal]) : this.stopped.signal;
  }

  /** Stops the run if this error is a stop or wraps one, unless it has stopped already. */
  readonly haltOn = (error: unknown, rule?: Rule): void => {
    if (!this.stop) this.stoppedBy = rule;
    this.stop ??= GuardrailBlockedError.find(error);
    if (this.stop) this.stopped.abort(this.stop);
  };

  /** The app's reply to the run's stop, if it has one. A function is asked once. */
  get replyText(): string | undefined {
    const { stop, ledger } = this;
    if (!stop) return undefined;
    if (!this.replied) {
      const reply = replyOf(this.stoppedBy, ledger);
      let text: unknown;
      try {
        text = typeof reply === "function" ? reply(stop, ledger.context) : reply;
        // Nobody else will see it reject.
        if (text instanceof Promise) text.catch(() => {});
      } catch {
        // The stop is thrown, as it would be without a reply.
      }
      this.replied = { text: typeof text === "string" && text.trim() !== "" ? text : undefined };
    }
    return this.replied.text;
  }

  /** Undefined if no rule could ask what the conversation has read. */
  get provenance(): Provenance | undefined {
    return this.isJudgeRequest ? undefined : this.notes;
  }

  /** Runs a tool's code, so that a run which starts in there knows who called it. */
  asCaller<T>(work: () => T): T {
    return inScope({ ...currentScope(), caller: this.provenance?.conversation ?? null }, work);
  }

  get pseudonyms(): Ledger["pseudonyms"] {
    return this.isJudgeRequest ? undefined : this.ledger.pseudonyms;
  }

  onStop(listener: () => void): void {
    this.stopped.signal.addEventListener("abort", listener);
  }

  throwIfStopped(): void {
    if (this.stop) throw this.stop;
  }

  untilStopped<T>(work: T | PromiseLike<T>): Promise<T> {
    const { signal } = this.stopped;
    return new Promise((resolve, reject) => {
      const onStop = () => reject(signal.reason);
      if (signal.aborted) onStop();
      signal.addEventListener("abort", onStop);
      Promise.resolve(work)
        .finally(() => signal.removeEventListener("abort", onStop))
        .then(resolve, reject);
    });
  }

  /** Gives what a gate's work comes to. An error that is no stop, such as an abort, is thrown on. */
  resultOf<T>(work: () => Promise<T>): Promise<GateResult<T>>;
  resultOf<T>(work: () => Eventual<T>): Eventual<GateResult<T>>;
  resultOf<T>(work: () => Eventual<T>): Eventual<GateResult<T>> {
    const value = this.stop ? Promise.reject(this.stop) : work();
    if (!(value instanceof Promise)) return { kind: "pass", value };
    return value.then(
      (settled) => ({ kind: "pass", value: settled }),
      (error) => (this.stop ? { kind: "stop", error: this.stop } : Promise.reject(error)),
    );
  }

  rulesAt(position: Position): readonly Rule[] {
    return this.isJudgeRequest ? [] : this.ledger.rules[position];
  }

  /** Whether a rule at these gates may rewrite what it reads. */
  rewritesAt(...positions: Position[]): boolean {
    return positions.some((position) => this.rulesAt(position).some((rule) => rewrites(rule, this.ledger)));
  }

  /** The rules at these gates that can keep a text from going on. */
  withholdingAt(...positions: Position[]): Rule[] {
    const rules = positions.flatMap((position) => this.rulesAt(position));
    return rules.filter((rule) => enforces(rule) && checkOf(rule).reads !== "usage");
  }

  streamModeOf(rule: Rule): StreamMode {
    return streamModeOf(rule, this.ledger.guard.settings);
  }

  /** Those of them that must pass before a stream's text is released. */
  holdingAt(...positions: Position[]): Rule[] {
    return this.withholdingAt(...positions).filter((rule) => this.streamModeOf(rule) !== "after");
  }

  /** Whether a rule that reads only the run's answer must pass before that is released. */
  get holdsAnswer(): boolean {
    return this.holdingAt("output").some((rule) => checkOf(rule).requires);
  }

  /** Whether what these gates judge must be kept from a stream's readers until it has passed. */
  holdsFor(...positions: Position[]): boolean {
    return this.holdingAt(...positions).length > 0;
  }

  hasRuleThatReads(facts: keyof RunFacts): boolean {
    return POSITIONS.some((position) => this.rulesAt(position).some((rule) => checkOf(rule).reads === facts));
  }

  /**
   * A judge's own request isn't guarded again. Starting inside a judge is not enough to tell: a queue that
   * it shares with the app may start other work there.
   */
  skipIfJudgeRequest(messages: readonly Message[]): void {
    const { judging } = this.ledger.scope;
    if (judging !== undefined) this.isJudgeRequest ||= messages.at(-1)?.texts[0]?.text === judging;
  }

  /** Passes subjects through a gate's rules, or through some of them. Observers and shadow rules are not waited for. */
  async judge(at: Position | readonly Rule[], subjects: readonly Subject[], site: Site): Promise<Entry[]> {
    this.throwIfStopped();
    const rules = typeof at === "string" ? this.rulesAt(at) : at;
    if (rules.length === 0 || subjects.length === 0) return [];
    const judging = passGate(this.gateOf(rules, subjects, site), this.ledger);
    this.ledger.track(judging);
    // Another gate may have stopped the run meanwhile, and the first stop is the one that counts.
    return (await orThrow(judging.finally(() => this.throwIfStopped()))).entries;
  }

  /** Starts only the shadow rules among these, whether or not the run has stopped. */
  judgeInShadow(rules: readonly Rule[], subjects: readonly Subject[], site: Site): void {
    startShadows(rules, this.gateOf(rules, subjects, site), this.ledger);
  }

  private gateOf(rules: readonly Rule[], subjects: readonly Subject[], site: Site): Gate {
    const signal = site.signal ?? this.signal;
    const onFailure = carryingOn(this.ledger, { ...site, signal });
    return { ...site, rules, subjects, signal, onFailure, onStop: this.haltOn };
  }
}
