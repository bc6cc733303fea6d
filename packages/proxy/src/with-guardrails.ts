import type { Guard } from "@fourgates/core";
import { Run } from "@fourgates/core/adapter";
import { type Accepted, rulesOf, stateOf } from "@fourgates/core/adapter/internal";
import { AgentRun } from "./agent-run.ts";
import { callGuarded, type Method } from "./guard-method.ts";
import { type Description, type ProxyOptions, readOptions } from "./options.ts";
import type { Profile } from "./profile.ts";
import { ANY_AGENT, outcomeOf } from "./profiles/any-agent.ts";
import { isMastraAgent, MASTRA, MASTRA_SETTINGS } from "./profiles/mastra.ts";
import { isRunnerCall, OPENAI_AGENTS } from "./profiles/openai-agents.ts";
import { standIn } from "./stand-in.ts";

const KNOWN = /^(?:run(?:Stream(?:Events)?|_stream(?:_events)?)?|(?:generate|stream)(?:Text)?|invoke)$/;

function described(base: Profile, { input, output, withSignal }: Description): Profile {
  return {
    ...base,
    isDescribed: Boolean(input ?? output ?? withSignal),
    ...(input && { input: (parameters) => [input(...(parameters as never[]))] }),
    ...(output && { outcome: (result) => outcomeOf(result, output(result as never) ?? "") }),
    ...(withSignal && {
      withSignal(parameters, join) {
        const theirs = parameters.flatMap((given) => [
          given,
          ...Object.values(typeof given === "object" ? (given ?? {}) : {}),
        ]);
        return withSignal(
          join(theirs.find((each) => each instanceof AbortSignal)),
          ...(parameters as never[]),
        );
      },
    }),
  };
}

/**
 * A policy may gain such rules in a refresh, and a function may choose them, so each call checks its own run. By then a
 * shadow rule must not stop it.
 */
function refuseUnseenTools(run: Run, { isCall = false } = {}): void {
  const rules = [...rulesOf(run, "tool_call"), ...rulesOf(run, "tool_result")];
  const rule = rules.find(({ blocking, shadow }) => blocking && !(shadow && isCall));
  if (!rule) return;
  throw new TypeError(
    `The rule "${rule.name}" is for the ${rule.position} gate, but withGuardrails can't see an agent's tools. ` +
      "Wrap each of them with guardTool, and confirm that with the option toolsGuarded: true.",
  );
}

function guardAgent<Agent extends object>(agent: Agent, guard: Guard, options: unknown): Agent {
  const { toolsGuarded, methods } = readOptions(agent, options);
  if (!stateOf(guard).areChosen && !toolsGuarded) refuseUnseenTools(new Run(guard));
  const isMastra = isMastraAgent(agent);

  function guarded(method: Method, description: Description = {}): Method {
    return (...parameters) => {
      const own = new AgentRun(guard);
      if (!toolsGuarded) refuseUnseenTools(own.run, { isCall: true });
      const profile = described(
        isMastra ? MASTRA : isRunnerCall(parameters) ? OPENAI_AGENTS : ANY_AGENT,
        description,
      );
      return callGuarded({ self: agent, method, profile, parameters }, own);
    };
  }

  function wrap(key: string | symbol, method: Method): Method {
    const name = String(key);
    const isBasic = typeof key === "symbol" ? key !== Symbol.asyncIterator : key in Object.prototype;
    const way =
      methods.get(name) ??
      (KNOWN.test(name)
        ? "guard"
        : isBasic || (isMastra && MASTRA_SETTINGS.test(name))
          ? "allow"
          : undefined);
    if (way === "allow") {
      return (...parameters) => {
        const result = method.apply(agent, parameters);
        return result === agent ? proxy : result;
      };
    }
    if (way) return guarded(method, way === "guard" ? {} : way);
    return () => {
      throw new TypeError(
        `withGuardrails doesn't know the method ${name}. To guard it, pass { methods: { ${name}: "guard" } }; ` +
          `if it neither reaches a model nor shows a reply, pass { methods: { ${name}: "allow" } }.`,
      );
    };
  }

  const wrapped = new Map<string | symbol, [original: unknown, wrapper: Method]>();
  function get(key: string | symbol): unknown {
    const value = Reflect.get(agent, key);
    if (typeof value !== "function" || key === "constructor" || value === Object(Function.prototype)[key])
      return value === agent ? proxy : value;
    if (wrapped.get(key)?.[0] !== value) wrapped.set(key, [value, wrap(key, value as Method)]);
    return wrapped.get(key)?.[1];
  }
  const proxy = standIn(agent, get, (parameters) => guarded(agent as Method)(...parameters));
  return proxy;
}

type MayBeMethod<Value> = Value extends CallableFunction ? true : (() => never) extends Value ? true : never;

/** An object without methods has nothing to guard. `object` may have some; unlike `{}`, it doesn't admit a string. */
type MayBeAgent<Agent> =
  Agent extends Promise<unknown>
    ? false
    : string extends Agent
      ? false
      : [keyof Agent] extends [never]
        ? true
        : true extends MayBeMethod<Agent[keyof Agent]> | (Agent extends CallableFunction ? true : never)
          ? true
          : false;

type Refusal =
  "withGuardrails takes a function, or an agent with a method such as run. If this is a promise, await it first.";

/**
 * Puts any agent behind the input and output gates, and gives back the same type. It guards `run`, `runStream`,
 * `generate`, `invoke`, `stream` and their like. Calling any other method throws a TypeError, unless `methods`
 * describes or allows it. For the tool gates, use `guardTool`.
 *
 * @example
 * const agent = withGuardrails(new SupportAgent(), guard, { toolsGuarded: true, methods: { reset: "allow" } });
 * const { output } = await agent.run("Where is my order?");
 */
export function withGuardrails<Agent extends object>(
  agent: Accepted<Agent, MayBeAgent<Agent>, Refusal>,
  guard: Guard,
  options?: ProxyOptions<Agent>,
): Agent {
  return guardAgent(agent as Agent, guard, options);
}
