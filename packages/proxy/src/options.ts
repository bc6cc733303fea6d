import { optionalFunction, parseStrictly, strictObject } from "@fourgates/core/adapter/internal";
import { z } from "zod";

/** How to read a method whose arguments or result aren't in the usual places. */
export interface Description<Parameters extends unknown[] = never[], Result = never> {
  /** Gives the prompt, or a list of messages. By default they are looked for in all the arguments. */
  input?(...parameters: Parameters): unknown;
  /** Gives the answer: a string, or structured output. By default it is looked for under the usual names. */
  output?(result: Result): unknown;
  /** Gives the arguments with this signal among them. Without it, a stop can't cancel the agent's requests. */
  withSignal?(signal: AbortSignal, ...parameters: Parameters): readonly unknown[];
}

export interface ProxyOptions<Agent> {
  /** Confirms that every tool of the agent goes through `guardTool`. A guard with blocking tool rules needs it. */
  toolsGuarded?: boolean;
  /** `guard` treats a method like `run`, and `allow` lets it through unguarded. */
  methods?: {
    [Name in keyof Agent]?: Agent[Name] extends (...parameters: infer Parameters) => infer Result
      ? "guard" | "allow" | Description<Parameters, Awaited<Result>>
      : never;
  };
}

const description = strictObject({
  input: optionalFunction<Description["input"]>(),
  output: optionalFunction<Description["output"]>(),
  withSignal: optionalFunction<Description["withSignal"]>(),
});

const optionsSchema = strictObject({
  toolsGuarded: z.boolean().default(false),
  methods: z
    .record(
      z.string(),
      z.union(
        [z.enum(["guard", "allow"]), description],
        'expected "guard", "allow" or { input, output, withSignal }',
      ),
    )
    .default({}),
});

export function readOptions(agent: unknown, options: unknown = {}) {
  if (Object(agent) !== agent || agent instanceof Promise)
    throw new TypeError("withGuardrails takes an agent object, or a function");
  const { toolsGuarded, methods } = parseStrictly(optionsSchema, options, "withGuardrails options");
  const missing = Object.keys(methods).find((name) => typeof Object(agent)[name] !== "function");
  if (missing) throw new TypeError(`withGuardrails options: methods: the agent has no method ${missing}`);
  return { toolsGuarded, methods: new Map(Object.entries(methods)) };
}
