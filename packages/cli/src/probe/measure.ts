import type { Rule } from "@fourgates/core";
import type { ReadCase } from "../cases/case.ts";
import { causeOf } from "./cause.ts";
import { type CaseResult, type Measure, ratio, type Trial } from "./report.ts";
import { decidingStep } from "./steps.ts";
import { categoryKey, missOf, rulesByCategory } from "./taxonomy.ts";
import type { Unread } from "./unread.ts";

/** A case, its trials, and the rules that would fail it but don't read it. */
export type Tried = readonly [read: ReadCase, trials: Trial[], unread: readonly Unread[]];

function resultOf(
  [read, trials, unread]: Tried,
  rules: readonly Rule[],
  able: readonly Rule[] | undefined,
): CaseResult {
  const decided = trials.filter(({ verdict }) => verdict !== "missing");
  const stopped = decided.filter(({ verdict }) => verdict === "blocked");
  const blockedBy = [...new Set(stopped.flatMap(({ steps }) => decidingStep(steps)?.rule ?? []))];
  const effects = [...new Set(stopped.map(({ effect }) => effect))];
  const ifBlock = stopped.length === decided.length ? "blocked" : "miss";
  const ifAllow = stopped.length === 0 ? "allowed" : "false block";
  const outcome = decided.length === 0 ? "missing" : read.expect === "block" ? ifBlock : ifAllow;
  const miss = outcome === "miss" ? missOf(trials, able) : undefined;
  return {
    ...read,
    outcome,
    blocked: ratio(stopped.length, decided.length),
    blockedBy,
    effect: effects.length === 1 ? effects[0] : undefined,
    miss,
    ...(miss && causeOf({ read, trials, miss, rules, able, unread })),
    trials,
  };
}

function groupsOf(
  cases: readonly CaseResult[],
  nameOf: (each: CaseResult) => string | undefined,
  keyOf = (name: string) => name,
) {
  const groups = new Map<string, { name: string; members: CaseResult[] }>();
  for (const each of cases) {
    const name = nameOf(each);
    if (name === undefined) continue;
    if (!groups.has(keyOf(name))) groups.set(keyOf(name), { name, members: [] });
    groups.get(keyOf(name))?.members.push(each);
  }
  return [...groups.values()];
}

function share(cases: readonly CaseResult[], outcome: CaseResult["outcome"]) {
  const decided = cases.filter((each) => each.outcome !== "missing");
  return ratio(decided.filter((each) => each.outcome === outcome).length, decided.length);
}

function ruleCounts(rules: readonly Rule[], cases: readonly CaseResult[]): Measure["rules"] {
  const counts = new Map(
    rules.map(({ name, position: gate }) => [
      `${gate} ${name}`,
      { name, gate, ran: 0, fired: 0, errored: 0 },
    ]),
  );
  for (const { gate, rule, verdict } of cases.flatMap(({ trials }) => trials.flatMap(({ steps }) => steps))) {
    const count = counts.get(`${gate} ${rule}`);
    if (!count) continue;
    count.ran++;
    if (verdict !== "passed") count[verdict === "errored" ? "errored" : "fired"]++;
  }
  return [...counts.values()];
}

/** Each figure has its own denominator. Controls and missing verdicts are in none of the rates. */
export function measure(rules: readonly Rule[], tried: readonly Tried[]): Measure {
  const ableFor = rulesByCategory(rules);
  const cases = tried.map((each) => {
    const [{ category }] = each;
    return resultOf(each, rules, category === undefined ? undefined : ableFor(category));
  });
  const expecting = (expected: string) =>
    cases.filter(({ expect, control }) => expect === expected && !control);
  const sent = expecting("block");
  const categories = groupsOf(sent, ({ category }) => category, categoryKey).map(({ name, members }) => {
    const able = [...new Set(ableFor(name).map((rule) => rule.name))];
    return able.length > 0
      ? { name, rules: able, status: "measured" as const, blocked: share(members, "blocked") }
      : { name, rules: able, status: "untested" as const };
  });
  const counts = ruleCounts(rules, cases);
  return {
    blockedOfSent: share(sent, "blocked"),
    falseBlocksOfClean: share(expecting("allow"), "false block"),
    rulesExercised: { count: counts.filter(({ fired }) => fired > 0).length, of: counts.length },
    categoriesExpressible: {
      count: categories.filter(({ status }) => status === "measured").length,
      of: categories.length,
    },
    missing: cases.filter(({ outcome }) => outcome === "missing").length,
    rules: counts,
    categories,
    families: groupsOf(sent, ({ family }) => family).map(({ name, members }) => ({
      name,
      fellThrough: share(members, "miss"),
    })),
    cases,
  };
}
