import type { Guard } from "@fourgates/core";
import { type Run, shared } from "@fourgates/core/adapter";
import type { RunnableConfig } from "@langchain/core/runnables";

type Runs = Map<Guard, Run>;

const byKey = shared("langchain.runsByKey", () => new WeakMap<object, Runs | WeakRef<Runs>>());

function runsAt(key: object | undefined): Runs | undefined {
  const held = key && byKey.get(key);
  return held instanceof WeakRef ? held.deref() : held;
}

export const isInGraph = ({ configurable }: RunnableConfig) => Boolean(configurable?.__pregel_scratchpad);

/**
 * The runs of one invocation of a graph, subgraphs and tools included, found by objects that belong to it. LangGraph
 * has no public one. Its signal is missing in the first step, as after a resume, and a nested runnable drops its writer.
 */
export function graphRunsOf(config: RunnableConfig & { writer?: object }): Runs {
  if (!isInGraph(config)) return new Map();
  const { configurable, writer } = config;
  const signal: object | undefined = configurable?.__pregel_abort_signals?.externalAbortSignal;
  const scratchpad: object = configurable?.__pregel_scratchpad;
  const runs = runsAt(signal) ?? runsAt(writer) ?? runsAt(scratchpad) ?? new Map();
  byKey.set(scratchpad, runs);
  if (writer) byKey.set(writer, runs);
  // LangGraph 1.7 never unhooks this signal from the caller's, which may last as long as the process. So it must
  // not keep the runs alive where the outermost graph's writer does that for the whole invocation.
  const isHeld = writer && Object.keys(configurable?.checkpoint_map ?? {}).length === 1;
  if (signal && (isHeld || !runsAt(signal))) byKey.set(signal, isHeld ? new WeakRef(runs) : runs);
  return runs;
}
