import type { Span } from "../detect/span.ts";
import type { GuardrailResult } from "./result.ts";

/** By a result's metadata, which its copies share. Finding every span costs time, so it is done only on demand. */
const finders = new WeakMap<object, () => Span[]>();

export function noteMatches({ metadata }: GuardrailResult, find: () => Span[]): void {
  finders.set(metadata, find);
}

/** Where in a text a scanner that failed it found its matches. */
export function matchesOf({ metadata }: GuardrailResult): [start: number, end: number][] | undefined {
  try {
    return finders
      .get(metadata)?.()
      .map(({ start, end }) => [start, end]);
  } catch {
    // The pattern ran out of time. The verdict stands without them.
    return undefined;
  }
}
