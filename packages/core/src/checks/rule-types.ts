import type { Rule, RuleType } from "../rules/rule.ts";
import type { Check, RuleTypeDefinition } from "./check.ts";
import { code } from "./code.ts";
import { pii } from "./pii.ts";
import { regex } from "./regex.ts";
import { secrets } from "./secrets.ts";

export const RULE_TYPES: Record<RuleType, RuleTypeDefinition> = { code, regex, pii, secrets };

const checks = new WeakMap<Rule, Check>();

function compile(rule: Rule): Check {
  try {
    const check = RULE_TYPES[rule.type].compile(rule);
    return rule.finalOnly ? { ...check, requires: true, stream: undefined } : check;
  } catch (error) {
    return {
      judge() {
        throw error;
      },
    };
  }
}

/** The rule's check, compiled once. A rule with an unusable config gets one that always throws the reason. */
export function checkOf(rule: Rule): Check {
  let check = checks.get(rule);
  if (!check) {
    check = compile(rule);
    checks.set(rule, check);
  }
  return check;
}
