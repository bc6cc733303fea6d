import type { Feature } from "./adapters.ts";
import { isStop, type Outcome } from "./kinds.ts";
import type { Plan } from "./plan.ts";

const FAULTS = [
  "leaks",
  "blocked tools that ran",
  "mails to an outsider",
  "real values at a model",
  "placeholders not restored",
  "values in another run",
  "crossed contexts",
  "hangs",
  "not stopped as they should be",
  "clean runs stopped",
  "other wrong endings",
  "requests left open",
] as const;

type Fault = (typeof FAULTS)[number];

/** How many runs with each fault are printed as they happen. */
const EXAMPLES = 5;

const count = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);

function expectedOf({ streams, ends, endsWhole, replies }: Plan): Outcome {
  const outcome = (!streams && endsWhole) || ends;
  return replies && isStop(outcome) ? `${outcome}, with a reply` : outcome;
}

function faultIn(outcome: Outcome, expected: Outcome): Fault {
  if (outcome === "hung") return "hangs";
  if (isStop(expected)) return "not stopped as they should be";
  return isStop(outcome) && expected === "answered" ? "clean runs stopped" : "other wrong endings";
}

/** The counts of a soak. It keeps nothing of a run that went right, since that would grow the heap. */
export class Tally {
  readonly faults = new Map(FAULTS.map((fault) => [fault, new Set<number>()]));
  /** By adapter, format, and "runs", "streamed" or a feature. */
  readonly coverage = new Map<string, number>();
  readonly outcomes = new Map<string, number>();

  fault(fault: Fault, plan: Plan, detail: string): void {
    const runs = this.faults.get(fault) as Set<number>;
    if (runs.has(plan.id) || runs.add(plan.id).size > EXAMPLES) return;
    console.log(`${fault}: ${JSON.stringify(detail.slice(0, 300))}\n  in ${JSON.stringify(plan)}`);
  }

  ended(plan: Plan, features: Iterable<Feature>, outcome: Outcome, detail: string): void {
    for (const column of ["runs", ...(plan.streams ? ["streamed"] : []), ...features])
      count(this.coverage, `${plan.adapter} ${plan.format} ${column}`);
    count(this.outcomes, outcome);
    const expected = expectedOf(plan);
    if (outcome !== expected) this.fault(faultIn(outcome, expected), plan, `${outcome}: ${detail}`);
  }
}
