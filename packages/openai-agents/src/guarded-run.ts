// One call of `Runner.run`, from its options to its result.
import { GuardrailBlockedError } from "@fourgates/core";
import { Agent, type Runner, RunState, StreamedRunResult } from "@openai/agents";
import { guardAgent } from "./guard-agent.ts";
import { guardModel } from "./guard-model.ts";
import { onStreamEnd, readState, type Start, varyConfig } from "./internals.ts";
import { RunnerCall, type RunOptions } from "./runner-call.ts";
import { guardsOf, type Scope, scope } from "./scope.ts";
import type { AnyAgent } from "./shapes.ts";

function reachableFrom(...first: AnyAgent[]): AnyAgent[] {
  const agents = new Set(first);
  for (const agent of agents)
    for (const target of agent?.handoffs ?? []) agents.add(target instanceof Agent ? target : target.agent);
  return [...agents].filter(Boolean);
}

const hasGuard = (agent: AnyAgent) =>
  guardsOf(agent).length > 0 ||
  agent.tools?.some((tool) => "invoke" in tool && guardsOf(tool.invoke).length > 0);

/** Starts a run. One that can reach no guarded agent goes to the SDK as it came. */
export async function guardedRun(runner: Runner, start: Start, ...args: Parameters<Start>): Promise<object> {
  const outer = scope.getStore();
  let [agent, input, options] = args;
  const inherited = outer?.parent ? guardsOf(outer.parent.agent) : [];
  if (inherited.some((guard) => !guardsOf(agent).includes(guard))) {
    agent = inherited.reduce(guardAgent, agent);
    // `asTool` has restored this state with the agent that it was made of.
    if (input instanceof RunState)
      input = await RunState.fromStringWithContext(agent, input.toString(), readState(input).context);
  }
  // The SDK resumes with the state's own agents, whichever agent it is given.
  const first = input instanceof RunState ? readState(input).agent : agent;
  if (guardsOf(agent).some((guard) => !guardsOf(first).includes(guard))) throw unguardedState();
  const agents = reachableFrom(agent, first);
  if (!agents.some(hasGuard)) return outer ? scope.run({}, start, ...args) : start(...args);

  const call = new RunnerCall(runner, first, agents, input, (options ?? {}) as RunOptions, outer?.parent);
  const { config } = runner;
  varyConfig(runner);
  call.config = {
    ...config,
    model: typeof config.model === "object" ? guardModel(config.model) : config.model,
    modelProvider: { getModel: async (name) => guardModel(await config.modelProvider.getModel(name)) },
  };
  return ended(call, outer, () => scope.run(call.scope, start, agent, input, call.guardedOptions(config)));
}

const unguardedState = () =>
  new TypeError(
    "This RunState holds agents without the guard, and the SDK would resume with those. " +
      "Restore it with the guarded agent: RunState.fromString(withGuardrails(agent, guard), saved).",
  );

/** The SDK may wrap a stop, replace it with an error of its own, or end the run well in spite of it. */
async function ended(call: RunnerCall, outer: Scope | undefined, start: () => Promise<object>) {
  const errorFor = (error?: unknown) => {
    const thrown = call.stop ?? error;
    if (outer && thrown instanceof GuardrailBlockedError) outer.innerStop ??= thrown;
    return call.link(thrown);
  };
  const result = await start().catch((error) => Promise.reject(errorFor(error)));
  if (!(result instanceof StreamedRunResult)) {
    if (call.stop) throw errorFor();
    return call.link(result);
  }
  onStreamEnd(result, errorFor);
  return call.link(result, () => result.completed.catch(() => {}));
}
