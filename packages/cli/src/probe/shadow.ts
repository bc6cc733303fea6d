// People probe a shadow rule to learn what enforcing it would do.
import type { Rule } from "@fourgates/core";
import { sealRule } from "@fourgates/core/internal";
import type { Measure } from "./report.ts";

const isShadow = (rule: Rule) => rule.shadow === true;

export const enforced = (rule: Rule) => (isShadow(rule) ? sealRule({ ...rule, shadow: false }) : rule);

/** An app's guard may put rules in shadow that the policy doesn't. Undefined if there are none. */
export function shadowNames(rules: readonly Rule[], deployment: Measure | undefined): string[] | undefined {
  const steps = deployment?.cases.flatMap(({ trials }) => trials.flatMap((trial) => trial.steps)) ?? [];
  const names = new Set([
    ...rules.filter(isShadow).map(({ name }) => name),
    ...steps.filter(({ shadow }) => shadow).map(({ rule }) => rule),
  ]);
  return names.size > 0 ? [...names] : undefined;
}
