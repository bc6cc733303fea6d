// How a model or a tool finds the run that it serves. The SDK tells a model nothing of its run, and lets runs share a context.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Guard } from "@fourgates/core";
import { shared } from "@fourgates/core/adapter";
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
  /** The stop of a run that started in here. The SDK turns it into a text for the model. */
  innerStop?: unknown;
}

export const scope = shared("openai-agents.scope", () => new AsyncLocalStorage<Scope>());

/** The guards of each guarded agent, the innermost first, and of each tool that was made of one. */
export const guardLists = shared("openai-agents.guards", () => new WeakMap<object, readonly Guard[]>());

/** The guarded agents that the app asked for, and not only reached by a handoff. */
export const entryAgents = shared("openai-agents.entries", () => new WeakSet<object>());

export const guardsOf = (agent: object) => guardLists.get(agent) ?? [];
