import { type Rule, runGuardrail } from "@fourgates/core";
import { checkOf, localModelsOf, messageOf } from "@fourgates/core/internal";

/** Its type, or the builtin or local model that it runs. */
export const kindOf = (rule: Rule) =>
  typeof rule.config.builtin === "string" ? rule.config.builtin : (localModelsOf(rule)[0]?.type ?? rule.type);

/** Downloads and loads the rules' local models, which could take longer than a check may. Gives why any of them can't run. */
export async function loadModels(rules: readonly Rule[]): Promise<unknown[]> {
  const faults: unknown[] = [];
  for (const model of rules.flatMap(localModelsOf)) await model.load().catch((error) => faults.push(error));
  return faults;
}

/** Why a rule can check nothing, if so. */
export async function faultOf(rule: Rule): Promise<string | undefined> {
  const { fault } = checkOf(rule);
  if (fault !== undefined) return messageOf(fault);
  const [failure] = (await loadModels([rule])) as Error[];
  if (failure) return [failure, failure.cause ?? []].flat().map(messageOf).join(": ");
  // A JSON Schema is compiled when it is first used.
  const result = rule.type === "schema" ? await runGuardrail(rule, "{}") : undefined;
  return result?.errored ? String(result.metadata.error) : undefined;
}
