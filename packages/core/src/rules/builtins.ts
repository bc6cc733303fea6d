import type { Allow } from "../checks/scan.ts";
import type { Entity } from "../detect/pii/entities.ts";
import { guardrail, ruleOptionKeys } from "./guardrail.ts";
import type { Rule, RuleType } from "./rule.ts";
import { unknownKeys } from "./strict.ts";

/** What every builtin takes beside its own parameters. */
export type BuiltinOptions = Partial<Omit<Rule, "type" | "fn">>;

/** Builds a rule whose parameters, named in `parameters`, go into its config. */
function builtin(name: string, type: RuleType, parameters: readonly string[], options: BuiltinOptions): Rule {
  const known = [...parameters, ...ruleOptionKeys.filter((key) => key !== "type" && key !== "fn")];
  const isOptions = typeof options === "object" && options !== null && !Array.isArray(options);
  if (!isOptions)
    throw new TypeError(`Rule "${name}": expected an object of options; the keys are ${known.join(", ")}`);
  const unknown = Object.keys(options).filter((key) => !known.includes(key));
  if (unknown.length > 0) throw new TypeError(`Rule "${name}": ${unknownKeys(unknown, known)}`);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const picked = (isParameter: boolean) =>
    Object.fromEntries(given.filter(([key]) => parameters.includes(key) === isParameter));
  return guardrail({ name, ...picked(false), type, config: { ...options.config, ...picked(true) } });
}

/**
 * Finds personal data: by default emails, phones, SSNs and cards, at the output gate. It doesn't find names
 * or addresses. An unknown entity makes the rule errored.
 *
 * @example
 * noPii({ entities: ["email", "iban"], allow: (context) => context.email as string });
 */
export function noPii(
  options: BuiltinOptions & { entities?: readonly Entity[]; backend?: "regex"; allow?: Allow } = {},
): Rule {
  return builtin("no_pii", "pii", ["entities", "backend", "allow"], options);
}

/**
 * Finds credentials: issuers' keys, private keys, tokens and labelled secrets. At the output gate by default.
 *
 * @example
 * atGates(noSecrets());
 */
export function noSecrets(options: BuiltinOptions & { allow?: Allow } = {}): Rule {
  return builtin("no_secrets", "secrets", ["allow"], options);
}
