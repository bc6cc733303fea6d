import { type Guard, withGuardrailContext } from "@fourgates/core";
import { Run } from "@fourgates/core/adapter";
import { currentScope, optionalBoolean, parseStrictly, strictObject } from "@fourgates/core/adapter/internal";
import type { RunnableConfig } from "@langchain/core/runnables";

export interface EntryOptions {
  /**
   * Gives rules the `context` that the graph was invoked with, beneath any values from `withGuardrailContext`. It is off
   * by default, since on a LangGraph server the client sends that context.
   */
  runtimeContext?: boolean;
}

const schema = strictObject({ runtimeContext: optionalBoolean });

export const readOptions = (options: EntryOptions | undefined, of: string): EntryOptions =>
  parseStrictly(schema, options ?? {}, `${of} options`);

export function startRun(guard: Guard, config: RunnableConfig, { runtimeContext }: EntryOptions): Run {
  const { context } = Object(config);
  if (!runtimeContext || typeof context !== "object" || !context) return new Run(guard);
  return withGuardrailContext({ ...context, ...currentScope().context }, () => new Run(guard));
}
