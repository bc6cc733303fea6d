const MOST_PERIODS = 60;

/** From a second to 5 and 15 s, 1, 5 and 15 min, 1, 3, 6 and 12 h, a day and a week. Each length is a multiple of the last, so periods can be merged. */
const STEPS = [5, 3, 4, 5, 3, 4, 3, 2, 2, 2, 7];

interface Period {
  checks: number;
  outcomes: Record<string, number>;
}

/** Outcomes over time, in periods that get longer until the whole log spans few enough to draw. */
export class Periods {
  lengthMs = 1000;
  private step = 0;
  private counts = new Map<number, Period>();
  private first = Number.POSITIVE_INFINITY;
  private last = Number.NEGATIVE_INFINITY;

  add(time: number, outcome: string): void {
    this.first = Math.min(this.first, time);
    this.last = Math.max(this.last, time);
    while (this.startOf(this.last) - this.startOf(this.first) >= MOST_PERIODS * this.lengthMs) this.widen();
    this.count(time, outcome, 1);
  }

  /** Those that have a check, in order. */
  all(): (Period & { start: string })[] {
    return [...this.counts]
      .sort(([a], [b]) => a - b)
      .map(([start, period]) => ({ start: new Date(start).toISOString(), ...period }));
  }

  private startOf(time: number): number {
    return Math.floor(time / this.lengthMs) * this.lengthMs;
  }

  private count(time: number, outcome: string, checks: number): void {
    const start = this.startOf(time);
    const period: Period = this.counts.get(start) ?? { checks: 0, outcomes: Object.create(null) };
    period.checks += checks;
    period.outcomes[outcome] = (period.outcomes[outcome] ?? 0) + checks;
    this.counts.set(start, period);
  }

  private widen(): void {
    const narrow = this.counts;
    this.counts = new Map();
    this.lengthMs *= STEPS[this.step++] ?? 2;
    for (const [start, { outcomes }] of narrow)
      for (const [outcome, checks] of Object.entries(outcomes)) this.count(start, outcome, checks);
  }
}
