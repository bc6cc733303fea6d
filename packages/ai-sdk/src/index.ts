export { checkMessages } from "./check-messages.ts";
export { judgeWith } from "./judge-with.ts";
export { guardrailMiddleware } from "./middleware.ts";
export { stopText } from "./stop-text.ts";
export { withGuardrails } from "./with-guardrails.ts";
