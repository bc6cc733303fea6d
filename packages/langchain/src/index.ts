export { type GuardedModel, guardModel } from "./guard-model.ts";
export { guardTool } from "./guard-tool.ts";
export { GuardrailCallbackHandler } from "./handler.ts";
export { judgeWith } from "./judge-with.ts";
export { guardrailMiddleware } from "./middleware.ts";
