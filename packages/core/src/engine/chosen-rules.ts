// Rules that a function of the context chooses for each run.
import { CannotCheck } from "../model/cannot-check.ts";
import { type GuardrailContext, POSITIONS, type Rule, type Rules } from "../model/rule.ts";
import { readRule, sealRule } from "../rules/guardrail.ts";
import { deriveFrom } from "../rules/lists.ts";

export type ChooseRules = (context: GuardrailContext) => Rules;

const STAND_IN = Symbol.for("fourgates.standIn");

export const isStandIn = (rule: Rule): boolean => STAND_IN in rule;

/**
 * Without its rules a run must not go on, so an errored rule stands at each gate in their place. That holds in a guard
 * that is in shadow too, since some of its rules may have been enforced.
 */
function standIns(why: CannotCheck): Rule[] {
  const fn = () => {
    throw why;
  };
  const mark = { [STAND_IN]: true };
  return POSITIONS.map((position) =>
    sealRule({ ...readRule({ name: "rules", position, fn, shadow: false }), ...mark }),
  );
}

/** `arrange` may refuse a list too. */
export function chosenBy<T>(
  choose: ChooseRules,
  arrange: (list: Rule[]) => T,
): (context: GuardrailContext) => T {
  return (context) => {
    let fault = "threw";
    try {
      const rules: unknown = choose(context);
      // Nobody else will see it reject.
      if (rules instanceof Promise) rules.catch(() => {});
      fault = "must give rules or loaded policies at once, or [] for none";
      return deriveFrom(rules as Rules, arrange)();
    } catch (cause) {
      return arrange(
        standIns(new CannotCheck(`the function that chooses the guard's rules ${fault}`, { cause })),
      );
    }
  };
}
