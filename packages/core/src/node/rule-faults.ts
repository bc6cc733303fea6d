// Finds the rules that can check nothing. The loader, `fourgates check` and the MCP gateway all go by this.
import { localModelsOf } from "../checks/local-model.ts";
import { checkOf } from "../checks/rule-types.ts";
import { isStandardSchema } from "../checks/standard-schema.ts";
import { messageOf } from "../engine/result.ts";
import { runGuardrail } from "../engine/run-guardrail.ts";
import type { Rule } from "../model/rule.ts";

/** Downloads and loads the rules' local models, which could take longer than a check may. Gives why any of them can't run. */
export async function loadModels(rules: readonly Rule[]): Promise<unknown[]> {
  const faults: unknown[] = [];
  for (const model of rules.flatMap(localModelsOf)) await model.load().catch((error) => faults.push(error));
  return faults;
}

/** Why a rule can check nothing, if so. Without `loadsModels`, a local model is taken on trust. */
export async function faultOf(rule: Rule, { loadsModels = true } = {}): Promise<string | undefined> {
  const { fault } = checkOf(rule);
  if (fault !== undefined) return messageOf(fault);
  const [failure] = (loadsModels ? await loadModels([rule]) : []) as Error[];
  if (failure) return [failure, failure.cause ?? []].flat().map(messageOf).join(": ");
  // A JSON Schema is compiled when it is first used. A Standard Schema is the user's code, so it gets no made-up text.
  if (rule.type !== "schema" || isStandardSchema(rule.config.schema ?? rule.config.json_schema))
    return undefined;
  const result = await runGuardrail(rule, "{}");
  return result.errored ? String(result.metadata.error) : undefined;
}
