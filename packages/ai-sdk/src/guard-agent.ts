import type { Guard } from "@fourgates/core";
import { Run } from "@fourgates/core/adapter";
import { announceStop } from "./announce-stop.ts";
import { muteEndings, settleGenerated } from "./generate-result.ts";
import { guardOptions, refuseUnguardable } from "./guard-options.ts";
import type { CallOptions } from "./shapes.ts";
import { raiseStops, type StreamResult } from "./stream-result.ts";

export interface Agent {
  readonly settings: { prepareCall?(options: CallOptions): Promise<CallOptions | undefined> };
  generate(options: CallOptions): PromiseLike<unknown>;
  stream(options: CallOptions): PromiseLike<StreamResult>;
}

export type AgentClass = new (...parameters: unknown[]) => Agent;

/** `prepareCall` is the method through which a `ToolLoopAgent` reads the setting of that name. */
export function isToolLoopAgent(value: unknown): value is Agent {
  const { generate, stream, prepareCall } = Object(value);
  return [generate, stream, prepareCall].every((method) => typeof method === "function");
}

/** The agent for one run. Its own `prepareCall` may swap the model and the tools, so ours comes after. */
function forRun(agent: Agent, run: Run, adjust = (_: Readonly<Record<string, unknown>>) => ({})): Agent {
  const { settings } = agent;
  const prepareCall = async (options: CallOptions) => {
    const prepared = (await settings.prepareCall?.(options)) ?? options;
    return { ...guardOptions(prepared, run), ...adjust(prepared) };
  };
  return Object.create(agent, { settings: { value: { ...settings, ...adjust(settings), prepareCall } } });
}

/** Such a method is an arrow function or is bound, so it would ignore the agent that we make for its run. */
function refuseOwnMethods(agent: Agent): void {
  const name = ["generate", "stream"].find((method) => Object.hasOwn(agent, method));
  if (!name) return;
  throw new TypeError(
    `withGuardrails can't guard an agent whose ${name} is a field of the instance. Make it an ordinary method, ` +
      "or let the class extend withGuardrails(ToolLoopAgent, guard).",
  );
}

function guardedMethods({ generate, stream }: Agent, guard: Guard) {
  return {
    async generate(this: Agent, options: CallOptions) {
      refuseUnguardable(options);
      const run = new Run(guard, options.abortSignal);
      const agent = forRun(this, run, (settings) => muteEndings(settings, run));
      return settleGenerated(() => generate.call(agent, { ...options, ...muteEndings(options, run) }), run);
    },
    async stream(this: Agent, options: CallOptions) {
      refuseUnguardable(options);
      const run = new Run(guard, options.abortSignal);
      // A transform that `prepareCall` returns is dropped, so it has to come with the call.
      const experimental_transform = announceStop(options.experimental_transform, run);
      return raiseStops(await stream.call(forRun(this, run), { ...options, experimental_transform }), run);
    },
  };
}

export function guardAgent(agent: Agent, guard: Guard): Agent {
  refuseOwnMethods(agent);
  return Object.create(Object.assign(Object.create(agent), guardedMethods(agent, guard)));
}

export function guardAgentClass(Base: AgentClass, guard: Guard): AgentClass {
  class GuardedAgent extends Base {
    constructor(...parameters: unknown[]) {
      super(...parameters);
      refuseOwnMethods(this);
    }
  }
  Object.assign(GuardedAgent.prototype, guardedMethods(Base.prototype, guard));
  return GuardedAgent;
}
