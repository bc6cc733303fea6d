import type { Guard } from "@fourgates/core";
import { LanguageModelGate, Run, requireGuard } from "@fourgates/core/adapter";
import type { Accepted } from "@fourgates/core/adapter/internal";
import * as ai from "ai";
import { announceStop } from "./announce-stop.ts";
import { muteEndings, settleGenerated } from "./generate-result.ts";
import { type Agent, type AgentClass, guardAgent, guardAgentClass } from "./guard-agent.ts";
import { guardOptions } from "./guard-options.ts";
import { isToolLoopAgent } from "./internals.ts";
import type { CallOptions } from "./shapes.ts";
import { raiseStops, type StreamResult } from "./stream-result.ts";

function guardStreamText(stream: (options: CallOptions) => StreamResult, guard: Guard) {
  return (options: CallOptions) => {
    const modelGate = new LanguageModelGate(new Run(guard, options.abortSignal));
    const experimental_transform = announceStop(options.experimental_transform, modelGate);
    return raiseStops(stream({ ...guardOptions(options, modelGate), experimental_transform }), modelGate);
  };
}

function guardGenerateText(generate: (options: CallOptions) => Promise<unknown>, guard: Guard) {
  return async (options: CallOptions) => {
    const modelGate = new LanguageModelGate(new Run(guard, options.abortSignal));
    const guarded = { ...guardOptions(options, modelGate), ...muteEndings(options, modelGate) };
    return settleGenerated(() => generate(guarded), modelGate);
  };
}

/** A second guard knows the function by its name, which a bundler would change if it were declared. */
const named = (name: string, guarded: object) => Object.defineProperty(guarded, "name", { value: name });

function guardTarget(target: unknown, guard: Guard): unknown {
  if (isToolLoopAgent(target)) return guardAgent(target as Agent, guard);
  const { name, prototype } = Object(target);
  if (isToolLoopAgent(prototype)) return guardAgentClass(target as AgentClass, guard);
  // By name too, since version 6 has one copy for `import` and one for `require`.
  if (target === ai.streamText || name === "streamText")
    return named("streamText", guardStreamText(target as never, guard));
  if (target === ai.generateText || name === "generateText")
    return named("generateText", guardGenerateText(target as never, guard));
  throw new TypeError(
    `withGuardrails can't guard ${typeof target === "function" && name ? name : `this ${typeof target}`}. ` +
      "Give it streamText, generateText, ToolLoopAgent or an instance of that. For structured output, use " +
      "their `output` option; for a model alone, use guardrailMiddleware.",
  );
}

type SdkAgent = { version: `agent-${string}`; generate: unknown; stream: unknown };
type WithSteps = { steps: unknown };

/** By shape, so that it holds for each version of the SDK, for subclasses, and for a second copy. */
type Guardable =
  | ((options: never) => WithSteps | PromiseLike<WithSteps>)
  | SdkAgent
  | (abstract new (
      ...parameters: never
    ) => SdkAgent);

type Original = typeof ai.streamText | typeof ai.generateText | typeof ai.ToolLoopAgent;

/** An agent that is known only by some of its members. */
type IsPartOfAgent<Target> = Target extends { generate: unknown } | { stream: unknown }
  ? [keyof Target] extends [keyof ai.ToolLoopAgent]
    ? true
    : false
  : false;

/** A wider type, such as `object`, may hold something that can be guarded. Only `{}` also admits a string. */
type MayBeGuardable<Target> = Target extends Guardable
  ? true
  : string extends Target
    ? false
    : [Extract<Original, Target>] extends [never]
      ? IsPartOfAgent<Target>
      : true;

type Refusal =
  "withGuardrails takes streamText, generateText, ToolLoopAgent or an instance of that. For structured output, use their output option.";

/**
 * Enforces a guard at all four gates of `streamText`, `generateText`, the `ToolLoopAgent` class or one such
 * agent, and gives back the same type. A stop surfaces as `GuardrailBlockedError` from every promise and
 * text stream, and as an error part in the full and UI streams. Anything else doesn't compile, and is refused
 * with a TypeError.
 *
 * @example
 * const stream = withGuardrails(streamText, guard);
 * for await (const text of stream({ model, tools, prompt }).textStream) process.stdout.write(text);
 */
export function withGuardrails<Target extends object>(
  target: Accepted<Target, MayBeGuardable<Target>, Refusal>,
  guard: Guard,
): Target {
  requireGuard(guard);
  return guardTarget(target, guard) as Target;
}
