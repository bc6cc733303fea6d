import { isDeepStrictEqual } from "node:util";
import type { Guard } from "@fourgates/core";
import type { ToolCall, ToolHost } from "@fourgates/core/adapter";
import {
  type ApplyPatchOperation,
  type FunctionTool,
  invokeFunctionTool,
  type RunContext,
  type ShellAction,
  type Tool,
  UserError,
} from "@openai/agents";
import { matchesFunctionToolName, toSmartString } from "@openai/agents/utils";
import type { Gates } from "./gates.ts";
import { handOver, parseInput } from "./internals.ts";
import { isParts, readOutput, shellFailure } from "./read-items.ts";
import { currentCall } from "./runner-call.ts";
import { type Scope, scope } from "./scope.ts";
import { copyWith, type Item, isAgentTool, LOADED_TWICE } from "./shapes.ts";
import { ORIGINAL, originalOf } from "./tool-calls.ts";
import { ToolFailure } from "./tool-failure.ts";

type Host = Pick<ToolHost, "start" | "read" | "deny" | "isAnswer" | "isControlFlow">;

/** A sub-agent that has paused gives an empty text, which is no result. This takes it past the result's gate. */
const PAUSED = Symbol("paused");

/**
 * After a stop this gives a notice, since the SDK would wrap a throw or hand it to the model. The run's next request
 * ends it.
 */
async function runTool(gates: Gates, call: ToolCall, host: Host, signal?: AbortSignal): Promise<unknown> {
  const result = await gates.run.tool(call, { ...host, isStream: () => false }, gates.here(signal));
  return result.kind === "stop" ? host.deny(gates.run.noticeFor(call.id)) : result.value;
}

function scopeOf(tool: Tool): Scope {
  const call = currentCall();
  // A tool that is behind another guard too must still find its run.
  if (originalOf(tool) !== tool) return call.scope;
  return { parent: isAgentTool(tool) ? call : undefined };
}

function isAnswer({ call, isSubAgent }: Gates, tool: Tool, id: string | undefined): boolean {
  const behavior = call.agent.toolUseBehavior;
  if (isSubAgent) return false;
  if (typeof behavior === "object")
    return behavior.stopAtToolNames.some((name: string) => matchesFunctionToolName(tool, name));
  const first = call.tools.pending.find(({ type }) => type === "function_call");
  return behavior === "stop_on_first_tool" && (first === undefined || first.callId === id);
}

function guardInvoke(tool: FunctionTool, guard: Guard): FunctionTool["invoke"] {
  return async (context, json, details) => {
    const gates = currentCall().gatesOf(guard);
    const { run } = gates;
    const item: Item = { type: "function_call", name: tool.name, ...details?.toolCall, arguments: json };
    gates.call.tools.checkServer(item, tool);
    const call = gates.call.tools.read(item, tool);
    if (details?.resumeState) {
      // This call was admitted before its agent paused. What runs now has an approval of its own, which is claimed.
      await run.call({ ...call, answer: { approved: true, id: crypto.randomUUID() } }, gates.here());
    }
    const ownDetails = copyWith(details ?? {}, { signal: run.signalWith(details?.signal) });
    const input = gates.call.tools.inputOf(item, tool);
    if (input) handOver(ownDetails, input);

    const failure = new ToolFailure();
    const inner = scopeOf(tool);
    const invocation = { tool, runContext: context, input: json, details: ownDetails };
    const host: Host = {
      async start() {
        const output = await failure.asThrown(inner, () => scope.run(inner, invokeFunctionTool, invocation));
        if (output === "" && isAgentTool(tool) && gates.call.tools.hasPausedAgent) throw PAUSED;
        return output;
      },
      isControlFlow: (thrown) => thrown === PAUSED,
      read: (output) => [readOutput(output)],
      deny: (notice) => notice,
      isAnswer: isAnswer(gates, tool, call.id),
    };
    const output = await runTool(gates, call, host, details?.signal).catch((error) =>
      error === PAUSED ? "" : failure.asOutput(error),
    );
    // The model gets data as this text, which needn't be judged again.
    if (!isParts(output))
      run.notePassed({
        results: [{ id: call.id, tool: call.tool, contents: [{ value: toSmartString(output) }] }],
      });
    return output;
  };
}

