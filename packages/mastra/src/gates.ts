import { AsyncLocalStorage } from "node:async_hooks";
import {
  LanguageModelGate,
  type LanguageModelHost,
  type Message,
  type Run,
  type Site,
  type ToolCall,
} from "@fourgates/core/adapter";
import type { Agent } from "@mastra/core/agent";
import { context } from "@opentelemetry/api";
import { Approvals, type Resume } from "./approvals.ts";
import { History } from "./history.ts";
import { readSupplied } from "./read-input.ts";
import type { CallOptions, RunSetup, Tool, Tools, Writer } from "./shapes.ts";
import { RuleSpans } from "./spans.ts";

/** Mastra adds these to a sub-agent's arguments after the model has written them. */
const DELEGATION_FIELDS = ["threadId", "resourceId", "suspendedToolRunId"];

/** A call to a sub-agent or workflow that is under way. */
export interface Delegation {
  caller: Gates;
  /** A workflow's step can't pass a pause on to its caller. */
  canPause: boolean;
  /** The app has resumed this very call with an approval. A model can write resume data too, which approves nothing. */
  isApproved?: boolean;
}

/** Whose code is running: a run's own, a delegation's, or neither's. Mastra hands no options to either. */
export const current = new AsyncLocalStorage<{ gates?: Gates; delegation?: Delegation }>();

/** The gates of one call into an agent. */
export class Gates implements LanguageModelHost {
  /** Mastra 1.85 retries a reply that finishes in an error, and falls back to the next model. */
  readonly stopsStreamWith = "content-filter";
  readonly isSubAgent: boolean;
  readonly canPause: boolean;
  readonly modelGate: LanguageModelGate;
  readonly history: History;
  readonly approvals: Approvals;
  /** The ids of the tools that Mastra has made of sub-agents and workflows, and whether the guard reaches inside each. */
  readonly delegates = new Map<string | undefined, Tool["innerTools"]>();
  /** The tools of the present step. */
  tools: Tools = {};
  setup: RunSetup | undefined;
  resume: Resume | undefined;
  /** Writes to the run's stream. It is known once a step or a tool has started. */
  write: Writer | undefined;
  onError: CallOptions["onError"];
  private readonly spans = new RuleSpans();
  private isAnnounced = false;

  /** If `run` is that of the delegation's caller, this agent has no guard of its own. */
  constructor(
    readonly agent: Agent,
    readonly run: Run,
    private readonly delegation?: Delegation,
  ) {
    this.isSubAgent = run === delegation?.caller.run;
    this.canPause = !delegation || (delegation.canPause && delegation.caller.canPause);
    this.modelGate = new LanguageModelGate(run);
    this.history = new History(run);
    this.approvals = new Approvals(run);
  }

  /** Runs the run's own code. Rules have to run here too, or an agent that serves as a judge would be taken for a sub-agent. */
  enter<T>(work: () => T): T {
    return current.run({ gates: this }, work);
  }

  here(signal?: AbortSignal): Site {
    return { parent: context.active(), watch: this.spans.watch, signal, canRewrite: true, canReply: true };
  }

  noteResume(callId: string | undefined, data: unknown): void {
    const { approved } = Object(data);
    const isFromApp = !this.delegation || this.delegation.isApproved === true;
    this.resume = { callId, isDeclined: approved === false, isApproved: approved === true && isFromApp };
  }

  /** Takes note of the run that Mastra is setting up. A declined call never reaches its tool, so it is recorded here. */
  async prepare(setup: RunSetup, tools: Tools): Promise<void> {
    if (this.write) return;
    Object.assign(this, { setup, tools });
    this.spans.attachTo(setup.tracingContext?.currentSpan);
    if (!setup.runMessages) return;
    this.history.resumeFrom(setup.runMessages);
    // The caller's saved conversation doesn't say what this agent has read.
    if (this.isSubAgent) await this.run.input({ messages: setup.runMessages.map(readSupplied) }, this.here());
    const declined = this.resume && this.approvals.resumeFrom(setup, this.resume);
    if (!declined) return;
    const call = { ...declined, arguments: this.parse(declined.tool, declined.arguments).value };
    await this.run.input({ messages: [], answered: [call] }, this.here());
  }

  annotate(messages: Message[]): Message[] {
    return this.history.annotate(messages);
  }

  async parseArguments(call: ToolCall): Promise<{ value: unknown } | undefined> {
    const { value, error } = this.parse(call.tool, call.arguments);
    if (error) return undefined;
    this.approvals.noteCall(call);
    return { value };
  }

  /** The arguments as the tool's schema will hand them to it, or what Mastra tells the model if they don't fit. */
  parse(name: string, input: unknown, tool = this.tools[name]): { value: unknown; error?: unknown } {
    const { data, error } = tool?.validateInput?.(input) ?? { data: input };
    if (error) return { value: input, error };
    if (!this.delegates.has(tool?.id) || !name.startsWith("agent-")) return { value: data };
    const written = Object.entries(Object(data)).filter(([key]) => !DELEGATION_FIELDS.includes(key));
    return { value: Object.fromEntries(written) };
  }

  /** Puts the stop into the run's stream, once. From here no retry, fallback or error processor sees it. */
  async announceStop(): Promise<void> {
    const { error } = this.modelGate;
    if (!error || this.isAnnounced) return;
    this.isAnnounced = true;
    // A workflow would turn the stop into a result, or retry its step.
    this.delegation?.caller.run.stopOr(error);
    const chunk = { type: "error", runId: this.setup?.runId, from: "AGENT", payload: { error } };
    await this.write?.(chunk);
    await this.onError?.({ error });
  }
}
