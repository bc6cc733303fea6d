import { type Answer, fingerprintOf, isHosted, type ToolCall } from "@fourgates/core/adapter";
import { type protocol, type RunContext, RunToolApprovalItem, type Tool } from "@openai/agents";
import { type AnyState, decisionOn, type ParsedInput, parseInput } from "./internals.ts";
import { readCall, toolOf } from "./read-items.ts";

import type { AnyAgent, Item } from "./shapes.ts";

/** On a guarded tool: the app's own tool behind it. */
export const ORIGINAL = Symbol.for("fourgates.openai-agents.tool");

export const originalOf = <T extends Tool>(tool: T): T => Object(tool)[ORIGINAL] ?? tool;

/** A provider may use a call's id again, so an approval goes by the whole call. */
const keyOf = ({ id, callId, name, arguments: json, action, operation }: Item) =>
  fingerprintOf([id, callId, name, json ?? action ?? operation].map((field) => field ?? null)) ??
  String(callId);

/** The calls of one run, as their tools will get them. */
export class ToolCalls {
  /** The tools of the agent whose turn it is. */
  offered: readonly Tool[];
  /** The calls of the latest reply, or those that a resumed run paused for. */
  pending: Item[] = [];
  private readonly inputs = new Map<string, ParsedInput | undefined>();
  private readonly answers = new Map<Item, Answer>();

  constructor(private readonly call: { agent: AnyAgent; context: RunContext; state: AnyState | undefined }) {
    this.offered = call.agent.tools;
    // A sub-agent's calls are answered when its own run resumes.
    for (const paused of call.state?.getInterruptions() ?? []) {
      if (paused.agent !== call.agent) continue;
      const approved = decisionOn(paused, call.context);
      this.pending.push(paused.rawItem);
      if (approved !== undefined) this.answers.set(paused.rawItem, { approved, id: keyOf(paused.rawItem) });
    }
  }

  offer(tools: readonly Tool[]): void {
    this.offered = tools;
  }

  /** The calls that a resume approves or rejects. */
  answered(): ToolCall[] {
    return [...this.answers].flatMap(([item, answer]) =>
      // A resumed run doesn't list an MCP server's tools again, but it paused at a tool of ours.
      readCall(item) ? { ...this.read(item), runBy: "pausing", answer } : [],
    );
  }

  /** Whether the provider has run this call already. */
  isProviders(item: Item): boolean {
    if (item.type === "shell_call") return isHosted("shell", toolOf(item, this.offered)) === true;
    return !/^(?:function|computer|apply_patch)_call$/.test(String(item.type));
  }

  read(item: Item, tool = toolOf(item, this.offered)): ToolCall {
    const call = readCall(item, this.offered) as ToolCall;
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
    // OpenAI Agents 0.20 pauses for arguments that aren't a JSON object whenever `needsApproval` is a function, as
    // ours is. The tool's own parser has refused these, so approving them only lets the model hear of its mistake.
    for (const item of this.pending)
      if (this.read(item).isInvalid)
        context.approveTool(new RunToolApprovalItem(item as protocol.FunctionCallItem, agent));
  }
}
