export { withGuardrails } from "./with-guardrails.ts";
