export { type GuardedModel, guardModel } from "./guard-model.ts";
export { guardTool } from "./guard-tool.ts";
export { GuardrailCallbackHandler } from "./handler.ts";
export { guardrailMiddleware } from "./middleware.ts";
