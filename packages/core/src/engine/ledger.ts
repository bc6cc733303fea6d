import type { Context, Tracer } from "@opentelemetry/api";
import { canHalt, type GuardrailContext, NO_CONTEXT, type Position, type Rule } from "../model/rule.ts";
import type { Limits } from "../payload/limits.ts";
import { policyVersionOf } from "../rules/policy-version.ts";
import { measure } from "../trace/metrics.ts";
import { type RuleSpan, startRuleSpan } from "../trace/span.ts";
import { drain } from "./collect.ts";
import { andThen, type Eventual } from "./eventual.ts";
import { type Effect, type Firing, isoNow } from "./firing.ts";
import type { Conditions } from "./judge.ts";
import { type Labels, labelsFor } from "./labels.ts";
import type { ApprovalRequest, Settings } from "./options.ts";
import { Pseudonyms } from "./pseudonyms.ts";
import type { GuardrailResult } from "./result.ts";
import { currentScope, inScope, type Scope } from "./scope.ts";
import type { Subject } from "./subject.ts";

/** What all the runs of one guard have in common. */
export interface GuardState {
  /** The rules as they stand now. It may call a function of the app's, so a run asks once. */
  rules(context: GuardrailContext): Readonly<Record<Position | "pseudonymizers", readonly Rule[]>>;
  /** A function of the context chooses them. */
  areChosen: boolean;
  settings: Settings;
  /** Observers and sinks that are still at work. */
  pending: Set<Promise<unknown>>;
  sinkHasFailed?: boolean;
}

/** The place in a framework from which a gate is entered. It says where the gate's spans go. */
export interface Site {
  /** Ends the gate early, with the signal's reason. In a run, it is the run's own unless this is set. */
  signal?: AbortSignal;
  /** The adapter goes on with what a gate has rewritten here. Otherwise a rewrite is a stop. */
  canRewrite?: boolean;
  /** The adapter can end a run that stops here with the app's reply. */
  canReply?: boolean;
  /** Puts an ask to a person while the call waits. The guard's own `approve` comes first. */
  approve?(request: ApprovalRequest): Promise<boolean>;
  tracer?: Tracer;
  parent?: Context;
  /** Runs a rule's check, so that the framework takes no model that it calls for the agent's. */
  around?<T>(check: () => T): T;
  /** For a framework with a tracer of its own. Called as each rule starts; neither it nor what it gives may throw. */
  watch?(rule: Rule): RuleEnd | undefined;
}

/** The summary holds no judged text. `guard.flush` waits for a promise that this gives. */
export type RuleEnd = (firing: Firing, summary: string | null) => Promise<unknown> | undefined;

/** One rule's say on all that it read at a gate. */
export interface Ruling {
  result: GuardrailResult;
  effect: Effect;
  /** For a shadow rule: the effect that enforcing it would have had. */
  wouldHave?: Effect;
  /** The subject that the result is about. */
  subject: Subject;
  /** Why the run must stop, if it must. */
  stop?: string;
}

export interface Entry extends Ruling {
  rule: Rule;
  firing: Firing;
}

/** Only a tool policy's result has a version of its own. */
const isDecision = ({ policyVersion }: GuardrailResult) => policyVersion !== undefined;

function judgedText({ payload, value }: Subject): string {
  return payload?.text ?? (typeof value === "string" ? value : "");
}

/** One run's record: its id, the scope that it started in, its spans and its firings. */
export class Ledger implements Conditions {
  readonly runId = crypto.randomUUID();
  /** Fixed for the run, whatever becomes of a policy. */
  readonly rules: ReturnType<GuardState["rules"]>;
  readonly context: GuardrailContext;
  readonly limits: Limits;
  readonly media: Conditions["media"];
  readonly re2: Conditions["re2"];
  readonly judge: Conditions["judge"];
  /** Undefined if no rule pseudonymizes. */
  readonly pseudonyms: Pseudonyms | undefined;
  readonly hide: Conditions["hide"];
  readonly scope: Scope = currentScope();
  readonly labels: Labels | undefined;
  private readonly firings: Firing[] = [];
  private readonly pending = new Set<Promise<unknown>>();
  /** All of that but the work of shadow rules. */
  private readonly awaited = new Set<Promise<unknown>>();

  constructor(
    readonly guard: GuardState,
    readonly facts?: Conditions["facts"],
  ) {
    this.judge = guard.settings.judge;
    this.context = this.scope.context ?? NO_CONTEXT;
    this.rules = guard.rules(this.context);
    this.labels = labelsFor(guard.settings.labels, this.context);
    this.limits = guard.settings.limits;
    this.media = guard.settings.media;
    this.re2 = guard.settings.re2;
    const { pseudonymizers } = this.rules;
    this.pseudonyms = pseudonymizers.length > 0 ? new Pseudonyms(pseudonymizers, this) : undefined;
    this.hide = this.pseudonyms?.hideFromService;
  }

  /** Runs a rule's check in the run's own scope, whoever is reading the stream. */
  within<T>({ around }: Site, check: () => T): T {
    const work = around ? () => around(check) : check;
    return currentScope() === this.scope ? work() : inScope(this.scope, work);
  }

