import type { Guard } from "@fourgates/core";
import { Run } from "@fourgates/core/adapter";
import { Agent } from "@mastra/core/agent";
import { watchDelegates } from "./delegates.ts";
import { current, Gates } from "./gates.ts";
import { guardHooks } from "./guard-hooks.ts";
import { gatesOfModel } from "./guard-model.ts";
import { allowsBackground, callersOwn, guardOptions, withDefaults } from "./guard-options.ts";
import { guardTools } from "./guard-tool.ts";
import { GATHERS_TOOLS, type Method, onFork, replaceMethod, STARTS_DURABLE_RUN } from "./internals.ts";
import { admitInput } from "./read-input.ts";
import type { CallOptions, RunSetup, Tools } from "./shapes.ts";
import { raiseStops } from "./stream-result.ts";

const NETWORK =
  "it runs tools and agents outside the agent's loop. Use generate or stream, with the same `agents` and `workflows`";
const LEGACY =
  "it drives models of an older specification. Use generate or stream, with a model for AI SDK 5 or later";
const DURABLE =
  "it runs the model and tools of a durable agent in a loop of its own. Call the agent's own generate or stream";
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

function gatesFor(agent: Agent, guard: Guard | undefined, options: CallOptions): Gates | undefined {
  const { model, abortSignal, sharedRun } = options;
  if (sharedRun instanceof Run) return new Gates(agent, sharedRun);
  // Under `structuredOutput.useAgent` a run calls its own agent again, with a model that it has guarded.
  const structuring = gatesOfModel(model);
  if (structuring) return new Gates(agent, structuring.run, { caller: structuring, canPause: false });
  const { delegation } = current.getStore() ?? {};
  if (!guard) return delegation && new Gates(agent, delegation.caller.run, delegation);
  // Mastra doesn't hand a tool's signal on to a workflow.
  const signal = delegation?.caller.run.signalWith(abortSignal) ?? abortSignal;
  return new Gates(agent, new Run(guard, signal), delegation);
}

/** Leads each method that starts or resumes a run through the gates. Mastra's other ways to run call one of these. */
export function guardAgent(agent: Agent, guard?: Guard): void {
  hooked.add(agent);
  const isGuarded = () => guard !== undefined || current.getStore()?.delegation !== undefined;

  async function runGuarded(
    method: string,
    original: Method,
    first: unknown,
    given: CallOptions | undefined,
  ) {
    const own = callersOwn(given ?? {});
    const gates = gatesFor(agent, guard, own);
    if (!gates) return original(first, given);
    const { run, modelGate } = gates;
    try {
      const options = await withDefaults(own, agent);
      // Mastra then calls the method again for each turn, and a stop in one has to end them all.
      if (options.untilIdle && /stream/i.test(method) && allowsBackground(gates))
        return await original(first, { ...own, sharedRun: run });
      const result = await gates.enter(async () => {
        const guarded = await guardOptions(own, options, gates);
        if (method.startsWith("resume")) gates.noteResume(own.toolCallId, first);
        const isNewInput = !/resume/i.test(method) && !gatesOfModel(own.model);
        return original(isNewInput ? await admitInput(first, run, gates.here()) : first, guarded);
      });
      if (!/generate/i.test(method)) return raiseStops(result, modelGate);
      modelGate.throwIfFailed();
      return run.link(result);
    } catch (error) {
      throw run.link(run.stopOr(error));
    }
  }

  for (const method of ["generate", "stream", "resumeGenerate", "resumeStream"])
    replaceMethod(agent, method, (original, first: unknown, given?: CallOptions) =>
      runGuarded(method, original, first, given),
    );
  replaceMethod(agent, "recoverResume", (original, given?: CallOptions) =>
    runGuarded("recoverResume", (_, options) => original(options), undefined, given),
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
