// One call of `Runner.run`, from its options to its result.
import { GuardrailBlockedError } from "@fourgates/core";
import { type Runner, RunState, StreamedRunResult } from "@openai/agents";
import { guardAgent } from "./guard-agent.ts";
import { guardModel } from "./guard-model.ts";
import { type AnyState, onStreamEnd, readState, type Start, varyConfig } from "./internals.ts";
import { currentScope, RunnerCall, type RunOptions } from "./runner-call.ts";
import { guardsOf, type Scope, scope } from "./scope.ts";
import { type AnyAgent, copyWith } from "./shapes.ts";

function reachableFrom(...first: AnyAgent[]): AnyAgent[] {
  const agents = new Set(first);
  for (const agent of agents)
    for (const target of agent?.handoffs ?? [])
      agents.add("onInvokeHandoff" in target ? target.agent : target);
  return [...agents].filter(Boolean);
}

const hasGuard = (agent: AnyAgent) =>
  guardsOf(agent).length > 0 ||
  agent.tools?.some((tool) => "invoke" in tool && guardsOf(tool.invoke).length > 0);

/** Starts a run. One that can reach no guarded agent goes to the SDK as it came. */
export async function guardedRun(runner: Runner, start: Start, ...args: Parameters<Start>): Promise<object> {
  const outer = currentScope();
  let [agent, input, options] = args;
  try {
    if (outer?.parent) agent = guardsOf(outer.parent.agent).reduce(guardAgent, agent);
  } catch (refusal) {
    // The agent's tool would make a text for the model of this.
    if (outer) outer.innerStop ??= refusal;
    throw refusal;
  }
  const isSwapped = agent !== args[0];
  // `asTool` has restored this state with the agent that it was made of.
  if (isSwapped && input instanceof RunState)
    input = await RunState.fromStringWithContext(agent, input.toString(), readState(input).context);
  // The SDK resumes with the state's own agents, whichever agent it is given.
  const first = input instanceof RunState ? readState(input).agent : agent;
  if (guardsOf(agent).some((guard) => !guardsOf(first).includes(guard))) throw unguardedState();
  const agents = reachableFrom(agent, first);
  // A sub-agent inherits the guarded provider of the run that it is in, and that provider needs a call to ask.
  if (!agents.some(hasGuard) && !outer?.call) return outer ? scope.run({}, start, ...args) : start(...args);

  const call = new RunnerCall(runner, first, new Set(agents), input, (options ?? {}) as RunOptions, outer);
  const { config } = runner;
  varyConfig(runner);
  call.config = {
    ...config,
    model: typeof config.model === "object" ? guardModel(config.model) : config.model,
    modelProvider: { getModel: async (name) => guardModel(await config.modelProvider.getModel(name)) },
  };
  const result = await ended(call, outer, () =>
    scope.run(call.scope, async () => {
      if (call.state) await call.resume(call.state);
      return start(agent, input, call.guardedOptions(config));
    }),
  );
  return isSwapped ? pausingAs(reachableFrom(args[0]), result as { state: AnyState }) : result;
}

/** The caller's state knows a sub-agent only as `asTool` did, and saves no approval that was given for another object. */
function pausingAs(known: readonly AnyAgent[], result: { state: AnyState }): object {
  const behind = (view: AnyAgent) =>
    known.findLast((agent) => Object.prototype.isPrototypeOf.call(agent, view)) ?? view;
  return Object.defineProperty(result, "interruptions", {
    get: () => result.state.getInterruptions().map((item) => copyWith(item, { agent: behind(item.agent) })),
  });
}

const unguardedState = () =>
  new TypeError(
    "This RunState holds agents without the guard, and the SDK would resume with those. " +
      "Restore it with the guarded agent: RunState.fromString(withGuardrails(agent, guard), saved).",
  );

/** The SDK may wrap a stop, replace it with an error of its own, or end the run well in spite of it. */
async function ended(call: RunnerCall, outer: Scope<RunnerCall> | undefined, start: () => Promise<object>) {
  // In a guarded agent's loop only the app's hooks start a run, and a stop there is theirs to catch.
  const tool = outer?.call && guardsOf(outer.call.agent).length > 0 ? undefined : outer;
  const errorFor = (state: unknown, error?: unknown) => {
    let thrown = call.stop ?? error;
    try {
      if (state instanceof RunState) call.leave(state);
    } catch (unsupported) {
      // A throw from here would leave a stream without an end.
      thrown ??= unsupported;
    }
    if (tool && thrown instanceof GuardrailBlockedError) tool.innerStop ??= thrown;
    return call.link(thrown);
  };
  const result = await start().catch((error) => Promise.reject(errorFor(call.state ?? error?.state, error)));
  if (!(result instanceof StreamedRunResult)) {
    const stop = errorFor(Object(result).state);
    if (stop) throw stop;
    return call.link(result);
  }
  onStreamEnd(result, (error) => errorFor(result.state, error));
  // The loop is under way, and may have ended already.
  if (result.error) errorFor(result.state, result.error);
  return call.link(result, () => result.completed.catch(() => {}));
}
