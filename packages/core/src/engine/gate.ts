import { CannotCheck } from "../model/cannot-check.ts";
import { isShadow, type Rule } from "../model/rule.ts";
import { blockMessage, GuardrailBlockedError } from "./blocked-error.ts";
import { linkFirings } from "./collect.ts";
import { type Early, EarlyStarts } from "./early-starts.ts";
import { andThen, type Eventual } from "./eventual.ts";
import type { Effect } from "./firing.ts";
import type { GateResult } from "./gate-result.ts";
import { NOBODY_TO_TELL, nobodyToAsk } from "./harness-halts.ts";
import { judge } from "./judge.ts";
import type { Entry, Ledger, Ruling, Site } from "./ledger.ts";
import { type ActionTaken, erroredResult, type GuardrailResult, refuse, resultOf } from "./result.ts";
import { detached, predicted } from "./shadow.ts";
import { reads, type Subject } from "./subject.ts";

/** How a caller answers a blocking rule's block, mask, override or reask. It gives the result as it then stands. */
export type FailureHandler = (
  rule: Rule,
  result: GuardrailResult,
  subject: Subject,
) => Eventual<GuardrailResult>;

export interface Gate extends Site, Partial<Pick<Early, "turn">> {
  rules: readonly Rule[];
  subjects: readonly Subject[];
  onFailure: FailureHandler;
  /** Told of a stop before anything is awaited, so that work running beside the gate sees it in time. */
  onStop?(stop: GuardrailBlockedError, rule: Rule): void;
}

export interface GateEntries {
  /** The entries of the blocking rules. */
  entries: Entry[];
  /** Those of the observers, which are still running. */
  observed: Promise<Entry[]> | undefined;
}

const EFFECTS: Record<ActionTaken, Effect> = {
  none: "none",
  blocked: "blocked",
  warned: "warned",
  masked: "rewritten",
  overridden: "rewritten",
  reask: "reasked",
  asked: "asked",
  denied: "denied",
};

const HANDLED: ReadonlySet<ActionTaken> = new Set(["blocked", "masked", "overridden", "reask"]);

function effectOf(rule: Rule, { passed, errored, actionTaken }: GuardrailResult): Effect {
  if (!rule.blocking) return passed && !errored ? "none" : "observed";
  return passed && errored ? "unchecked" : EFFECTS[actionTaken];
}

/** A failure says more than a rule that failed open, and that says more than a pass. */
function weight({ passed, errored }: GuardrailResult): number {
  return passed ? Number(errored) : 2;
}

function rulingOn(rule: Rule, subject: Subject, judged: GuardrailResult, gate: Gate): Eventual<Ruling> {
  if (rule.blocking && gate.signal?.aborted && judged.errored) {
    return { result: { ...judged, actionTaken: "none" }, effect: "unchecked", subject };
  }
  const { asking } = subject;
  if (asking === "denied") return { result: judged, effect: "denied", subject };
  if (rule.blocking && judged.actionTaken === "asked") {
    if (asking === "approved" && subject.approves?.(rule, judged) !== false)
      return { result: { ...judged, passed: true }, effect: "approved", subject };
    if (!asking) return rulingOn(rule, subject, refuse(judged, nobodyToAsk()), gate);
  }
  if (rule.blocking && judged.actionTaken === "denied") {
    const whyNot = subject.whyNotDeny ? subject.whyNotDeny(rule) : NOBODY_TO_TELL;
    if (whyNot) return rulingOn(rule, subject, refuse(judged, whyNot), gate);
  }
  if (!rule.blocking || !HANDLED.has(judged.actionTaken))
    return {
      result: judged,
      effect: effectOf(rule, judged),
      subject: judged.passed ? subject : { ...subject },
    };
  // Applying a rewrite changes the subject, and the record is of what was judged.
  const asJudged = { ...subject };
  return andThen(gate.onFailure(rule, judged, subject), (result) => ({
    result,
    effect: effectOf(rule, result),
    subject: asJudged,
    stop: result.actionTaken === "blocked" ? blockMessage(rule, result) : undefined,
  }));
}

/** A rule that started early keeps a failure until its turn. By then the gate may have ended, or the subject gone. */
function inTurn(
  rule: Rule,
  subject: Subject,
  result: GuardrailResult,
  gate: Gate,
): Eventual<GuardrailResult> {
  if (!gate.turn || (result.passed && !result.errored)) return result;
  return gate.turn().then(() => {
    if (gate.signal?.aborted) return erroredResult(rule, new CannotCheck("its gate ended before its turn"));
    return reads(rule, subject) ? result : resultOf(rule, { passed: true });
  });
}