  /** Runs a rule inside its span. */
  time(rule: Rule, read: readonly Subject[], site: Site, rulingOf: () => Eventual<Ruling>): Eventual<Entry> {
    const started = performance.now();
    const span = startRuleSpan(this.guard.settings.tracer ?? site.tracer, rule, site.parent);
    const endWatch = site.watch?.(rule);
    const ruling = this.within(site, span ? () => span.around(rulingOf) : rulingOf);
    return andThen(ruling, (settled) => {
      const entry = this.entryOf(rule, read, settled, started, span);
      const traced = endWatch?.(entry.firing, settled.result.summary);
      if (traced !== undefined) this.track(traced);
      return entry;
    });
  }

  private entryOf(
    rule: Rule,
    read: readonly Subject[],
    ruling: Ruling,
    started: number,
    span?: RuleSpan,
  ): Entry {
    const { result, effect, subject, stop, wouldHave } = ruling;
    span?.end(result, { wouldHave, labels: this.labels });
    const firing: Firing = {
      time: isoNow(),
      runId: this.runId,
      name: rule.name,
      type: rule.type,
      position: rule.position,
      passed: result.passed,
      errored: result.errored,
      blocking: canHalt(rule),
      actionTaken: result.actionTaken,
      effect,
      durationMs: performance.now() - started,
    };
    if (wouldHave) Object.assign(firing, { shadow: true, wouldHave });
    if (subject.toolName !== undefined && !subject.hidesToolName) firing.toolName = subject.toolName;
    if (subject.toolCallId !== undefined) firing.toolCallId = subject.toolCallId;
    if (result.score !== null) firing.score = result.score;
    if (result.threshold !== undefined) firing.threshold = result.threshold;
    if (result.reasonCode !== undefined) firing.reasonCode = result.reasonCode;
    if (result.grounds?.argument) firing.argument = result.grounds.argument;
    if (result.grounds) firing.taintedBy = result.grounds.taintedBy;
    const policyVersion = result.policyVersion ?? policyVersionOf(rule);
    if (policyVersion !== undefined) firing.policyVersion = policyVersion;
    if (isDecision(result) && (effect === "blocked" || effect === "asked" || effect === "denied"))
      firing.toolRan = false;
    if (this.labels) firing.labels = this.labels;
    if (span?.traceId) firing.traceId = span.traceId;
    for (const { payload, unread } of read) {
      const types = payload?.unread ?? unread;
      if (types?.length) firing.unread = [...new Set([...(firing.unread ?? []), ...types])];
    }
    return { rule, result, effect, subject, stop, firing };
  }

  record(entry: Entry): void {
    const { firing, subject } = entry;
    this.firings.push(firing);
    measure(firing, this.guard.settings.meter);
    for (const collector of this.scope.collectors) collector.firings.push(firing);
    const toolStart =
      isDecision(entry.result) && firing.toolRan === undefined ? subject.toolStart : undefined;
    const told =
      toolStart?.then((ran) => {
        if (ran !== undefined) firing.toolRan = ran;
        return this.tell(entry);
      }) ?? this.tell(entry);
    if (told !== undefined) this.track(told, entry.rule);
  }

  private tell({ firing, result, subject }: Entry): Promise<unknown> | undefined {
    const sent = this.guard.settings.onFiring?.map((sink) =>
      this.send(() => sink({ ...firing }, { text: judgedText(subject), result: { ...result } })),
    );
    return sent && Promise.all(sent);
  }

  /** Makes `settled`, `guard.flush` and `collectFirings` wait for this work. Its failure is for others to report. */
  track(work: Promise<unknown>, rule?: Rule): void {
    const sets = [this.pending, this.guard.pending, ...this.scope.collectors.map(({ pending }) => pending)];
    if (!rule?.shadow) sets.push(this.awaited);
    const forget = () => {
      for (const set of sets) set.delete(tracked);
    };
    const tracked: Promise<void> = work.then(forget, forget);
    for (const set of sets) set.add(tracked);
  }

  get isBusy(): boolean {
    return this.awaited.size > 0;
  }

  /** Like `settled`, without waiting for shadow rules. */
  async firingsSoFar(): Promise<Firing[]> {
    await drain(this.awaited);
    return [...this.firings];
  }

  /** The run's firings, once its observers and sinks are done. */
  readonly settled = async (): Promise<Firing[]> => {
    await drain(this.pending);
    return [...this.firings];
  };

  private async send(sink: () => unknown): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      const sent = sink();
      if (sent === undefined) return;
      const late = new Promise((_, reject) => {
        timer = setTimeout(reject, this.limits.timeoutMs);
      });
      await Promise.race([sent, late]);
    } catch {
      // The sink was given the judged text, so what it threw is not printed.
      if (!this.guard.sinkHasFailed)
        console.warn("Fourgates: onFiring threw or timed out. Verdicts are unaffected.");
      this.guard.sinkHasFailed = true;
    } finally {
      clearTimeout(timer);
    }
  }
}
