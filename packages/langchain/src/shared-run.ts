import type { Guard } from "@fourgates/core";
import type { Run } from "@fourgates/core/adapter";
import { shared, shareStops } from "@fourgates/core/adapter/internal";
import type { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { CallbackManager } from "@langchain/core/callbacks/manager";
import type { RunnableConfig } from "@langchain/core/runnables";
import { invocationOf, scratchpadOf } from "./internals.ts";
import { type EntryOptions, startRun } from "./options.ts";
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
export function runFor(
  guard: Guard,
  config: RunnableConfig,
  { runId = "", handlers }: Parent,
  options: EntryOptions = {},
): Run {
  const joined = handlers.map((handler) => (handler as Joinable)[JOIN]?.(guard, runId)).find(Boolean);
  const runs = graphRunsOf(config);
  const run = joined ?? runs.get(guard) ?? startRun(guard, config, options);
  if (!runs.has(guard)) for (const other of runs.values()) shareStops(run, other);
  runs.set(guard, run);
  return run;
}

type Runs = Map<Guard, Run>;

const byKey = shared("langchain.runsByKey", () => new WeakMap<object, Runs | WeakRef<Runs>>());

function runsAt(key: object | undefined): Runs | undefined {
  const held = key && byKey.get(key);
  return held instanceof WeakRef ? held.deref() : held;
}

/**
 * The runs of one invocation of a graph, subgraphs and tools included. No one object stands for an invocation:
 * its signal is missing in the first step, and a nested runnable drops its writer.
 */
function graphRunsOf(config: RunnableConfig): Runs {
  const scratchpad = scratchpadOf(config);
  if (!scratchpad) return new Map();
  const { signal, writer, isOutermost } = invocationOf(config);
  const runs = runsAt(signal) ?? runsAt(writer) ?? runsAt(scratchpad) ?? new Map();
  byKey.set(scratchpad, runs);
  if (writer) byKey.set(writer, runs);
  // LangGraph 1.7 never unhooks this signal from the caller's, which may last as long as the process. So it must
  // not keep the runs alive where the outermost graph's writer does that for the whole invocation.
  const isHeld = writer && isOutermost;
  if (signal && (isHeld || !runsAt(signal))) byKey.set(signal, isHeld ? new WeakRef(runs) : runs);
  return runs;
}
