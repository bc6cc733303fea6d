import { pseudonymize as definition, type KnownValues } from "../checks/builtins/pseudonymize.ts";
import type { Entity } from "../detect/pii/entities.ts";
import type { Finder, GuardrailContext, Rule } from "../model/rule.ts";
import { type BuiltinOptions, builtin } from "./builtins.ts";

interface PseudonymizeOptions
  extends Pick<BuiltinOptions, "name" | "description" | "severity" | "onError" | "reply"> {
  /** It can't run in shadow. False keeps it at work in a guard whose other rules are. */
  shadow?: false;
  /** Emails, phones, SSNs and cards by default. */
  entities?: readonly Entity[];
  /** Strings that no detector would find, by their kind, as in `{ name: [customer.name] }`. */
  values?: KnownValues | ((context: GuardrailContext) => KnownValues);
  /** One more finder, or a list of them. */
  find?: Finder | readonly Finder[];
  /** Globs for the tools whose arguments get the real values back. None by default. */
  restoreIn?: string | readonly string[];
}

/**
 * Gives models and judges placeholders such as `[EMAIL_1]` in place of personal data, and puts the real values
 * back into what the model writes. If a finder fails, or the entry point can't change a request, the run stops.
 *
 * @example
 * pseudonymize({ values: ({ name }) => ({ name: name as string }), restoreIn: ["sendEmail"] });
 */
export function pseudonymize(options: PseudonymizeOptions = {}): Rule {
  const parameters = ["entities", "values", "find", "restoreIn"];
  return builtin(definition, { name: "pseudonymize", position: "input" }, parameters, options);
}
