import { outcomeOf, predictionOf } from "./outcome.ts";
import { Periods } from "./periods.ts";
import type { Logged } from "./read-log.ts";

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

function countsIn(map: Map<string, Counts>, key: string): Counts {
  if (!map.has(key)) map.set(key, new Counts());
  return map.get(key) as Counts;
}

export const notPassedIn = ({ checks, outcomes }: Pick<Counts, "checks" | "outcomes">) =>
  checks - (outcomes.passed ?? 0);

/** Most blocks first, and then most checks that didn't pass. */
const ranked = (rules: Map<string, Counts>) =>
  Array.from(rules, ([rule, counts]) => ({ rule, ...counts })).sort(
    (a, b) =>
      (b.outcomes.blocked ?? 0) - (a.outcomes.blocked ?? 0) ||
      notPassedIn(b) - notPassedIn(a) ||
      a.rule.localeCompare(b.rule, "en"),
  );

/** A log's sums, in memory that doesn't grow with it. */
export class Tally {
  private readonly total = new Counts();
  private readonly gates = new Map<string, Counts>();
  private readonly rulesAtGates = new Map<string, Counts>();
  private readonly rules = new Map<string, Counts>();
  private readonly predictions = new Map<string, Counts>();
  private readonly shadowErrors = new Map<string, number>();
  private readonly periods = new Periods();
  private from: { time: string; ms: number } | undefined;
  private to: { time: string; ms: number } | undefined;

  add(firing: Logged): void {
    const { position, name, time, durationMs, errored } = firing;
    const [outcome, prediction, ms] = [outcomeOf(firing), predictionOf(firing), Date.parse(time)];
    for (const counts of [
      this.total,
      countsIn(this.gates, position),
      countsIn(this.rulesAtGates, `${position} ${name}`),
      countsIn(this.rules, name),
    ])
      counts.add(outcome, durationMs);
    if (prediction) countsIn(this.predictions, name).add(prediction, durationMs);
    if (prediction && errored) this.shadowErrors.set(name, (this.shadowErrors.get(name) ?? 0) + 1);
    this.periods.add(ms, outcome);
    if (!this.from || ms < this.from.ms) this.from = { time, ms };
    if (!this.to || ms > this.to.ms) this.to = { time, ms };
  }

  summary() {
    return {
      ...{ from: this.from?.time, to: this.to?.time, ...this.total },
      gates: Array.from(this.gates, ([gate, counts]) => ({ gate, ...counts })),
      rules: Array.from(this.rulesAtGates, ([key, counts]) => ({
        rule: key.slice(key.indexOf(" ") + 1),
        gate: key.slice(0, key.indexOf(" ")),
        ...counts,
      })),
      ranking: ranked(this.rules),
      shadow: ranked(this.predictions).map(({ rule, checks, outcomes }) => ({
        rule,
        checks,
        wouldHave: outcomes,
        errored: this.shadowErrors.get(rule) ?? 0,
      })),
      periodMs: this.periods.lengthMs,
      periods: this.periods.all(),
    };
  }
}

export type Summary = ReturnType<Tally["summary"]>;
