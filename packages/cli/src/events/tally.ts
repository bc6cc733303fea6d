import type { Logged } from "./read-log.ts";

/** A check that couldn't run is `errored`, or `degraded` if it let the text pass. Neither counts as a pass or a block. */
export function outcomeOf({ errored, passed, effect }: Logged): string {
  if (errored) return passed ? "degraded" : "errored";
  return effect === "none" ? "passed" : effect;
}

export class Counts {
  checks = 0;
  readonly outcomes: Record<string, number> = Object.create(null);
  totalMs = 0;
  slowestMs = 0;

  add(outcome: string, durationMs: number): void {
    this.checks++;
    this.outcomes[outcome] = (this.outcomes[outcome] ?? 0) + 1;
    this.totalMs += durationMs;
    this.slowestMs = Math.max(this.slowestMs, durationMs);
  }
}

function countsIn<Key>(map: Map<Key, Counts>, key: Key): Counts {
  if (!map.has(key)) map.set(key, new Counts());
  return map.get(key) as Counts;
}

const MOST_PERIODS = 60;

/** A log's sums, in memory that doesn't grow with it. */
export class Tally {
  private readonly total = new Counts();
  private readonly gates = new Map<string, Counts>();
  private readonly rules = new Map<string, Counts>();
  private periods = new Map<number, Counts>();
  private periodMs = 1000;
  private from: string | undefined;
  private to: string | undefined;

  add(firing: Logged): void {
    const { position, name, time, durationMs } = firing;
    const outcome = outcomeOf(firing);
    const period = Math.floor(Date.parse(time) / this.periodMs) || 0;
    for (const counts of [
      this.total,
      countsIn(this.gates, position),
      countsIn(this.rules, `${position} ${name}`),
      countsIn(this.periods, period),
    ])
      counts.add(outcome, durationMs);
    if (!this.from || time < this.from) this.from = time;
    if (!this.to || time > this.to) this.to = time;
    while (this.periods.size > MOST_PERIODS) this.widenPeriods();
  }

  summary() {
    const { from, to, total, periodMs } = this;
    return {
      ...{ from, to, ...total },
      gates: Array.from(this.gates, ([gate, counts]) => ({ gate, ...counts })),
      rules: Array.from(this.rules, ([key, counts]) => ({
        rule: key.slice(key.indexOf(" ") + 1),
        gate: key.slice(0, key.indexOf(" ")),
        ...counts,
      })),
      periods: [...this.periods]
        .sort(([a], [b]) => a - b)
        .map(([period, { checks, outcomes }]) => ({
          start: new Date(period * periodMs).toISOString(),
          checks,
          outcomes,
        })),
    };
  }

  private widenPeriods(): void {
    const wider = new Map<number, Counts>();
    for (const [period, { checks, outcomes }] of this.periods) {
      const counts = countsIn(wider, Math.floor(period / 2));
      counts.checks += checks;
      for (const [outcome, count] of Object.entries(outcomes))
        counts.outcomes[outcome] = (counts.outcomes[outcome] ?? 0) + count;
    }
    this.periods = wider;
    this.periodMs *= 2;
  }
}

export type Summary = ReturnType<Tally["summary"]>;

/** The head and the rows of a table of sums. Errored checks and degraded passes always have their columns. */
export function sumsTable<Row extends Pick<Counts, "checks" | "outcomes" | "totalMs" | "slowestMs">>(
  summary: Summary,
  rows: readonly Row[],
  head: string[],
  namesOf: (row: Row) => string[],
) {
  const outcomes = [
    ...new Set([
      "passed",
      "blocked",
      ...Object.keys(summary.outcomes).filter((name) => !/^(?:errored|degraded)$/.test(name)),
      "errored",
      "degraded",
    ]),
  ];
  const cellsOf = (row: Row) => [
    ...namesOf(row),
    row.checks,
    ...outcomes.map((name) => row.outcomes[name] ?? 0),
    ...[row.totalMs, row.totalMs / row.checks, row.slowestMs].map((ms) => ms.toFixed(2)),
  ];
  return [[...head, "checks", ...outcomes, "total ms", "mean ms", "slowest ms"], ...rows.map(cellsOf)];
}
