import { advice } from "../model/advice.ts";
import { canHalt, type Rule } from "../model/rule.ts";
import { blockMessage } from "./blocked-error.ts";
import type { GuardrailResult } from "./result.ts";

export const nobodyToAsk = () => `[Nobody can be asked here. ${advice.toApprove}]`;

export const NOBODY_TO_TELL = "[The call was denied, and no guarded tool can tell the model so.]";

/** Why an adapter answers this result with a stop instead of the action, if it does. */
export function adapterRefusal(rule: Rule, { actionTaken }: GuardrailResult): string | undefined {
  const lead = `The rule's action is "${rule.action}", but adapters don't rewrite or re-ask, so the run was stopped.`;
  if (actionTaken === "asked") return nobodyToAsk();
  if (actionTaken === "denied") return NOBODY_TO_TELL;
  if (actionTaken === "reask") return `[${lead} ${advice.toReask}]`;
  if (actionTaken !== "masked" && actionTaken !== "overridden") return undefined;
  return `[${lead} ${advice.toRewrite}]`;
}

/**
 * Says why an adapter must stop on this result, or null if it may go on. Passes, warnings, observers and
 * shadow rules go on. The text holds no judged text.
 */
export function harnessHalts(rule: Rule, result: GuardrailResult): string | null {
  if (!canHalt(rule) || result.passed || result.actionTaken === "warned") return null;
  const refusal = adapterRefusal(rule, result);
  return refusal ? `${blockMessage(rule, result)} ${refusal}` : blockMessage(rule, result);
}
