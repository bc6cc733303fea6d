import type { Guard } from "@fourgates/core";
import {
  orThrow,
  Run,
  readToolOutput,
  requireGuard,
  type ToolCall,
  type ToolHost,
} from "@fourgates/core/adapter";
import { shareStops } from "@fourgates/core/adapter/internal";
import { context } from "@opentelemetry/api";
import { enclosingRuns } from "./agent-run.ts";
import { fieldsOf, isKind, isObject, isPlain, isStream, stringsIn } from "./values.ts";

export interface ToolOptions<Parameters extends unknown[]> {
  /** The name that rules and firings know the tool by. The function's own by default. */
  name?: string;
  /** Gives the arguments that the model chose, if they aren't the first parameter. */
  arguments?(...parameters: Parameters): unknown;
}

type Guarded<Result> = Result extends AsyncGenerator ? Result : Promise<Awaited<Result>>;

const CONTEXT_KEYS = ["toolCallId", "toolCall", "abortSignal", "signal", "requestContext", "deps"];

/** What a framework passes beside the model's arguments. The first parameter needs more proof, since a model can write any key. */
function isContext(parameter: unknown, position: number): boolean {
  if (position === 0) return fieldsOf(parameter).signal instanceof AbortSignal;
  if (!isObject(parameter) || Array.isArray(parameter))
    return parameter === undefined || typeof parameter === "function";
  return (
    parameter instanceof AbortSignal ||
    CONTEXT_KEYS.some((key) => key in parameter) ||
    (!isPlain(parameter) && "context" in parameter)
  );
}

function argumentsIn(parameters: readonly unknown[]): unknown {
  const given = parameters.filter((parameter, position) => !isContext(parameter, position));
  if (given.length > 1) return { input: given };
  const [only = {}] = given;
  return isObject(only) && !Array.isArray(only) ? only : { input: only };
}

/** The parameters with other arguments, in the places where `argumentsIn` found them. */
function withArguments(parameters: readonly unknown[], before: unknown, after: unknown): unknown[] {
  if (parameters.includes(before)) return parameters.map((each) => (each === before ? after : each));
  const count = parameters.filter((parameter, position) => !isContext(parameter, position)).length;
  const { input } = fieldsOf(after);
  const values = count > 1 && Array.isArray(input) ? [...input] : [input];
  return parameters.map((parameter, position) =>
    isContext(parameter, position) ? parameter : values.shift(),
  );
}

/** By it, a call that shows in the agent's stream isn't judged twice. */
function idIn(contexts: readonly unknown[]): string | undefined {
  const ids = contexts
    .map(fieldsOf)
    .map((each) => each.toolCallId ?? fieldsOf(each.agent).toolCallId ?? fieldsOf(each.toolCall).callId);
  return ids.find((id) => typeof id === "string");
}

/** A framework may show a result as its JSON text, which needs no judging again. */
function noteAsJson(output: object, call: ToolCall, run: Run): void {
  try {
    run.notePassed({ results: [{ ...call, contents: [{ value: JSON.stringify(output) }] }] });
  } catch {
    // Then no framework can show it that way.
  }
}

/** That of the innermost agent with this guard. A stop ends every agent that led here, whatever its guard. */
function runFor(guard: Guard): { run: Run; signal: AbortSignal | undefined } {
  const agents = enclosingRuns();
  const own = agents.findLast((agent) => agent.guard === guard);
  const run = own?.run ?? new Run(guard);
  for (const agent of agents) {
    agent.run.throwIfStopped();
    if (agent !== own) shareStops(run, agent.run);
  }
  return { run, signal: own?.site.signal };
}

/**
 * Puts a function behind the `tool_call` and `tool_result` gates. Inside a guarded agent it shares the run's
 * stop, so an agent that swallows the error runs no further tool, and still ends in it. A denied call throws
 * an ordinary error, for the model to read.
 *
 * @example
 * const lookup = guardTool(({ order }: { order: string }) => orders.get(order), guard, { name: "lookup" });
 */
export function guardTool<Parameters extends unknown[], Result>(
  fn: (...parameters: Parameters) => Result,
  guard: Guard,
  options: ToolOptions<Parameters> = {},
): (...parameters: Parameters) => Guarded<Result> {
  requireGuard(guard);
  const { name = fn?.name, arguments: pick, ...unknown } = options;
  if (
    typeof fn !== "function" ||
    typeof name !== "string" ||
    name === "" ||
    Object.keys(unknown).length > 0
  ) {
    throw new TypeError(
      'guardTool takes a function, a guard, and the options name and arguments: { name: "lookup" }',
    );
  }

  async function guarded(this: unknown, ...parameters: Parameters): Promise<unknown> {
    const { run, signal } = runFor(guard);
    const site = { parent: context.active(), signal, canRewrite: true };
    const read = (given: Parameters) => ({
      id: idIn(given.slice(1)),
      tool: name,
      arguments: pick ? pick(...given) : argumentsIn(given),
    });
    const call: ToolCall = read(parameters);
    let passed = parameters;
    // An agent keeps the arguments as its model wrote them, where no rewrite of ours could reach.
    if (enclosingRuns().length === 0) {
      call.rewrite = async (args) => {
        passed = withArguments(passed, read(passed).arguments, args) as Parameters;
        return read(passed);
      };
    }
    const host: ToolHost = {
      start: () => {
        for (const agent of enclosingRuns())
          agent.run.notePassed({ echoable: [name, stringsIn(call.arguments)] });
        return fn.apply(this, passed);
      },
      isStream,
      read: (output) => [readToolOutput(output)],
      // The OpenAI Agents SDK shows a model no error's text.
      deny: (notice) =>
        fieldsOf(fieldsOf(parameters[2]).toolCall).callId ? notice : Promise.reject(new Error(notice)),
      onEnd(ending) {
        if (!("result" in ending)) return;
        // An agent's result may list what its tools returned, which is no output of the model's.
        for (const agent of enclosingRuns()) agent.run.notePassed({ prose: stringsIn(ending.result) });
        if (isObject(ending.result) && call.id !== undefined) noteAsJson(ending.result, call, run);
      },
    };
    try {
      return await orThrow(run.tool(call, host, site));
    } catch (error) {
      throw run.link(run.stopOr(error));
    }
  }

  async function* streaming(this: unknown, ...parameters: Parameters) {
    return yield* (await guarded.apply(this, parameters)) as AsyncGenerator;
  }

  const wrapper = isKind(fn, "AsyncGeneratorFunction") ? streaming : guarded;
  return Object.defineProperties(wrapper, { name: { value: name }, length: { value: fn.length } }) as never;
}
