import type { Guard } from "@fourgates/core";
import { requireGuard, type ToolCall } from "@fourgates/core/adapter";
import type { CallbackManagerForToolRun } from "@langchain/core/callbacks/manager";
import { BaseMessage } from "@langchain/core/messages";
import { ensureConfig } from "@langchain/core/runnables";
import type { StructuredToolInterface, ToolRunnableConfig } from "@langchain/core/tools";
import { interopSafeParseAsync, isInteropZodSchema } from "@langchain/core/utils/types";
import { copyWith } from "./inner-model.ts";
import { isInGraph, scratchpadOf } from "./internals.ts";
import { asArguments, fitsSchema } from "./offered-tools.ts";
import { type EntryOptions, readOptions } from "./options.ts";
import { readMessages } from "./read-messages.ts";
import { isInsideRule, siteUnder } from "./rule-runs.ts";
import { noticeAsResult, runTool, type StartableTool } from "./run-tool.ts";
import { runFor } from "./shared-run.ts";
import { besideSiblings } from "./siblings.ts";

const GUARD = Symbol.for("fourgates.langchain.guard");

const guardsOf = new WeakMap<object, WeakSet<Guard>>();

/** Whether this is a guarded tool, its serialized form, or one that a guarded copy was made of. */
export const isBehind = (tool: unknown, guard: Guard) =>
  Object(tool)[GUARD] === guard || guardsOf.get(Object(tool))?.has(guard) === true;

interface Callable {
  name: string;
  responseFormat?: string;
  returnDirect?: boolean;
  _call(input: unknown, manager?: CallbackManagerForToolRun, config?: ToolRunnableConfig): unknown;
}

export const isGuardable = (tool: unknown): tool is Callable =>
  typeof Object(tool)._call === "function" && "schema" in Object(tool);

/** The schema of a tool that takes one string may be for that string, or for an object. */
async function fits(schema: unknown, ...forms: unknown[]): Promise<boolean> {
  if (!isInteropZodSchema(schema)) return forms.some((form) => fitsSchema(schema, form));
  const results = await Promise.all(forms.map((form) => interopSafeParseAsync(schema, form)));
  return results.some(({ success }) => success);
}

/**
 * A copy of a tool behind the `tool_call` and `tool_result` gates. It runs only for arguments that passed,
 * and no listener gets a result, an artifact or an error that is blocked.
 *
 * @example
 * new ToolNode([guardTool(lookup, guard)]);
 */
export function guardTool<Tool extends Pick<StructuredToolInterface, "name" | "schema">>(
  tool: Tool,
  guard: Guard,
  options?: EntryOptions,
): Tool {
  requireGuard(guard);
  const entry = readOptions(options, "guardTool");
  if (!isGuardable(tool)) {
    throw new TypeError(
      "guardTool takes a tool from tool(), or an instance of StructuredTool; wrap a runnable with tool()",
    );
  }
  if (Object(tool)[GUARD] === guard) return tool;
  const _call: Callable["_call"] = async (input, manager, config = ensureConfig()) => {
    if (isInsideRule()) return tool._call(input, manager, config);
    const parent = { runId: manager?.runId, handlers: manager?.handlers ?? [] };
    const run = runFor(guard, config, parent, entry);
    const site = siteUnder(parent, run, config.signal);
    // After a pause, a run starts here.
    const { messages } = Object(scratchpadOf(config)?.currentTaskInput);
    if (Array.isArray(messages) && messages.every(BaseMessage.isInstance))
      run.noteHistory(() => readMessages(messages, false));
    const call: ToolCall = { id: config.toolCall?.id, tool: tool.name, arguments: asArguments(input) };
    if (config.toolCall && run.needs("flow labels")) call.spellings = [JSON.stringify(config.toolCall.args)];
    let rewritten: { input: unknown; toolCall: unknown } | undefined;
    call.rewrite = async (args) => {
      const changed = typeof input === "object" ? args : Object(args).input;
      rewritten = { input: changed, toolCall: config.toolCall && { ...config.toolCall, args } };
      return (await fits(tool.schema, changed, args)) ? { ...call, arguments: args } : undefined;
    };
    const startable: StartableTool = {
      start(given) {
        const own = {
          ...given,
          ...(rewritten && { toolCall: Object(rewritten).toolCall }),
          signal: site.signal,
        };
        return tool._call(rewritten ? rewritten.input : input, manager, own);
      },
      hasArtifact: tool.responseFormat === "content_and_artifact",
      isAnswer: tool.returnDirect,
    };
    try {
      return await besideSiblings(run, () => runTool(run, call, site, config, startable));
    } catch (error) {
      // The graph's next guarded model gives the reply.
      if (run.replyText === undefined || call.id === undefined || !isInGraph(config)) throw error;
      return noticeAsResult(run.noticeFor(call.id), call, startable);
    }
  };
  // A callback handler is shown nothing else of a tool.
  const toJSON = () =>
    Object.defineProperty(Object(tool).toJSON(), GUARD, { value: guard, configurable: true });
  guardsOf.set(tool, (guardsOf.get(tool) ?? new WeakSet()).add(guard));
  return copyWith(tool, { _call, toJSON, [GUARD]: guard });
}
