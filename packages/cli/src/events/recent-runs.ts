import type { Logged } from "./read-log.ts";
import { outcomeOf } from "./tally.ts";

const MOST = { clean: 300, notable: 700, firings: 100, characters: 4000 };

/** A copy, since a slice would keep all of its text alive. */
const short = (text: unknown) =>
  typeof text === "string" ? structuredClone(text.slice(0, MOST.characters)) : undefined;

/** The latest runs, for the page. Those in which something happened aren't pushed out by clean ones. */
export class RecentRuns {
  private readonly clean = new Map<string, Logged[]>();
  private readonly notable = new Map<string, Logged[]>();

  add(firing: Logged): void {
    const { runId, text, result } = firing;
    const firings = this.notable.get(runId) ?? this.clean.get(runId) ?? [];
    const isNotable = outcomeOf(firing) !== "passed";
    const after =
      result?.modifiedData == null || typeof result.modifiedData === "string"
        ? result?.modifiedData
        : JSON.stringify(result.modifiedData);
    if (firings.length >= MOST.firings && isNotable) firings.shift();
    if (firings.length < MOST.firings)
      firings.push({
        ...firing,
        text: short(text),
        result: result && {
          ...result,
          metadata: {},
          message: short(result.message) ?? null,
          modifiedData: short(after),
        },
      });
    if (isNotable) this.clean.delete(runId);
    const [runs, most] =
      isNotable || this.notable.has(runId) ? [this.notable, MOST.notable] : [this.clean, MOST.clean];
    runs.set(runId, firings);
    if (runs.size > most) runs.delete(runs.keys().next().value as string);
  }

  /** The newest first. */
  all(): Logged[][] {
    return [...this.notable.values(), ...this.clean.values()].sort(([a], [b]) =>
      String(b?.time).localeCompare(String(a?.time)),
    );
  }
}
