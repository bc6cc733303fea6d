import type { Firing } from "@fourgates/core";
import { z } from "zod";
import { outcomeOf, predictionOf } from "./outcome.ts";
import type { Logged } from "./read-log.ts";

/** The flags as they were typed. A firing must fit each flag, and any one of a flag's values. */
export interface FilterOptions {
  rule?: string[];
  effect?: string[];
  wouldHave?: string[];
  label?: string[];
  since?: string;
  until?: string;
}

/** Each effect, with the word that the tables have for it. */
const WORDS: Record<Firing["effect"], string> = {
  none: "passed",
  blocked: "blocked",
  warned: "warned",
  rewritten: "rewritten",
  reasked: "reasked",
  observed: "observed",
  asked: "asked",
  approved: "approved",
  denied: "denied",
  unchecked: "degraded",
};

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const ZONE = /(?:Z|[+-]\d\d:\d\d)$/;
const timeSchema = z.union([z.iso.date(), z.iso.datetime({ local: true, offset: true })]);

function timeOf(flag: string, typed: string): number {
  const [, count, unit] = /^(\d{1,6})([smhdw])$/.exec(typed) ?? [];
  if (unit) return Date.now() - Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS];
  const time = typed.replace(" ", "T");
  if (!timeSchema.safeParse(time).success)
    throw new Error(
      `${flag} ${typed} is not a time; write one such as 2026-03-01 or 2026-03-01T14:30Z, or an age such as 30m, 12h or 7d`,
    );
  // The log's times are in UTC, and are shown so.
  return Date.parse(time.includes("T") && !ZONE.test(time) ? `${time}Z` : time);
}

function checkEffects(flag: string, typed: readonly string[], ...others: string[]): void {
  const known = [...new Set([...Object.entries(WORDS).flat(), ...others])];
  const unknown = typed.find((effect) => !known.includes(effect));
  if (unknown !== undefined)
    throw new Error(`${flag} ${unknown} is no effect; choose from ${known.join(", ")}`);
}

function labelsOf(typed: readonly string[]): [key: string, values: string[]][] {
  const labels = new Map<string, string[]>();
  for (const label of typed) {
    const at = label.indexOf("=");
    if (at < 1)
      throw new Error(`--label ${label} needs a key and a value; write it as in --label tenant=acme`);
    const key = label.slice(0, at);
    labels.set(key, [...(labels.get(key) ?? []), label.slice(at + 1)]);
  }
  return [...labels];
}

const allows = (wanted: readonly (string | undefined)[], ...values: (string | undefined)[]) =>
  wanted.length === 0 || values.some((value) => wanted.includes(value));

export interface Filter {
  /** The flags, for a heading. */
  words: string;
  keeps(firing: Logged): boolean;
}

/** Undefined if no flag was given. Throws on a value that could match nothing. */
export function filterOf(options: FilterOptions): Filter | undefined {
  const { rule = [], effect = [], wouldHave = [], label = [], since, until } = options;
  const words = Object.entries({ rule, effect, "would-have": wouldHave, label, since, until })
    .flatMap(([flag, values]) => [values ?? []].flat().map((value) => `--${flag} ${value}`))
    .join(" ");
  if (words === "") return undefined;
  checkEffects("--effect", effect, "errored");
  checkEffects("--would-have", wouldHave);
  const labels = labelsOf(label);
  const from = since === undefined ? Number.NEGATIVE_INFINITY : timeOf("--since", since);
  const to = until === undefined ? Number.POSITIVE_INFINITY : timeOf("--until", until);
  if (from >= to) throw new Error(`--since ${since} is not before --until ${until}; swap them, or move one`);
  const isInTime = (time: number) => time >= from && time < to;
  return {
    words,
    keeps: (firing) =>
      allows(rule, firing.name) &&
      allows(effect, firing.effect, outcomeOf(firing)) &&
      allows(wouldHave, firing.wouldHave, predictionOf(firing)) &&
      labels.every(([key, values]) => allows(values, firing.labels?.[key])) &&
      isInTime(Date.parse(firing.time)),
  };
}
