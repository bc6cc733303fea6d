export { guardTool } from "./guard-tool.ts";
export { withGuardrails } from "./with-guardrails.ts";
