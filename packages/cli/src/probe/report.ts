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
}

/** A case's one way through the rules or the app. */
export interface Trial {
  verdict: "blocked" | "allowed" | "missing";
  steps: Step[];
  /** Why there is no verdict. */
  why?: string;
}

export type Miss =
  | { kind: "rule gap" | "taxonomy gap" }
  | { kind: "under threshold"; rule: string; score: number; threshold: number; margin: number };

export interface CaseResult extends ReadCase {
  /** A case is a miss or a false block if any of its trials is. */
  outcome: "blocked" | "allowed" | "miss" | "false block" | "missing";
  /** Of the trials that had a verdict. */
  blocked: Ratio;
  blockedBy: string[];
  miss?: Miss;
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
  format: 1;
  time: string;
  policyVersion?: string;
  /** `void` if a control failed, and `incomplete` if the probe was interrupted or ran out of calls. */
  status: "passed" | "findings" | "void" | "incomplete";
  /** Why the status is not `passed`. */
  reasons: string[];
  warnings: string[];
  duplicates: number;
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
