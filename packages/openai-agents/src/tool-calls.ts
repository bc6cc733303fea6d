import { createHash } from "node:crypto";
import type { Answer, ToolCall } from "@fourgates/core/adapter";
import {
  type FunctionTool,
  type RunContext,
  RunToolApprovalItem,
  type Tool,
  UserError,
} from "@openai/agents";
import { type AnyState, decisionOn, type ParsedInput, parseInput, readState, serverOf } from "./internals.ts";
import { readCall, toolOf } from "./read-items.ts";
import { notesIn } from "./saved-state.ts";
import type { AnyAgent, Item } from "./shapes.ts";

/** On a guarded tool: the app's own tool behind it. */
export const ORIGINAL = Symbol.for("fourgates.openai-agents.tool");

export const originalOf = <T extends Tool>(tool: T): T => Object(tool)[ORIGINAL] ?? tool;

/** A restored state may have an action's fields in another order. */
const inOrder = (_: string, value: unknown) =>
  Object(value).constructor === Object ? Object.fromEntries(Object.entries(Object(value)).sort()) : value;

/** A provider may use a call's id again, so an approval goes by the whole call. */
const keyOf = ({ id, callId, name, arguments: json, actions, action, operation }: Item) =>
  createHash("sha256")
    .update(JSON.stringify([id, callId, name, json ?? actions ?? action ?? operation], inOrder))
    .digest("hex");

/** The calls of one run, as their tools will get them. */
export class ToolCalls {
  /** The tools of the agent whose turn it is. */
  offered: readonly Tool[];
  /** The names under which its handoffs were offered as tools. */
  handoffNames: readonly string[] = [];
  /** The calls of the latest reply, or those that a resumed run paused for. */
  pending: Item[] = [];
  /** An agent that is a tool has paused, so this run will too. */
  hasPausedAgent = false;
  private readonly inputs = new Map<string, ParsedInput | undefined>();
  private readonly answers = new Map<Item, Answer>();
  /** The pending calls that the SDK runs without a guarded tool: a computer's, and those of a tool that a search has loaded. */
  private unguarded: RunToolApprovalItem[] = [];
  /** Set until a resumed run has a new reply: the MCP servers that its calls were for. */
  private pausedFor: Record<string, string> | undefined;

  constructor(private readonly call: { agent: AnyAgent; context: RunContext; state: AnyState | undefined }) {
    const { agent, context, state } = call;
    this.offered = [...agent.tools, ...(state ? readState(state).calledTools : [])];
    this.pausedFor = state && { ...notesIn(state).servers };
    // A sub-agent's calls are answered when its own run resumes.
    for (const paused of state?.getInterruptions() ?? []) {
      const item: Item = paused.rawItem;
      if (paused.agent !== agent || !readCall(item)) continue;
      const [approved, tool] = [decisionOn(paused, context), toolOf(item, this.offered)];
      this.pending.push(item);
      if (approved !== undefined) this.answers.set(item, { approved, id: keyOf(item) });
      const isLoaded = item.type === "function_call" && (!tool || tool === originalOf(tool));
      if (isLoaded || item.type === "computer_call") this.unguarded.push(paused);
    }
  }

  /** The calls that a resume approves or rejects. */
  answered(): ToolCall[] {
    return [...this.answers].map(([item, answer]) => ({ ...this.read(item), runBy: "pausing", answer }));
  }

  /** Whether this call, or without an id any call, is about to run without a guarded tool. */
  isUnguarded(id?: string): boolean {
    return this.unguardedWith(id).length > 0;
  }

  /** Keeps the SDK from running such a call. */
  reject(message: string, id?: string): void {
    for (const item of this.unguardedWith(id)) this.call.context.rejectTool(item, { message });
  }

  private unguardedWith(id: string | undefined): RunToolApprovalItem[] {
    return this.unguarded.filter(({ rawItem }) => id === undefined || Object(rawItem).callId === id);
  }

  /** The MCP server of each pending call that has one. */
  servers(): Record<string, string> {
    const entries = this.pending.map((item) => [item.callId, this.serverOf(toolOf(item, this.offered))]);
    return this.pausedFor ?? Object.fromEntries(entries.filter(([, server]) => server));
  }

  /** Stands in for the SDK's own check, which takes a guarded tool for a local one. */
  checkServer(item: Item, tool: FunctionTool): void {
    if (!this.pausedFor || this.pausedFor[String(item.callId)] === this.serverOf(tool)) return;
    throw new UserError(
      `The tool "${tool.name}" may belong to another MCP server than when the run paused. Resume with the same ` +
        "servers, in the same order, from a state that was saved once the run had ended.",
    );
  }

  serverOf(tool: Tool | undefined): string | undefined {
    const { agent } = this.call;
    if (tool?.type !== "function" || agent.tools.includes(originalOf(tool))) return undefined;
    return serverOf(originalOf(tool), agent);
  }

  /** Whether the provider has run this call already. */
  isProviders(item: Item): boolean {
    const tool = item.type === "shell_call" ? toolOf(item, this.offered) : undefined;
    if (tool?.type === "shell") return !tool.shell;
    return !/^(?:function|computer|apply_patch|shell)_call$/.test(String(item.type));
  }

  read(item: Item, tool = toolOf(item, this.offered)): ToolCall {
    const call = readCall(item, this.offered) as ToolCall;
    call.isMadeUp = !tool && !this.handoffNames.includes(call.tool);
    // The SDK drives a computer itself, so only its calls' gate stands before it.
    if (tool && tool.type !== "computer") call.runBy = "pausing";
    if (tool?.type !== "function") return call;
    const result = this.inputOf(item, tool)?.result;
    if (!result) return call;
    return result.success ? { ...call, arguments: result.value } : { ...call, isInvalid: true };
  }

  inputOf(item: Item, tool: Tool & { type: "function" }): ParsedInput | undefined {
    const key = keyOf(item);
    if (!this.inputs.has(key)) this.inputs.set(key, parseInput(originalOf(tool), String(item.arguments)));
    return this.inputs.get(key);
  }

  /** Notes the calls of a reply that has passed. */
  expect(output: readonly Item[]): void {
    const { context, agent } = this.call;
    this.pending = output.filter((item) => readCall(item) && !this.isProviders(item));
    this.pausedFor = undefined;
    const approvalOf = (item: Item) =>
      new RunToolApprovalItem(Object(item), agent, toolOf(item, this.offered)?.name);
    this.unguarded = this.pending.filter(({ type }) => type === "computer_call").map(approvalOf);
    // OpenAI Agents 0.20 pauses for arguments that aren't a JSON object whenever `needsApproval` is a function, as
    // ours is. The tool's own parser has refused these, so approving them only lets the model hear of its mistake.
    for (const item of this.pending)
      if (this.read(item).isInvalid) context.approveTool(new RunToolApprovalItem(Object(item), agent));
  }
}
