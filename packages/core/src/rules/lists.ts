import * as z from "zod/mini";
import { POSITIONS, type Position, type Rule, type RuleSource, type Rules } from "../model/rule.ts";
import { parseStrictly } from "../model/strict.ts";
import { asRule, misplacedOptions, sealRule } from "./guardrail.ts";

type Fixed = Rule | readonly Fixed[];
type Gates = (Position | readonly Position[])[];

const isSource = (item: unknown): item is RuleSource => Array.isArray(Object(item).rules);

export const itemsOf = (rules: Rules): (Rule | RuleSource)[] =>
  Array.isArray(rules) ? rules.flatMap(itemsOf) : [isSource(rules) ? rules : asRule(rules as Rule)];

/**
 * A getter for something made from the rules, which is made again once a policy among them has changed. If that fails,
 * it warns and keeps the last good one, as a refresh does.
 */
export function deriveFrom<T>(rules: Rules, make: (list: Rule[]) => T): () => T {
  const items = itemsOf(rules);
  const sources = items.filter(isSource);
  const derive = () => ({
    lists: sources.map((source) => source.rules),
    value: make(items.flatMap((item) => (isSource(item) ? item.rules.map(asRule) : item))),
  });
  let latest = derive();
  return () => {
    if (sources.every((source, index) => source.rules === latest.lists[index])) return latest.value;
    try {
      latest = derive();
    } catch (error) {
      latest.lists = sources.map((source) => source.rules);
      console.warn(`Fourgates: ${Object(error).message}. The last good rules stay in force.`);
    }
    return latest.value;
  };
}

/**
 * Copies rules to the gates named, or to all four. Each copy keeps the options that apply at its gate.
 * The copies of a policy's rules follow its refreshes.
 *
 * @example
 * atGates(rule, "input", "tool_result");
 */
export function atGates(rules: Fixed, ...gates: Gates): Rule[];
export function atGates(rules: Rules, ...gates: Gates): Rules;
export function atGates(rules: Rules, ...gates: Gates): Rules {
  const named = gates.length === 0 ? POSITIONS : gates.flat();
  const positions = parseStrictly(
    z.array(z.enum(POSITIONS)).check(z.minLength(1, "name at least one gate")),
    named,
    "atGates",
  );
  const copies = deriveFrom(rules, (list) =>
    list.flatMap((rule) =>
      [...new Set(positions)].map((position) => {
        const copy = { ...rule, position };
        for (const key of misplacedOptions(copy)) delete copy[key];
        return sealRule(copy);
      }),
    ),
  );
  if (!itemsOf(rules).some(isSource)) return copies();
  return {
    get rules() {
      return copies();
    },
  };
}
