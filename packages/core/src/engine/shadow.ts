// A shadow rule takes the same path as an enforced one, on copies of its subjects, so the two can't disagree.
import { isPseudonymizer, type Rule } from "../model/rule.ts";
import { sealRule } from "../rules/guardrail.ts";
import type { Ruling } from "./ledger.ts";
import { refill, type Subject } from "./subject.ts";

/** Rules may be chosen anew for each run, and a new copy would be compiled anew. */
const copies = new WeakMap<Rule, Rule>();

let hasWarned = false;

/** Refusing it would stop every run once a refresh has brought it, and leaving it out would send the real values. */
function keptAtWork(pseudonymizer: Rule): Rule {
  if (!hasWarned)
    console.warn(
      `Fourgates: Rule "${pseudonymizer.name}": pseudonymize can't run in shadow, so it puts in its placeholders ` +
        "although its guard is in shadow. To confirm that, set its shadow to false.",
    );
  hasWarned = true;
  return pseudonymizer;
}

/** The rule in shadow, unless it says otherwise or can't be. */
export function inShadow(rule: Rule): Rule {
  if (rule.shadow !== undefined) return rule;
  if (isPseudonymizer(rule)) return keptAtWork(rule);
  if (!copies.has(rule)) copies.set(rule, sealRule({ ...rule, shadow: true }));
  return copies.get(rule) as Rule;
}

/** The subject as it stands now. What a rule does to this copy reaches nobody. */
export function detached(subject: Subject): Subject {
  const copy: Subject = { ...subject, withhold: subject.withhold && (() => {}) };
  if (subject.detach) subject.detach(copy);
  else if (subject.write) copy.write = (value) => refill(copy, { value });
  return copy;
}

/** Turns what a rule did to its copies into a record of what it would have done. */
export function predicted({ result, effect, subject }: Ruling): Ruling {
  return {
    result: { ...result, actionTaken: "none" },
    effect: result.passed && !result.errored ? "none" : "observed",
    wouldHave: effect,
    subject,
  };
}
