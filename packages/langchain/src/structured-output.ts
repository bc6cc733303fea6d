import { type Guard, GuardrailBlockedError } from "@fourgates/core";
import { type Runnable, RunnableBinding, RunnableSequence } from "@langchain/core/runnables";
import { GuardrailCallbackHandler } from "./handler.ts";
import { copyWith, type Inner, modelsIn } from "./inner-model.ts";

/**
 * A provider's `withStructuredOutput` is its model, set up for the schema, and then a parser. This guards
 * the model where it stands, so that partial objects still stream, and the parser sees only what passed.
 */
export function guardPipeline(pipeline: Runnable, guard: (model: Inner) => Runnable): Runnable {
  if (modelsIn(pipeline).every(Boolean)) return guard(pipeline);
  if (RunnableBinding.isRunnableBinding(pipeline))
    return copyWith(pipeline, { bound: guardPipeline(pipeline.bound, guard) });
  if (RunnableSequence.isRunnableSequence(pipeline)) {
    return copyWith(pipeline, { first: guardPipeline(Object(pipeline).first, guard) });
  }
  // With `includeRaw`, the model is in a map.
  const { steps } = Object(pipeline);
  if (steps?.raw) return copyWith(pipeline, { steps: { ...steps, raw: guardPipeline(steps.raw, guard) } });
  throw new TypeError(
    "guardModel can't find the model in this provider's withStructuredOutput. Bind the schema as a tool or " +
      "a response format, guard that, and pipe it into a parser.",
  );
}

/** What is added to a pipeline is outside its guarded model. So retries skip stops, and fallbacks get a handler. */
export function keepingStops(pipeline: Runnable, guard: Guard): Runnable {
  const callbacks = [new GuardrailCallbackHandler(guard)];
  const extend = (bare: Runnable, needsHandler: boolean): Runnable => {
    const methods: Record<string, (given: never) => Runnable> = {
      withConfig: (config: object) => extend(bare.withConfig(config), needsHandler),
      withFallbacks: (fallbacks: Runnable[]) => extend(bare.withFallbacks(fallbacks), true),
      withRetry(fields: Parameters<Runnable["withRetry"]>[0]) {
        const onFailedAttempt = (error: unknown, input: unknown) => {
          if (GuardrailBlockedError.find(error)) throw error;
          return fields?.onFailedAttempt?.(error, input);
        };
        return extend(bare.withRetry({ ...fields, onFailedAttempt }), needsHandler);
      },
    };
    return copyWith(needsHandler ? bare.withConfig({ callbacks }) : bare, methods);
  };
  return extend(pipeline, false);
}
