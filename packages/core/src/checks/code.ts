import * as z from "zod/mini";
import { CannotCheck } from "../model/cannot-check.ts";
import { type RuleTypeDefinition, ruleCall, type Verdict } from "./check.ts";
import { finderCheck } from "./finder.ts";
import { localModelsOf } from "./local-model.ts";
import { isThenable } from "./thenable.ts";

/** Only a real boolean is a verdict: a forgotten `return`, or a truthy string, must not read as a pass. */
function toVerdict(answer: unknown): Verdict {
  if (typeof answer === "boolean") return { passed: answer };
  const { passed, message, score, threshold, metadata } = Object(answer) as Record<string, unknown>;
  if (typeof passed !== "boolean") {
    throw new CannotCheck(
      `its fn gave ${answer === null ? "null" : typeof answer}; return a boolean or { passed }`,
    );
  }
  return {
    passed,
    message: typeof message === "string" ? message : undefined,
    score: Number.isFinite(score) ? (score as number) : undefined,
    threshold: Number.isFinite(threshold) ? (threshold as number) : undefined,
    metadata: typeof metadata === "object" ? { ...metadata } : undefined,
  };
}

const anything = z.optional(z.unknown());

export const code: RuleTypeDefinition = {
  config: z.object({ builtin: anything, code: anything, find_names: anything, classify: anything }),
  compile(rule) {
    const { fn, find, config } = rule;
    const covers = localModelsOf(rule).flatMap((model) => model.covers);
    if (config.builtin) throw new CannotCheck("config.builtin names no builtin of this version of Fourgates");
    if (find) return { ...finderCheck(find), covers };
    if (!fn && config.code) throw new CannotCheck("code in a config is never run; give the rule an fn");
    if (!fn && (config.find_names || config.classify))
      throw new CannotCheck(
        "only a policy file can name a local model; load it with loadPolicy, or give the rule findNames() or classify()",
      );
    if (!fn)
      throw new CannotCheck(
        "it is a code rule without a function, which doesn't survive serializing; give it an fn or a guardrail_type",
      );
    return {
      covers,
      judge(payload, call) {
        const answer = fn(payload.text, ruleCall(payload, call));
        return isThenable(answer) ? Promise.resolve(answer).then(toVerdict) : toVerdict(answer);
      },
    };
  },
};
