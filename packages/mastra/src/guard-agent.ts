import type { Guard } from "@fourgates/core";
import { Agent } from "@mastra/core/agent";
import { watchDelegates } from "./delegates.ts";
import { current, type Gates } from "./gates.ts";
import { guardHooks } from "./guard-hooks.ts";
import { guardTools } from "./guard-tool.ts";
import { GATHERS_TOOLS, onFork, replaceMethod, STARTS_DURABLE_RUN } from "./internals.ts";
import { runGuarded } from "./run-guarded.ts";
import type { CallOptions, RunSetup, Tools } from "./shapes.ts";

const NETWORK =
  "it runs tools and agents outside the agent's loop. Use generate or stream, with the same `agents` and `workflows`";
const LEGACY =
  "it drives models of an older specification. Use generate or stream, with a model for AI SDK 5 or later";
const DURABLE =
  "a durable agent runs its model and tools in a loop of its own. Call the agent's own generate or stream";
const REFUSED = {
  network: NETWORK,
  resumeNetwork: NETWORK,
  generateLegacy: LEGACY,
  streamLegacy: LEGACY,
  [STARTS_DURABLE_RUN]: DURABLE,
};
const NO_RUN = "no gate would see their calls. Call the agent's own generate or stream";

const refusal = (what: string, why: string) =>
  new TypeError(`withGuardrails can't guard ${what}, because ${why}.`);

const hooked = new WeakSet<Agent>();

/**
 * Lets an agent that has no guard run behind its caller's, and only while it has a caller. It gives false for one
 * that may have a loop of its own, such as a remote or durable agent.
 */
function lendGuard(agent: Agent | undefined): boolean {
  if (agent && hooked.has(agent)) return true;
  if (agent?.generate !== Agent.prototype.generate || agent.stream !== Agent.prototype.stream) return false;
  guardAgent(agent);
  onFork(agent, lendGuard);
  return true;
}

/** Leads each method that starts or resumes a run through the gates. Mastra's other ways to run call one of these. */
export function guardAgent(agent: Agent, guard?: Guard): void {
  hooked.add(agent);
  const isGuarded = () => guard !== undefined || current.getStore()?.delegation !== undefined;

  for (const method of ["generate", "stream", "resumeGenerate", "resumeStream"])
    replaceMethod(agent, method, (original, first: unknown, given?: CallOptions) =>
      runGuarded({ agent, guard, method, original }, first, given),
    );
  replaceMethod(agent, "recoverResume", (recover, given?: CallOptions) =>
    runGuarded(
      { agent, guard, method: "recoverResume", original: (_, options) => recover(options) },
      undefined,
      given,
    ),
  );
  for (const [method, why] of Object.entries(REFUSED))
    replaceMethod(agent, method, (original, ...parameters: unknown[]) =>
      isGuarded() ? Promise.reject(refusal(method, why)) : original(...parameters),
    );

  function ownGates(): Gates | undefined {
    const { gates } = current.getStore() ?? {};
    // A run may go on in a fork of its agent, as for a stored version.
    return gates?.agent.id === agent.id ? gates : undefined;
  }
  watchDelegates(agent, ownGates, lendGuard);
  replaceMethod(agent, GATHERS_TOOLS, async (original, setup: RunSetup) => {
    const gates = ownGates();
    if (!gates && isGuarded()) throw refusal("tools outside a run", NO_RUN);
    if (!gates) return original(setup);
    const tools = (await original({ ...setup, hooks: guardHooks(setup.hooks, gates) })) as Tools;
    await gates.prepare(setup, tools);
    return guardTools(tools, gates);
  });
}
