import type { Rule } from "../model/rule.ts";

const VERSION = Symbol.for("fourgates.policyVersion");

/** The version of the loaded policy that a rule came from. The copies that `atGates` makes have it too. */
export const policyVersionOf = (rule: Rule): string | undefined => Object(rule)[VERSION];

/** Marks a rule's fields, which are then sealed as any copy's are. */
export const withPolicyVersion = (rule: Rule, version: string | undefined): Rule =>
  version === undefined ? rule : Object.assign({}, rule, { [VERSION]: version });
