import type { Rule } from "@fourgates/core";
import { localModelsOf } from "@fourgates/core/internal";

export { loadModels } from "@fourgates/core/internal";

/** Its type, or the builtin or local model that it runs. */
export const kindOf = (rule: Rule) =>
  typeof rule.config.builtin === "string" ? rule.config.builtin : (localModelsOf(rule)[0]?.type ?? rule.type);
