import { type Runnable, RunnableBinding, RunnableSequence } from "@langchain/core/runnables";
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
