import type { Outcome } from "./kinds.ts";
import type { Plan } from "./plan.ts";

const FAULTS = [
  "leaks",
  "blocked tools that ran",
  "crossed contexts",
  "hangs",
  "not stopped as they should be",
  "clean runs stopped",
  "other wrong endings",
] as const;

type Fault = (typeof FAULTS)[number];

const count = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);

const wayOf = ({ adapter, streams }: Plan) => `${adapter}, ${streams ? "streamed" : "whole"}`;

function faultIn(outcome: Outcome, expected: Outcome): Fault {
  if (outcome === "hung") return "hangs";
  if (/^(?:stopped|timed out)/.test(expected)) return "not stopped as they should be";
  const isStop = /^(?:stopped|timed out)/.test(outcome);
  return isStop && expected === "answered" ? "clean runs stopped" : "other wrong endings";
}

/** The counts of a soak. It keeps nothing of a run that went right, since that would grow the heap. */
export class Tally {
  readonly faults = new Map(FAULTS.map((fault) => [fault, new Set<number>()]));
  readonly ways = new Map<string, number>();
  readonly outcomes = new Map<string, number>();
  /** The first run with each fault, for each kind and way. */
  readonly examples = new Map<string, string>();

  fault(fault: Fault, plan: Plan, detail: string): void {
    this.faults.get(fault)?.add(plan.id);
    const key = `${fault}: ${plan.kind} (${wayOf(plan)})`;
    if (!this.examples.has(key)) this.examples.set(key, `run ${plan.id}, ${detail.slice(0, 200)}`);
  }

  ended(plan: Plan, outcome: Outcome, detail: string): void {
    count(this.ways, wayOf(plan));
    count(this.outcomes, `${plan.kind}: ${outcome}`);
    const expected = (!plan.streams && plan.endsWhole) || plan.ends;
    if (outcome !== expected) this.fault(faultIn(outcome, expected), plan, `${outcome}: ${detail}`);
  }
}
