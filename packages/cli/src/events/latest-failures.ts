import { labelsIn, outcomeOf, verdictOf } from "./outcome.ts";
import type { Logged } from "./read-log.ts";

const MOST = 10;

/** The latest checks that didn't pass, so that they can be found in the log. */
export class LatestFailures {
  private readonly kept: { firing: Logged; ms: number }[] = [];

  add(firing: Logged): void {
    if (/^(?:passed|approved)$/.test(outcomeOf(firing))) return;
    const ms = Date.parse(firing.time);
    // Processes that share a log write in batches, so its lines aren't quite in order.
    this.kept.splice(this.kept.findLastIndex((each) => each.ms > ms) + 1, 0, { firing, ms });
    this.kept.splice(MOST);
  }

  /** The newest first. They hold no judged text, since a terminal's output is often kept where others read it. */
  all() {
    return this.kept.map(({ firing }) => {
      const { line, time, runId, name: rule, position: gate, wouldHave, labels, text } = firing;
      const [outcome, captured] = [outcomeOf(firing), text !== undefined];
      return { line, time, runId, rule, gate, outcome, wouldHave, labels, captured };
    });
  }

  table(): (string | number)[][] {
    const rows = this.kept.map(({ firing }) => [
      firing.line,
      firing.time,
      firing.name,
      firing.position,
      verdictOf(firing),
      firing.text === undefined ? "none" : "captured",
      labelsIn(firing).join(" "),
    ]);
    return rows.length > 0 ? [["line", "time", "rule", "gate", "outcome", "text", "labels"], ...rows] : [];
  }
}
