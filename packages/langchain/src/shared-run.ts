import type { Guard } from "@fourgates/core";
import { Run } from "@fourgates/core/adapter";
import type { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { CallbackManager } from "@langchain/core/callbacks/manager";
import type { RunnableConfig } from "@langchain/core/runnables";
import { graphRunsOf } from "./graph-runs.ts";
import type { Parent } from "./rule-runs.ts";

/** How a guarded model or tool joins the run of a callback handler, which then leaves its result to it. */
export const JOIN = Symbol.for("fourgates.langchain.join");

export interface Joinable {
  [JOIN]?(guard: Guard, runId: string): Run | undefined;
}

/** The run under way when a config is given, with its listeners. */
export function parentOf({ callbacks }: RunnableConfig): Parent {
  const manager = Array.isArray(callbacks) ? undefined : (callbacks as CallbackManager | undefined);
  return {
    runId: manager?.getParentRunId(),
    handlers: manager?.handlers ?? ((callbacks ?? []) as BaseCallbackHandler[]),
  };
}

/** The run that a call belongs to: that of a handler with the same guard, or of its graph, or else its own. */
export function runFor(guard: Guard, config: RunnableConfig, { runId = "", handlers }: Parent): Run {
  const joined = handlers.map((handler) => (handler as Joinable)[JOIN]?.(guard, runId)).find(Boolean);
  const runs = graphRunsOf(config);
  const run = joined ?? runs.get(guard) ?? new Run(guard);
  if (!runs.has(guard)) for (const other of runs.values()) run.shareStopsWith(other);
  runs.set(guard, run);
  return run;
}

/** LangGraph pauses a run, or hands it to a parent graph, by throwing these. */
export const isControlFlow = (error: unknown) => Object(error).is_bubble_up === true;
