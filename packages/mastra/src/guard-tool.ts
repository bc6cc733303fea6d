import {
  fingerprintOf,
  isNotice,
  languageModelReader,
  orThrow,
  readToolOutput,
  type Site,
  type ToolHost,
} from "@fourgates/core/adapter";
import { MASTRA_TOOL_MARKER } from "@mastra/core/tools";
import { makeCoreTool } from "@mastra/core/utils";
import { current, type Gates } from "./gates.ts";
import { isCodeMode, runInTurnWhen } from "./internals.ts";
import type { Tool, ToolOptions, Tools } from "./shapes.ts";
import { holdToolSpan } from "./spans.ts";
import { ToolUpdates } from "./tool-updates.ts";

/** Unwinds a call once Mastra has been told to wait for its approval. */
const PAUSED = Symbol("paused");

/** The run that each guarded `execute` belongs to. A processor may hand back a copy of its tool. */
const owners = new WeakMap<object, Gates>();

function guardTool(tool: Tool, name: string, gates: Gates): Tool {
  if (!tool?.execute || owners.get(tool.execute) === gates) return tool;
  const { run } = gates;
  const isDelegate = gates.delegates.has(tool.id);
  /** What `toModelOutput` made of each result when it was judged. Mastra asks again with only the result. */
  const prepared = new Map<string | undefined, { value: unknown }>();

  async function forModel(output: unknown) {
    const value = output == null ? undefined : await tool.toModelOutput?.(output);
    if (value == null) return undefined;
    const source = { value, read: (part: unknown) => [languageModelReader.readModelOutput(Object(part))] };
    prepared.set(fingerprintOf(output), source);
    return source;
  }

  function toModelOutput(output: unknown) {
    if (isNotice(output)) return { type: "text", value: output };
    const key = fingerprintOf(output);
    return (key && prepared.get(key)?.value) || tool.toModelOutput?.(output);
  }

  async function runGuarded(input: unknown, options: ToolOptions, site: Site): Promise<unknown> {
    const { value, error } = gates.parse(name, input, tool);
    const id = options.toolCallId;
    const answer = gates.approvals.take(id);
    const call = { id, tool: name, arguments: value, answer };
    const updates = new ToolUpdates(gates, call, site, options, isDelegate);
    // Mastra doesn't validate a call that has resume data, which a model can write into its arguments.
    if (error && options.resumeData == null) return updates.judge(error);
    const isApproved = answer?.hasStarted && gates.resume?.isApproved;
    const delegation = isDelegate
      ? { caller: gates, canPause: name.startsWith("agent-"), isApproved }
      : undefined;
    const start = (own: Partial<ToolOptions>) =>
      tool.execute?.(input, { ...options, ...own, abortSignal: site.signal });
    async function pause(): Promise<never> {
      await options.suspend({}, { requireToolApproval: true });
      throw PAUSED;
    }
    const host: ToolHost = {
      start: () => current.run({ delegation }, () => updates.around(start)),
      isStream: () => false,
      read: (output) => (updates.hasSuspended && output === undefined ? [] : [readToolOutput(output)]),
      forModel,
      // A tool's error is how Mastra tells the model.
      deny: (notice) => Promise.reject(new Error(notice)),
      pause: gates.canPause ? pause : undefined,
    };
    return orThrow(run.tool(call, host, site));
  }

  async function execute(input: unknown, options: ToolOptions): Promise<unknown> {
    gates.write ??= options.outputWriter;
    const span = holdToolSpan(options.tracingContext);
    const site = gates.here(run.signalWith(options.abortSignal));
    try {
      const output = await runGuarded(input, { ...options, tracingContext: span.context }, site);
      span.end({ output });
      return output;
    } catch (error) {
      if (error === PAUSED) return undefined;
      span.end({ error: run.stopOr(error) });
      if (!run.stop) throw error;
      if (gates.modelGate.awaitsReply) return run.noticeFor(options.toolCallId);
      // The loop doesn't reach the end of this step if another call of it has paused.
      await gates.announceStop();
      throw new Error(run.noticeFor(options.toolCallId));
    }
  }

  owners.set(execute, gates);
  // Mastra marks some of its tools with properties that a spread would lose.
  const copy = Object.create(Object.getPrototypeOf(tool), Object.getOwnPropertyDescriptors(tool));
  runInTurnWhen(copy, () => gates.approvals.maySeveralPause(gates.here()));
  const innerTools = isCodeMode(tool) ? "unguarded" : gates.delegates.get(tool.id);
  return Object.assign(copy, { execute, innerTools }, tool.toModelOutput && { toModelOutput });
}

/** Copies of tools that Mastra has converted, which run only for calls that passed, and whose results pass before use. */
export function guardTools(tools: Tools, gates: Gates): Tools {
  return Object.fromEntries(
    Object.entries(tools).map(([name, tool]) => [name, guardTool(tool, name, gates)]),
  );
}

/** Mastra converts the tools that a step adds only after our hook has run, so that is done here first. */
export async function guardStepTools(tools: Tools, gates: Gates): Promise<Tools> {
  const { agent, setup } = gates;
  const converted = { ...tools };
  for (const [name, tool] of Object.entries(tools)) {
    if (!(MASTRA_TOOL_MARKER in Object(tool))) continue;
    const [memory, workspace] = await Promise.all([agent.getMemory(setup), agent.getWorkspace(setup)]);
    const { runId, threadId, resourceId, requestContext } = setup ?? {};
    const owner = { agentId: agent.id, agentName: agent.name, mastra: agent.getMastraInstance(), memory };
    const call = { runId, threadId, resourceId, requestContext, workspace };
    const options = { ...owner, ...call, name, requireApproval: tool.requireApproval };
    converted[name] = makeCoreTool(tool as never, options as never) as Tool;
  }
  return guardTools(converted, gates);
}
