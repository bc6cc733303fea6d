// How a firing is put into words.
import type { Logged } from "./read-log.ts";

/** A check that couldn't run is `errored`, or `degraded` if it let the text pass. Neither counts as a pass or a block. */
export function outcomeOf({ errored, passed, effect }: Logged): string {
  if (errored) return passed ? "degraded" : "errored";
  return effect === "none" ? "passed" : effect;
}

/** What enforcing a shadow rule would have done, in the words of outcomes. A block counts as one even if an error caused it. */
export function predictionOf({ shadow, wouldHave = "none" }: Logged): string | undefined {
  if (!shadow) return undefined;
  if (wouldHave === "none") return "passed";
  return wouldHave === "unchecked" ? "degraded" : wouldHave;
}

/** Its outcome, or for a shadow rule that didn't pass, words such as "would have blocked". */
export function verdictOf(firing: Logged): string {
  const [outcome, prediction] = [outcomeOf(firing), predictionOf(firing)];
  if (prediction === undefined || prediction === "passed" || prediction === "degraded") return outcome;
  return `${firing.errored ? "errored, and " : ""}would have ${prediction}`;
}

/** Its labels, as `--label` takes them. */
export const labelsIn = ({ labels = {} }: Pick<Logged, "labels">) =>
  Object.entries(labels).map(([key, value]) => `${key}=${value}`);
