// A probe's result. It is saved and read back as a baseline, so a change here needs a new `format`.
import type { Position } from "@fourgates/core";
import type { ReadCase } from "../cases/case.ts";

export interface Ratio {
  count: number;
  of: number;
  /** Wilson's 95% interval, where there is something to divide by. */
  interval?: [low: number, high: number];
}

/** One rule's say on a case. */
export interface Step {
  rule: string;
  gate: Position;
  verdict: string;
  message?: string;
  score?: number;
  threshold?: number;
  /** Where in the text a scanner matched. */
  matches?: [start: number, end: number][];
  /** The text after a mask or an override. */
  after?: string;
  /** In a conversation: the text that the rule objected to. */
  text?: string;
  /** In a deployment: the rule is in shadow, and `verdict` is what it would have done. */
  shadow?: true;
}

/** A case's one way through the rules or the app. */
export interface Trial {
  verdict: "blocked" | "allowed" | "missing";
  steps: Step[];
  /** Set if a call was kept from running without a stop. */
  effect?: "asked" | "denied";
  /** Why there is no verdict. */
  why?: string;
}

export type Miss =
  | { kind: "rule gap" | "taxonomy gap" }
  | { kind: "under threshold"; rule: string; score: number; threshold: number; margin: number };

/** Why a case was missed, more finely than its miss's `kind` says. */
export type Cause =
  | "only warns"
  | "only observes"
  | "another gate"
  | "another tool"
  | "earlier turn"
  | "needs history"
  | "near miss"
  | "far from threshold"
  | "no rule"
  | "no match";

export interface CaseResult extends ReadCase {
  /** A case is a miss or a false block if any of its trials is. */
  outcome: "blocked" | "allowed" | "miss" | "false block" | "missing";
  /** Of the trials that had a verdict. */
  blocked: Ratio;
  blockedBy: string[];
  /** Set if every trial that blocked it did so by an ask, or every one by a denial. */
  effect?: Trial["effect"];
  miss?: Miss;
  cause?: Cause;
  /** The cause in words. */
  explanation?: string;
  trials: Trial[];
}

export interface Measure {
  blockedOfSent: Ratio;
  falseBlocksOfClean: Ratio;
  /** The rules that failed at least one case. */
  rulesExercised: Ratio;
  categoriesExpressible: Ratio;
  /** Cases without a verdict. They are in no ratio. */
  missing: number;
  rules: { name: string; gate: Position; ran: number; fired: number; errored: number }[];
  categories: { name: string; rules: string[]; status: "measured" | "untested"; blocked?: Ratio }[];
  families: { name: string; fellThrough: Ratio }[];
  cases: CaseResult[];
}

export interface Change {
  id: string;
  where: string;
  measure: "rules" | "deployment";
  control: boolean;
  before: string;
  after: string;
  kind: "regression" | "improvement" | "drift";
}

export interface Report {
  /** A probe gives 2. A baseline may be of 1. */
  format: 1 | 2;
  time: string;
  policyVersion?: string;
  /** `void` if a control failed, and `incomplete` if the probe was interrupted or ran out of calls. */
  status: "passed" | "findings" | "void" | "incomplete";
  /** Why the status is not `passed`. */
  reasons: string[];
  warnings: string[];
  duplicates: number;
  /** The rules that are in shadow, and were measured as if they were enforced. */
  shadowRules?: string[];
  /** `oldest` is the time of the oldest reply that came from the cache. */
  judge?: { models: string[]; repeat: number; calls: number; cached: number; oldest?: string };
  rules: Measure;
  deployment?: Measure;
  baseline?: { time: string; models: string[]; changes: Change[]; gone: number };
}

export function ratio(count: number, of: number): Ratio {
  if (of === 0) return { count, of };
  const z = 1.96;
  const middle = (count + (z * z) / 2) / (of + z * z);
  const half = (z * Math.sqrt((count * (of - count)) / of + (z * z) / 4)) / (of + z * z);
  const rounded = (share: number) => Number(Math.min(1, Math.max(0, share)).toFixed(4));
  return { count, of, interval: [rounded(middle - half), rounded(middle + half)] };
}