/** An MCP server's extractor gets more than the result that has passed, and a saved state keeps what it gives. */
function guardExtractor(tool: FunctionTool, guard: Guard): FunctionTool["customDataExtractor"] {
  return async (context) => {
    const gates = currentCall().gatesOf(guard);
    if (gates.run.stop) return undefined;
    const data = await tool.customDataExtractor?.(context);
    if (!data || !gates.call.tools.serverOf(tool)) return data;
    const source = { value: data, read: (value: unknown) => [{ value }] };
    // As an error, it vouches for nothing.
    const result = {
      id: context.toolCall.callId,
      tool: tool.name,
      contents: [{ value: data }],
      isError: true,
    };
    await gates.run.afterTool({ ...result, source }, gates.here());
    return gates.run.stop ? undefined : source.value;
  };
}

/** A shell or an editor is told only what to do, so its call is found by that. */
function runAction(
  guard: Guard,
  tool: Tool,
  action: object,
  start: () => unknown,
  failed: (text: string) => object,
) {
  const gates = currentCall().gatesOf(guard);
  const { pending } = gates.call.tools;
  const isIt = (item: Item) => isDeepStrictEqual(item.action ?? item.operation, action);
  const item = pending.find((each) => (each.action ?? each.operation) === action) ?? pending.find(isIt);
  const call = { id: item?.callId as string | undefined, tool: tool.name, arguments: action };
  const read = (result: unknown) => {
    const { output = "", providerData } = Object(result);
    return [output, ...(providerData ? [providerData] : [])].map((value) => ({ value }));
  };
  const inner = scopeOf(tool);
  return runTool(gates, call, { start: () => scope.run(inner, start), read, deny: failed });
}

function guardApproval(tool: Tool & { needsApproval: unknown }, guard: Guard) {
  const own = tool.needsApproval as (context: RunContext, input: unknown, id?: string) => Promise<boolean>;
  return async (context: RunContext, input: unknown, id?: string) => {
    const gates = currentCall().gatesOf(guard);
    const { run } = gates;
    const item = gates.call.tools.pending.find(({ callId }) => callId === id);
    if (!item) return own.call(tool, context, input, id);
    const call = gates.call.tools.read(item, tool);
    const asked = run.needs("pauses") ? await run.call(call, gates.here()) : undefined;
    if (run.stop) return false;
    const mustPause =
      (await own.call(tool, context, call.arguments, id)) || (asked?.kind === "pass" && asked.value);
    if (mustPause) run.noteSkipped(call);
    return mustPause;
  };
}

/** A copy of a tool behind both its gates. A tool that the provider runs, or a computer, stays as it is. */
export function guardTool(tool: Tool, guard: Guard): Tool {
  const guarded = (changes: object) =>
    copyWith(tool, {
      ...changes,
      needsApproval: guardApproval(Object(tool), guard),
      [ORIGINAL]: originalOf(tool),
    });
  if (tool.type === "function") {
    // Its agent would run on a `Runner` that we don't see.
    if (isAgentTool(tool) && !parseInput(originalOf(tool), "")) {
      throw new UserError(
        `Fourgates can't guard the agent behind "${tool.name}". Either its \`invoke\` was replaced, or ${LOADED_TWICE}`,
      );
    }
    // The timeout applies behind the gates, so that rules don't use up its time, and its message is judged.
    return guarded({
      invoke: guardInvoke(tool, guard),
      timeoutMs: undefined,
      customDataExtractor: tool.customDataExtractor && guardExtractor(tool, guard),
    });
  }
  if (tool.type === "shell" && tool.shell) {
    const { shell } = tool;
    const failed = (text: string) => ({ output: shellFailure(text) });
    const run = (action: ShellAction) => runAction(guard, tool, action, () => shell.run(action), failed);
    return guarded({ shell: { run } });
  }
  if (tool.type !== "apply_patch") return tool;
  const failed = (output: string) => ({ status: "failed", output });
  const edits = (["createFile", "updateFile", "deleteFile"] as const).map((method) => [
    method,
    (operation: ApplyPatchOperation, context: never) =>
      runAction(guard, tool, operation, () => tool.editor[method](operation as never, context), failed),
  ]);
  return guarded({ editor: Object.fromEntries(edits) });
}
