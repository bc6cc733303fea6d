// How a model or a tool finds the run that it serves. The SDK tells a model nothing of its run, and lets runs share a context.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Guard } from "@fourgates/core";
import { shared } from "@fourgates/core/adapter";
import { UserError } from "@openai/agents";
import type { RunnerCall } from "./runner-call.ts";

export interface Scope {
  /** Set within the SDK's loop, but not within a guarded tool or a rule. */
  call?: RunnerCall;
  /** Within a tool that `asTool` made: the run whose guards its agent gets. */
  parent?: RunnerCall;
  /** The stop of a run that started in here. The SDK turns it into a text for the model. */
  innerStop?: unknown;
}

export const scope = shared("openai-agents.scope", () => new AsyncLocalStorage<Scope>());

/** The guards of each guarded agent, the innermost first, and of each tool that was made of one. */
export const guardLists = shared("openai-agents.guards", () => new WeakMap<object, readonly Guard[]>());

/** The guarded agents that the app asked for, and not only reached by a handoff. */
export const entryAgents = shared("openai-agents.entries", () => new WeakSet<object>());

export const guardsOf = (agent: object) => guardLists.get(agent) ?? [];

/** Without a run of ours, nothing would be gated. */
export function currentCall(): RunnerCall {
  const call = scope.getStore()?.call;
  if (call) return call;
  throw new UserError(
    "A guarded agent was reached from a run that Fourgates didn't see start. Pass the run's first agent to " +
      "withGuardrails, and start it with `run` or a Runner from the same copy of @openai/agents.",
  );
}
