export type { Decide, Decision } from "./checks/builtins/tool-policy.ts";
export type { Judge } from "./checks/judges/judge.ts";
export { GuardrailBlockedError } from "./engine/blocked-error.ts";
export { collectFirings, firingsOf } from "./engine/collect.ts";
export { findPii, findSecrets } from "./engine/find.ts";
export type { Effect, Firing } from "./engine/firing.ts";
export { createGuard, executeGuardrails, type GateOutcome, type Guard } from "./engine/guard.ts";
export { harnessHalts } from "./engine/harness-halts.ts";
export type { ApprovalRequest, GuardOptions } from "./engine/options.ts";
export type { GuardrailResult } from "./engine/result.ts";
export { runGuardrail } from "./engine/run-guardrail.ts";
export { withGuardrailContext } from "./engine/scope.ts";
export type {
  Action,
  GuardrailContext,
  Match,
  Position,
  Rule,
  RuleCall,
  RuleFunction,
  Rules,
} from "./model/rule.ts";
export {
  allowedDomains,
  allowedLinks,
  allowedTopics,
  bannedTopics,
  costLimit,
  grounded,
  grounded as noHallucination,
  jsonValid,
  noPii,
  noPromptInjection,
  noSecrets,
  noSystemPromptLeak,
  openaiModeration,
  toxicityCheck,
} from "./rules/builtins.ts";
export type { RuleOptions } from "./rules/checked-options.ts";
export { flowPolicy } from "./rules/flow-policy.ts";
export { ruleFromJSON } from "./rules/from-json.ts";
export { guardrail } from "./rules/guardrail.ts";
export { atGates } from "./rules/lists.ts";
export { ruleFromPolicy } from "./rules/plane-rule.ts";
export { pseudonymize } from "./rules/pseudonymize.ts";
export { responsibleAi } from "./rules/responsible-ai.ts";
export { ruleToJSON } from "./rules/serialized.ts";
export { toolPolicy } from "./rules/tool-policy.ts";
export { emitGuardrail } from "./trace/span.ts";
