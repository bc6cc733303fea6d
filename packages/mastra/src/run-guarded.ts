import type { Guard } from "@fourgates/core";
import { Run } from "@fourgates/core/adapter";
import type { Agent } from "@mastra/core/agent";
import { current, Gates } from "./gates.ts";
import { gatesOfModel } from "./guard-model.ts";
import { allowsBackground, callersOwn, guardOptions, withDefaults } from "./guard-options.ts";
import type { Method } from "./internals.ts";
import { admitInput } from "./read-input.ts";
import type { CallOptions } from "./shapes.ts";
import { raiseStops } from "./stream-result.ts";

interface AgentCall {
  agent: Agent;
  guard: Guard | undefined;
  method: string;
  original: Method;
}

/** Starts a run, or joins the one that this call is part of. Undefined for an agent with neither a guard nor a caller. */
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

/** One call of a method that starts or resumes a run. `first` is its messages or its resume data. */
export async function runGuarded(
  { agent, guard, method, original }: AgentCall,
  first: unknown,
  given?: CallOptions,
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
