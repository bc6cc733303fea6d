export { judgeWith } from "./judge-with.ts";
export { withGuardrails } from "./with-guardrails.ts";
