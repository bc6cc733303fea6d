import type { Guard } from "@fourgates/core";
import { LanguageModelGate, Run, requireGuard } from "@fourgates/core/adapter";
import type { LanguageModelMiddleware } from "ai";
import { Gates } from "./gates.ts";
import type { Model, ModelRequest } from "./shapes.ts";

/**
 * Guards a model alone, for code that calls the SDK for you. Prefer `withGuardrails`: here each model call
 * is a run of its own, a tool's result is judged only on its way back to the model, and an approved call
 * in the supplied history runs unjudged.
 *
 * @example
 * const guarded = wrapLanguageModel({ model, middleware: guardrailMiddleware(guard) });
 */
export function guardrailMiddleware(guard: Guard): LanguageModelMiddleware {
  requireGuard(guard);
  const guarded = (model: Model) => new Gates(new LanguageModelGate(new Run(guard))).guard(model);
  type Call = { model: Model; params: ModelRequest };
  return {
    // Version 6 requires this value in its types, and neither version reads it.
    specificationVersion: "v3",
    wrapGenerate: ({ model, params }: Call) => guarded(model).doGenerate(params),
    wrapStream: ({ model, params }: Call) => guarded(model).doStream(params),
  } as unknown as LanguageModelMiddleware;
}
