import type { Rule } from "../rules/rule.ts";
import { GuardrailBlockedError } from "./blocked-error.ts";
import { linkFirings } from "./collect.ts";
import type { Effect } from "./firing.ts";
import { harnessHalts } from "./harness-halts.ts";
import { judge } from "./judge.ts";
import type { Entry, Ledger, Ruling, Site } from "./ledger.ts";
import type { ActionTaken, GuardrailResult } from "./result.ts";
import { reads, type Subject } from "./subject.ts";

/** How a caller answers a blocking rule's mask, override or reask: by carrying it out, or with a refusal. */
export type Honour = (rule: Rule, result: GuardrailResult, subject: Subject) => GuardrailResult;

export interface Gate extends Site {
  rules: readonly Rule[];
  subjects: readonly Subject[];
  honour: Honour;
  /** Ends the gate early, with the signal's reason. */
  signal?: AbortSignal;
  /** Told of a stop before anything is awaited, so that work running beside the gate sees it in time. */
  onStop?(stop: GuardrailBlockedError): void;
}

export interface Passage {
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
};

const ASKS_MORE: ReadonlySet<ActionTaken> = new Set(["masked", "overridden", "reask"]);

function effectOf(rule: Rule, { passed, errored, actionTaken }: GuardrailResult): Effect {
  if (!rule.blocking) return passed && !errored ? "none" : "observed";
  return passed && errored ? "unchecked" : EFFECTS[actionTaken];
}

/** A failure says more than a rule that failed open, and that says more than a pass. */
function weight({ passed, errored }: GuardrailResult): number {
  return passed ? Number(errored) : 2;
}

async function ruleOn(rule: Rule, subjects: readonly Subject[], gate: Gate, ledger: Ledger): Promise<Ruling> {
  // An observer outlives a later stop: what it is judging has already passed its gate.
  const signal = rule.blocking ? gate.signal : undefined;
  let ruling: Ruling | undefined;
  for (const subject of subjects) {
    const judged = judge(rule, subject, ledger, signal);
    let result: GuardrailResult = judged instanceof Promise ? await judged : judged;
    if (signal?.aborted && result.errored) {
      return { result: { ...result, actionTaken: "none" }, effect: "unchecked", subject };
    }
    // Honouring a rewrite changes the subject, and the record is of what was judged.
    const judgedSubject = result.passed ? subject : { ...subject };
    if (rule.blocking && ASKS_MORE.has(result.actionTaken)) result = gate.honour(rule, result, subject);
    if (rule.blocking && result.actionTaken === "blocked") {
      return { result, effect: "blocked", subject, stop: harnessHalts(rule, result) as string };
    }
    if (!ruling || weight(result) > weight(ruling.result) || weight(ruling.result) === 0) {
      ruling = { result, effect: effectOf(rule, result), subject: judgedSubject };
    }
  }
  return ruling as Ruling;
}

function start(rule: Rule, gate: Gate, ledger: Ledger): Promise<Entry> | undefined {
  const subjects = gate.subjects.filter((subject) => reads(rule, subject));
  if (subjects.length === 0) return undefined;
  return ledger.time(rule, subjects, gate, () => ruleOn(rule, subjects, gate, ledger));
}

async function observe(observers: readonly Rule[], gate: Gate, ledger: Ledger): Promise<Entry[]> {
  const entries = await Promise.all(observers.flatMap((rule) => start(rule, gate, ledger) ?? []));
  for (const entry of entries) ledger.record(entry);
  return entries;
}

/**
 * The one executor. Blocking rules run in order, and the first halt throws. Observers then start
 * together. Each rule leaves one span and one firing, however many subjects it read.
 */
export async function passGate(gate: Gate, ledger: Ledger): Promise<Passage> {
  const entries: Entry[] = [];
  for (const rule of gate.rules) {
    gate.signal?.throwIfAborted();
    const entry = rule.blocking ? await start(rule, gate, ledger) : undefined;
    if (!entry) continue;
    entries.push(entry);
    ledger.record(entry);
    if (entry.stop !== undefined) {
      const results = entries.map(({ result }) => result);
      const stop = new GuardrailBlockedError(entry.stop, rule, results, entry.subject.place);
      gate.onStop?.(stop);
      throw linkFirings(stop, ledger.settled);
    }
  }
  gate.signal?.throwIfAborted();
  const observers = gate.rules.filter((rule) => !rule.blocking);
  const observed = observers.length > 0 ? observe(observers, gate, ledger) : undefined;
  if (observed !== undefined) ledger.track(observed);
  return { entries, observed };
}
