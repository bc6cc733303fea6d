import type { Guard } from "@fourgates/core";
import { requireGuard } from "@fourgates/core/adapter";
import { Agent } from "@openai/agents";
import { guardAgent } from "./guard-agent.ts";
import { guardedRun } from "./guarded-run.ts";
import { interceptRuns } from "./internals.ts";
import { entryAgents } from "./scope.ts";
import { type AnyAgent, LOADED_TWICE } from "./shapes.ts";

/**
 * Gives the agent behind a guard, with all that it hands off to or uses as a tool. The agent itself isn't changed.
 * A stop ends the run in a `GuardrailBlockedError`.
 *
 * @example
 * const result = await run(withGuardrails(agent, guard), "Where is my order?");
 */
export function withGuardrails<A extends AnyAgent>(agent: A, guard: Guard): A {
  if (!(agent instanceof Agent)) {
    throw new TypeError(`withGuardrails takes an Agent, then a guard. If this is one, ${LOADED_TWICE}`);
  }
  requireGuard(guard);
  interceptRuns(guardedRun);
  const guarded = guardAgent(agent, guard);
  entryAgents.add(guarded);
  return guarded as A;
}
