import { CannotCheck } from "../../cannot-check.ts";

const WORK_BETWEEN_LOOKS = 20_000;

/** The time that one rule may spend matching. A stream's pauses between chunks are not counted. */
export class TimeLimit {
  private work = 0;
  private spent = 0;
  private since = 0;

  constructor(private readonly seconds: number) {}

  /** Runs a synchronous search against the limit. */
  during<T>(search: () => T): T {
    this.since = performance.now();
    try {
      return search();
    } finally {
      this.spent += performance.now() - this.since;
    }
  }

  /** Counts work, and now and then looks at the clock. */
  spend(work: number): void {
    this.work += work;
    if (this.work < WORK_BETWEEN_LOOKS) return;
    this.work = 0;
    if (this.millisecondsLeft() <= 0) throw this.exceeded();
  }

  millisecondsLeft(): number {
    return this.seconds * 1000 - this.spent - (performance.now() - this.since);
  }

  exceeded(): CannotCheck {
    return new CannotCheck(
      `the pattern ran past its time limit of ${this.seconds} s; simplify it or raise config.timeout_seconds`,
    );
  }
}
