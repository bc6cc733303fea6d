// How a model or a tool finds the run that it serves. The SDK tells a model nothing of its run, and lets runs share a context.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Guard } from "@fourgates/core";
import type { RunConfig, Runner } from "@openai/agents";

/** A call of `Runner.run`, and the settings that its runner has for as long as it lasts. */
export interface ScopedCall {
  runner: Runner;
  config: RunConfig | undefined;
}

export interface Scope<Call = ScopedCall> {
  /** Set within the SDK's loop, but not within a guarded tool or a rule. */
  call?: Call;
  /** Within a tool that `asTool` made: the run whose guards its agent gets. */
  parent?: Call;
  /** The stop or the refusal of a run that started in here. The SDK turns it into a text for the model. */
  innerStop?: unknown;
}

const own = {
  scope: new AsyncLocalStorage<Scope>(),
  /** The guards of each guarded agent, the innermost first, and of each tool that was made of one. */
  guardLists: new WeakMap<object, readonly Guard[]>(),
  /** The guarded agents that the app asked for, and not only reached by a handoff. */
  entryAgents: new WeakSet<object>(),
  /** The `Runner` class and the runners that have been wrapped. */
  intercepted: new WeakSet<object>(),
};

// Two copies of this package must wrap the SDK once, and know each other's agents.
const KEY = Symbol.for("fourgates.openai-agents");
const registry = globalThis as { [KEY]?: typeof own };
registry[KEY] ??= own;

export const { scope, guardLists, entryAgents, intercepted } = registry[KEY];

export const guardsOf = (agent: object) => guardLists.get(agent) ?? [];
