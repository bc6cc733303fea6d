// All that this adapter needs of OpenAI Agents 0.20 beyond its public hooks.
import { unsupportedVersion } from "@fourgates/core/adapter";
import {
  type FunctionTool,
  RunContext,
  Runner,
  RunState,
  type RunToolApprovalItem,
  StreamedRunResult,
  tool,
} from "@openai/agents";
import * as sdk from "@openai/agents-core/utils/internal";
import { intercepted, scope } from "./scope.ts";
import type { AnyAgent } from "./shapes.ts";

export type AnyState = RunState<unknown, AnyAgent>;
export type ParsedInput = sdk.FunctionToolPreparedInput;
type Interceptor = (runner: Runner, start: Start, ...args: Parameters<Start>) => ReturnType<Start>;
export type Start = (agent: AnyAgent, input: unknown, options?: object) => Promise<object>;

function need(isThere: unknown, lacks: string): void {
  if (!isThere) throw unsupportedVersion("@openai/agents", lacks, import.meta.url);
}

const NO_PARAMETERS = Object({ type: "object", properties: {}, required: [], additionalProperties: false });

/**
 * An agent's hooks can't reach the provider that resolves its model's name, what a session saves, or the run's result.
 * So `Runner.run`, which `run` and `asTool` call too, is wrapped once.
 */
export function interceptRuns(interceptor: Interceptor): void {
  if (intercepted.has(Runner)) return;
  const { _done, _raiseError } = StreamedRunResult.prototype as unknown as StreamEnds;
  need(
    [_done, _raiseError].every(Boolean),
    "a streamed result no longer ends through `_done` and `_raiseError`",
  );
  // Another copy of @openai/agents-core would know no tool's parser, and policies would judge unparsed arguments.
  const probe = tool({ name: "probe", description: "", parameters: NO_PARAMETERS, execute() {} });
  need(
    sdk.prepareFunctionToolInput?.(probe, "{}"),
    "its tools' parsers can't be reached, as when @openai/agents-core is installed twice",
  );
  const original = Runner.prototype.run as Start;
  intercepted.add(Runner);
  Object.assign(Runner.prototype, {
    run(this: Runner, ...args: Parameters<Start>) {
      return interceptor(this, original.bind(this), ...args);
    },
  });
}

/** Lets a runner have another `config` within each guarded run. Everywhere else it keeps its own. */
export function varyConfig(runner: Runner): void {
  if (intercepted.has(runner)) return;
  let own = runner.config;
  need(own?.modelProvider, "a Runner no longer keeps its model provider in `config`");
  Object.defineProperty(runner, "config", {
    get() {
      const call = scope.getStore()?.call;
      return (call?.runner === runner && call.config) || own;
    },
    set(config: Runner["config"]) {
      own = config;
    },
  });
  intercepted.add(runner);
}

interface StreamEnds {
  _done(): void;
  _raiseError(error: unknown, options?: unknown): void;
}

/** Lets `errorFor` choose the error that a stream ends in, also where the SDK would end it well. */
export function onStreamEnd(result: object, errorFor: (error?: unknown) => unknown): void {
  const { _done, _raiseError } = result as StreamEnds;
  Object.assign(result, {
    _raiseError: (error, options) => _raiseError.call(result, errorFor(error), options),
    _done() {
      const error = errorFor();
      if (error) _raiseError.call(result, error);
      else _done.call(result);
    },
  } satisfies StreamEnds);
}

export function readState(state: AnyState) {
  const { _currentAgent: agent, _context: context, _originalInput: input, _modelResponses: replies } = state;
  need(
    agent && context && input !== undefined && replies,
    "a RunState no longer has the fields that it reads",
  );
  return {
    ...{ agent, context, input, trace: state._trace ?? undefined },
    lastReply: replies.at(-1),
    isFinished: state._currentStep?.type === "next_step_final_output",
    /** The function tools that the last reply has called. */
    calledTools: state._lastProcessedResponse?.functions.map(({ tool }) => tool) ?? [],
    setInput(changed: typeof input) {
      state._originalInput = changed;
    },
  };
}

/**
 * Tells an MCP server's tool from any other server's. The SDK knows that by the tool's `invoke`, which a guarded tool
 * lacks, and shows it only in a saved state. Undefined for a tool of no server.
 */
export function serverOf(tool: FunctionTool, agent: AnyAgent): string | undefined {
  const state = new RunState(new RunContext(), "", agent, 1);
  const toolCall = { type: "function_call", callId: "probe", name: tool.name, arguments: "{}" };
  const lists =
    "newItems toolsUsed handoffs computerActions shellActions applyPatchActions mcpApprovalRequests";
  const empty = Object.fromEntries(lists.split(" ").map((name) => [name, []]));
  state._lastProcessedResponse = Object({ ...empty, functions: [{ toolCall, tool }] });
  const { mcpToolBinding } = Object(state.toJSON().lastProcessedResponse?.functions[0]);
  need(mcpToolBinding !== undefined, "a RunState no longer says which MCP server a tool belongs to");
  return mcpToolBinding ? JSON.stringify(mcpToolBinding) : undefined;
}

/** What a person has said of a paused call. The SDK keeps that by agent, and by a key that isn't the tool's name. */
export function decisionOn(item: RunToolApprovalItem, context: RunContext): boolean | undefined {
  const { functionToolStateKey: key, name, agent, rawItem } = Object(item);
  const asked = { toolName: key ?? name, callId: rawItem.callId, functionTool: false, agent: key && agent };
  return context.isToolApproved(asked);
}

/** The arguments as the tool's own schema parses them. Undefined for a tool that `tool()` didn't make. */
export const parseInput = (tool: FunctionTool, json: string) => sdk.prepareFunctionToolInput(tool, json);

/** Hands a tool the very arguments that were judged, since a schema's defaults may differ each time. */
export const handOver = (details: object, input: ParsedInput) =>
  sdk.setFunctionToolPreparedInput(details, input);
