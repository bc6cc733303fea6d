import type { Found } from "../detect/span.ts";
import type { Payload } from "../payload/payload.ts";
import { pythonString } from "../payload/python-json.ts";
import type { GuardrailResult } from "./result.ts";

type Range = [start: number, end: number];

/** By a result's metadata, which its copies share. Finding every span costs time, so it is done only on demand. */
const finders = new WeakMap<object, { payload: Payload; find(): Found[] }>();

export function noteMatches({ metadata }: GuardrailResult, payload: Payload, find: () => Found[]): void {
  finders.set(metadata, { payload, find });
}

function spansOf({ metadata }: GuardrailResult): Found[] | undefined {
  try {
    return finders.get(metadata)?.find();
  } catch {
    // The pattern ran out of time. The verdict stands without them.
    return undefined;
  }
}

/** What a scanner that failed a text found in it. */
export const foundBy = (result: GuardrailResult): Found[] | undefined =>
  typeof finders.get(result.metadata)?.payload.value === "string" ? spansOf(result) : undefined;

export const matchesOf = (result: GuardrailResult) =>
  foundBy(result)?.map(({ start, end }): Range => [start, end]);

/** The same within the text that a sink is given. For an object that is its JSON, where each match is looked up in turn. */
export function matchesInText(result: GuardrailResult): Range[] | undefined {
  const { payload } = finders.get(result.metadata) ?? {};
  if (!payload || typeof payload.value === "string") return matchesOf(result);
  const ranges: Range[] = [];
  for (const { start, end } of spansOf(result)?.toSorted((a, b) => a.start - b.start) ?? []) {
    const found = payload.flat.slice(start, end);
    const written = payload.content.parts ? found : pythonString(found).slice(1, -1);
    const at = payload.text.indexOf(written, ranges.at(-1)?.[1] ?? 0);
    if (at >= 0) ranges.push([at, at + written.length]);
  }
  return ranges;
}
