import { inspect } from "node:util";
import { type Adapter, FRAMEWORK_FEATURES } from "./adapter.ts";
import { CASES } from "./cases.ts";
import { FORMATS } from "./provider.ts";

type Expectation = [what: string, fits: (value: unknown) => boolean];

const isText = (value: unknown) => typeof value === "string" && value.trim() !== "";
const isAmong = (words: readonly string[]) => (value: unknown) => words.includes(value as string);
const listOf = (words: readonly string[]) => words.map((word) => `"${word}"`).join(", ");

const TEXT: Expectation = ["a string that isn't empty", isText];
const FUNCTION: Expectation = ["a function", (value) => typeof value === "function"];
const REASONS: Expectation = [
  "an object that gives a reason for each of its keys",
  (value) =>
    Object.prototype.toString.call(value) === "[object Object]" && Object.values(Object(value)).every(isText),
];

const optional = ([what, fits]: Expectation): Expectation => [
  what,
  (value) => value === undefined || fits(value),
];

const FIELDS: Record<keyof Adapter, Expectation> = {
  name: TEXT,
  format: [`one of ${listOf(FORMATS)}`, isAmong(FORMATS)],
  features: [
    `a list of any of ${listOf(FRAMEWORK_FEATURES)}`,
    (value) => Array.isArray(value) && value.every(isAmong(FRAMEWORK_FEATURES)),
  ],
  run: FUNCTION,
  skips: optional(REASONS),
  skippedPlantings: optional(REASONS),
  remedy: optional(["a RegExp", (value) => value instanceof RegExp]),
  judgeAt: optional(FUNCTION),
  entryPoint: optional(TEXT),
  client: optional(TEXT),
};

function fieldProblems(adapter: Record<string, unknown>): string[] {
  return Object.entries(FIELDS).flatMap(([field, [what, fits]]) => {
    const value = adapter[field];
    return fits(value)
      ? []
      : `${field} must be ${what}, but is ${value === undefined ? "missing" : inspect(value)}`;
  });
}

function skipProblems({ skips = {} }: Adapter): string[] {
  return Object.keys(skips).flatMap((title) => {
    const skipped = CASES.find((each) => each.title === title);
    if (!skipped)
      return `skips names "${title}", but no case has that title; give all of it, or use skipping(pattern, reason)`;
    return skipped.isRequired
      ? `skips names "${title}", which every adapter must keep: it shows that what the adapter can't do is a stop`
      : [];
  });
}

/** The adapters as a list. It throws at one that is described wrongly, since that could leave cases out unnoticed. */
export function checkedAdapters(given: Adapter | readonly Adapter[]): Adapter[] {
  const adapters = [given].flat();
  if (adapters.length === 0)
    throw new TypeError("The list of adapters is empty, so nothing would be tested.");
  for (const adapter of adapters) {
    if (typeof adapter !== "object" || !adapter)
      throw new TypeError(
        `An adapter is an object with name, format, features and run, but this is ${inspect(adapter)}.`,
      );
    const problems = fieldProblems(Object(adapter));
    if (problems.length === 0) problems.push(...skipProblems(adapter));
    const which = isText(adapter.name) ? `The adapter "${adapter.name}"` : "An adapter";
    if (problems.length > 0) throw new TypeError([`${which} can't be tested:`, ...problems].join("\n- "));
  }
  return adapters;
}