/** Reads subjects until one stops the run, and gives the ruling that says most. */
function ruleOn(rule: Rule, subjects: readonly Subject[], gate: Gate, ledger: Ledger): Eventual<Ruling> {
  // An observer outlives a later stop: what it is judging has already passed its gate.
  const signal = rule.blocking ? gate.signal : undefined;
  const on = (subject: Subject) =>
    andThen(judge(rule, subject, ledger, signal), (judged) =>
      andThen(inTurn(rule, subject, judged, gate), (result) => rulingOn(rule, subject, result, gate)),
    );
  const saysMore = (next: Ruling, last: Ruling) =>
    next.stop !== undefined || last.effect === "none" || weight(next.result) > weight(last.result);
  let ruling = on(subjects[0] as Subject);
  for (let index = 1; index < subjects.length; index++) {
    ruling = andThen(ruling, (last) => {
      if (last.stop !== undefined || (signal?.aborted && last.result.errored)) return last;
      return andThen(on(subjects[index] as Subject), (next) => (saysMore(next, last) ? next : last));
    });
  }
  return ruling;
}

function start(rule: Rule, gate: Gate, ledger: Ledger): Eventual<Entry> | undefined {
  const subjects = gate.subjects.filter((subject) => reads(rule, subject));
  if (subjects.length === 0) return undefined;
  return ledger.time(rule, subjects, gate, () => ruleOn(rule, subjects, gate, ledger));
}

/** Starts the shadow rules among these. Nothing waits for them, and they outlive a stop. */
export function startShadows(rules: readonly Rule[], gate: Gate, ledger: Ledger): void {
  for (const rule of rules.filter(isShadow)) {
    const subjects = gate.subjects.filter((subject) => reads(rule, subject)).map(detached);
    if (subjects.length === 0) continue;
    const apart = { ...gate, signal: undefined };
    const ruling = () => andThen(ruleOn(rule, subjects, apart, ledger), predicted);
    const recorded = andThen(ledger.time(rule, subjects, gate, ruling), (entry) => ledger.record(entry));
    if (recorded instanceof Promise) ledger.track(recorded, rule);
  }
}

async function observe(observers: readonly Rule[], gate: Gate, ledger: Ledger): Promise<Entry[]> {
  const entries = await Promise.all(observers.flatMap((rule) => start(rule, gate, ledger) ?? []));
  for (const entry of entries) ledger.record(entry);
  return entries;
}

function stopAt(entry: Entry, entries: readonly Entry[], gate: Gate, ledger: Ledger): GateResult<never> {
  const { rule, subject } = entry;
  const results = entries.map(({ result }) => result);
  const stop = new GuardrailBlockedError(
    entry.stop as string,
    rule,
    results,
    subject.place,
    subject.toolCallId,
  );
  gate.onStop?.(stop, rule);
  return { kind: "stop", error: linkFirings(stop, ledger.settled) };
}

/**
 * The one executor. Blocking rules have their turns in order, and the first halt ends the gate. Observers then start
 * together. A shadow rule starts in its turn, or at the halt if that comes first. Each rule leaves one span and one
 * firing, however many subjects it read.
 */
export async function passGate(gate: Gate, ledger: Ledger): Promise<GateResult<GateEntries>> {
  const entries: Entry[] = [];
  const { rules, signal } = gate;
  const early = rules.some((rule) => EarlyStarts.areAllowed(rule, ledger))
    ? new EarlyStarts(rules, ledger, signal, (rule, under) => start(rule, { ...gate, ...under }, ledger))
    : undefined;
  try {
    for (const [place, rule] of rules.entries()) {
      signal?.throwIfAborted();
      if (!rule.blocking) continue;
      if (rule.shadow) {
        startShadows([rule], gate, ledger);
        continue;
      }
      const started = (early?.take(place) ?? { entry: start(rule, gate, ledger) }).entry;
      if (started instanceof Promise) early?.beside(place);
      const entry = started instanceof Promise ? await started : started;
      if (!entry) continue;
      entries.push(entry);
      ledger.record(entry);
      if (entry.stop === undefined) continue;
      const stop = stopAt(entry, entries, gate, ledger);
      const unstarted = rules.filter((other, at) => at > place || !other.blocking);
      startShadows(unstarted, gate, ledger);
      return stop;
    }
  } finally {
    early?.end();
  }
  gate.signal?.throwIfAborted();
  const others = rules.filter((rule) => !rule.blocking);
  startShadows(others, gate, ledger);
  const observers = others.filter((rule) => !rule.shadow);
  const observed = observers.length > 0 ? observe(observers, gate, ledger) : undefined;
  if (observed !== undefined) ledger.track(observed);
  return { kind: "pass", value: { entries, observed } };
}
