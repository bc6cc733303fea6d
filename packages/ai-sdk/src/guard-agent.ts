import type { Guard } from "@fourgates/core";
import { LanguageModelGate, Run } from "@fourgates/core/adapter";
import { announceStop } from "./announce-stop.ts";
import { muteEndings, settleGenerated } from "./generate-result.ts";
import { guardOptions, refuseUnguardable } from "./guard-options.ts";
import { callWithOptions } from "./internals.ts";
import type { CallOptions } from "./shapes.ts";
import { raiseStops, type StreamResult } from "./stream-result.ts";

export interface Agent {
  generate(options: CallOptions): PromiseLike<unknown>;
  stream(options: CallOptions): PromiseLike<StreamResult>;
}

export type AgentClass = new (...parameters: unknown[]) => Agent;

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
      const modelGate = new LanguageModelGate(new Run(guard, options.abortSignal));
      const changes = {
        guard: (given: CallOptions) => guardOptions(given, modelGate),
        adjust: (given: Readonly<Record<string, unknown>>) => muteEndings(given, modelGate),
      };
      const muted = { ...options, ...muteEndings(options, modelGate) };
      return settleGenerated(
        () => callWithOptions(this, changes, (agent) => generate.call(agent, muted)),
        modelGate,
      );
    },
    async stream(this: Agent, options: CallOptions) {
      refuseUnguardable(options);
      const modelGate = new LanguageModelGate(new Run(guard, options.abortSignal));
      // A transform that `prepareCall` returns is dropped, so it has to come with the call.
      const experimental_transform = announceStop(options.experimental_transform, modelGate);
      const result = await callWithOptions(
        this,
        { guard: (given) => guardOptions(given, modelGate) },
        (agent) => stream.call(agent, { ...options, experimental_transform }),
      );
      return raiseStops(result, modelGate);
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
