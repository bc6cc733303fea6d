import type { Guard } from "@fourgates/core";
import {
  LanguageModelGate,
  type LanguageModelHost,
  type Message,
  Run,
  type Site,
  type ToolCall,
} from "@fourgates/core/adapter";
import type { Agent } from "@mastra/core/agent";
import { context } from "@opentelemetry/api";
import { Approvals, type Resume } from "./approvals.ts";
import { History } from "./history.ts";
import type { CallOptions, RunSetup, Tools, Writer } from "./shapes.ts";
import { RuleSpans } from "./spans.ts";

/** Mastra adds these to a delegation's arguments after the model has written them. */
const DELEGATION_FIELDS = ["threadId", "resourceId", "suspendedToolRunId"];

/** The gates of one call into an agent. */
export class Gates implements LanguageModelHost {
  /** Mastra 1.85 retries a reply that finishes in an error, and falls back to the next model. */
  readonly stopsStreamWith = "content-filter";
  readonly run: Run;
  readonly modelGate: LanguageModelGate;
  readonly history: History;
  readonly approvals: Approvals;
  /** The tools of the present step. */
  tools: Tools = {};
  setup: RunSetup | undefined;
  resume: Resume | undefined;
  /** Writes to the run's stream. It is known once a step or a tool has started. */
  write: Writer | undefined;
  onError: CallOptions["onError"];
  private readonly spans = new RuleSpans();
  private isAnnounced = false;

  constructor(
    readonly agent: Agent,
    guard: Guard,
    signal: AbortSignal | undefined,
  ) {
    this.run = new Run(guard, signal);
    this.modelGate = new LanguageModelGate(this.run);
    this.history = new History(this.run);
    this.approvals = new Approvals(this.run);
  }

  here(signal?: AbortSignal): Site {
    return { parent: context.active(), watch: this.spans.watch, signal, canRewrite: true, canReply: true };
  }

  /** Takes note of the run that Mastra is setting up. A declined call never reaches its tool, so it is recorded here. */
  async prepare(setup: RunSetup, tools: Tools): Promise<void> {
    if (this.write) return;
    Object.assign(this, { setup, tools });
    this.spans.attachTo(setup.tracingContext?.currentSpan);
    if (!setup.runMessages) return;
    this.history.resumeFrom(setup.runMessages);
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
    if (!name.startsWith("agent-")) return { value: data };
    const written = Object.entries(Object(data)).filter(([key]) => !DELEGATION_FIELDS.includes(key));
    return { value: Object.fromEntries(written) };
  }

  /** Puts the stop into the run's stream, once. From here no retry, fallback or error processor sees it. */
  async announceStop(): Promise<void> {
    const { error } = this.modelGate;
    if (!error || this.isAnnounced) return;
    this.isAnnounced = true;
    const chunk = { type: "error", runId: this.setup?.runId, from: "AGENT", payload: { error } };
    await this.write?.(chunk);
    await this.onError?.({ error });
  }
}
