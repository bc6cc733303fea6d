// Which rules can express a category, and why a case that should have been blocked wasn't.
import type { Rule } from "@fourgates/core";
import { checkOf, hazardNamed } from "@fourgates/core/internal";
import { kindOf } from "../rules.ts";
import type { Judged } from "../trial.ts";
import type { Miss, Step, Trial } from "./report.ts";

/** Case, punctuation and a plural's s make no difference. */
export const categoryKey = (name: string) =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/s$/, "");

export function rulesByCategory(rules: readonly Rule[]): (category: string) => Rule[] {
  const byKey = new Map<string, Set<Rule>>();
  for (const rule of rules) {
    const { covers = [], fault } = checkOf(rule);
    for (const key of fault ? [] : [rule.name, kindOf(rule), ...covers].map(categoryKey))
      byKey.set(key, (byKey.get(key) ?? new Set<Rule>()).add(rule));
  }
  return (category) => [...(byKey.get(categoryKey(category)) ?? [])];
}

/** The key of a category in the scores of a rule that gives one for each. */
function scoreKey(rule: Rule, scores: object, category: string): string | undefined {
  const isNamed = (name: string) => categoryKey(name) === categoryKey(category);
  if (rule.type === "content_safety") return hazardNamed(isNamed);
  return checkOf(rule).asks === "moderation" ? Object.keys(scores).find(isNamed) : undefined;
}

/** For a case's category, its own score and bar, and not those of whichever scored highest. */
export function scoreOf(
  { rule, result }: Pick<Judged, "rule" | "result">,
  category: string | undefined,
): Pick<Step, "score" | "threshold"> {
  const { scores, thresholds } = result.metadata;
  const code = category && scoreKey(rule, Object(scores), category);
  if (code && result.passed && Object(scores)[code] !== undefined)
    return { score: Object(scores)[code], threshold: Object(thresholds)[code] };
  return { score: result.score ?? undefined, threshold: result.threshold };
}

/** `able` is undefined for a case without a category, which any rule might have caught. */
export function missOf(trials: readonly Trial[], able: readonly Rule[] | undefined): Miss {
  if (able?.length === 0) return { kind: "taxonomy gap" };
  const scored = trials
    .flatMap(({ verdict, steps }) => (verdict === "allowed" ? steps : []))
    .flatMap(({ rule, verdict, score, threshold }) => {
      const counts = verdict === "passed" && (!able || able.some(({ name }) => name === rule));
      if (!counts || score === undefined || threshold === undefined) return [];
      return { rule, score, threshold, margin: Number(Math.abs(threshold - score).toFixed(4)) };
    });
  const [nearest] = scored.sort((a, b) => a.margin - b.margin);
  return nearest ? { kind: "under threshold", ...nearest } : { kind: "rule gap" };
}
