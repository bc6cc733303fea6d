import type { OfferedTool } from "../checks/flow/conversation.ts";
import type { GuardrailBlockedError } from "../engine/blocked-error.ts";
import { isStandIn } from "../engine/chosen-rules.ts";
import { linkFirings } from "../engine/collect.ts";
import type { Eventual } from "../engine/eventual.ts";
import type { GateResult } from "../engine/gate-result.ts";
import { type Guard, guardAsIn } from "../engine/guard.ts";
import type { Site } from "../engine/ledger.ts";
import { inScope } from "../engine/scope.ts";
import type { Position } from "../model/rule.ts";
import { CallGate } from "./call-gate.ts";
import type { Connection } from "./connection.ts";
import { judgePrompt, judgeSupplied } from "./history-gate.ts";
import type { Message, ToolCall, ToolResult } from "./messages.ts";
import { NEEDS, type Need } from "./needs.ts";
import { NOTICES } from "./notices.ts";
import { hasPassed, judgeOutput, type Output, type Shown, scanLoose } from "./output-gate.ts";
import type { Carried } from "./provenance.ts";
import { ProviderGate, type UngatedTool, ungatedAmong } from "./provider-gate.ts";
import { type Asked, ReplyGate } from "./reply-gate.ts";
import { continuesStoredHistory, prepareHiding, type Sendable, sendable } from "./request-gate.ts";
import { judgeError, judgeResult } from "./result-gate.ts";
import { RunState } from "./state.ts";
import { type ToolHost, ToolLoop } from "./tool-loop.ts";

export interface Input {
  messages: readonly Message[];
  /** The messages are all that the model will have read of earlier turns. */
  isWhole?: boolean;
  /** The calls that a resume approves or denies. */
  answered?: readonly ToolCall[];
  /** For an adapter that never sees a request: the system text beside the messages, or null if it can't tell. */
  systemTexts?: readonly string[] | null;
}

export interface Request {
  messages: readonly Message[];
  /** The tools that the provider would run itself, and those that would run other tools past the gates. */
  providerTools?: readonly UngatedTool[];
  /** Options that go to the provider as they are, some of which offer such a tool too. */
  providerOptions?: readonly unknown[];
  /** Text that a framework puts into the prompt around the messages. */
  looseTexts?: readonly string[];
  /** What else goes to the provider, such as the tools' definitions. It gets placeholders too. */
  settings?: unknown;
  /** The caller has seen the new results already, so rewriting them now wouldn't reach everyone. */
  hasShownResults?: boolean;
}

/**
 * One guarded call into a framework, with all its steps, retries and tools. It is all that an adapter sees of
 * core. It remembers its first stop, and every later gate gives that again, so swallowing an error gets nothing past it.
 */
export class Run {
  private readonly state: RunState;
  private readonly calls: CallGate;
  private readonly provider: ProviderGate;

  constructor(guard: Guard, callerSignal?: AbortSignal, connection?: Connection) {
    this.state = new RunState(guard, callerSignal, connection);
    this.calls = new CallGate(this.state);
    this.provider = new ProviderGate(this.state, this.calls);
  }

  // The gates, in the order of a turn.

  /** What the caller supplied. Rewrites go into the messages' sources. */
  input(
    { messages, isWhole = false, answered = [], systemTexts }: Input,
    site: Site,
  ): Promise<GateResult<void>> {
    const { state } = this;
    if (systemTexts !== undefined) state.facts.systemTexts = systemTexts ? new Set(systemTexts) : undefined;
    return state.resultOf(async () => {
      state.skipIfJudgeRequest(messages);
      await prepareHiding(state, messages, site);
      state.provenance?.noteMessages(messages, isWhole);
      await judgeSupplied(state, messages, site);
      await this.calls.judge(answered, site);
    });
  }

  /** A request on its way to a model. Only what is new in it is judged. */
  request(request: Request, site: Site): Promise<GateResult<Sendable>> {
    const { state } = this;
    const { messages, providerTools, providerOptions, looseTexts = [], settings, hasShownResults } = request;
    return state.resultOf(async () => {
      state.skipIfJudgeRequest(messages);
      await prepareHiding(state, messages, site);
      state.provenance?.noteMessages(messages, true);
      if (state.provenance && continuesStoredHistory(settings)) state.facts.conversation.hasHiddenPart = true;
      await judgePrompt(state, messages, site, hasShownResults ? { ...site, canRewrite: false } : site);
      await scanLoose(state, "input", looseTexts, site);
      for (const tool of ungatedAmong(providerTools, providerOptions))
        await this.provider.offer(tool.name, site, tool);
      const toSend = await sendable(state, messages, settings, site);
      state.throwIfStopped();
      return toSend;
    });
  }

  /** A model's reply, streamed or whole. */
  reply<Part = never>(site: Site, asked?: Asked): ReplyGate<Part> {
    return new ReplyGate(this.state, { calls: this.calls, provider: this.provider }, site, asked);
  }

  /** A call that was made or changed outside a reply. It gives whether the framework must pause for an approval. */
  call(call: ToolCall, site: Site): Eventual<GateResult<boolean>> {
    return this.state.resultOf(() => this.calls.needsApproval(call, site));
  }

  /** Runs a tool behind both its gates. It gives the result, or a stream of updates that throws a stop. */
  tool(call: ToolCall, host: ToolHost, site: Site): Eventual<GateResult<unknown>> {
    return this.state.resultOf(() => new ToolLoop(this.state, call, host, site).begin(this.calls));
  }

  /** The first half of `tool`, for a framework that only has hooks. For a denied call, it gives what to tell the model. */
  beforeTool(call: ToolCall, site: Site): Promise<GateResult<string | undefined>> {
    return this.state.resultOf(() => this.calls.admit(call, site));
  }

  /** The second half: what a tool returned, or what it threw. For that, it gives the error to throw on. */
  afterTool(
    ending: ToolResult | { call: ToolCall; error: unknown },
    site: Site,
  ): Promise<GateResult<unknown>> {
    const { state } = this;
    return state.resultOf(() =>
      "error" in ending
        ? judgeError(state, ending.call, ending.error, site)
        : judgeResult(state, ending, site),
    );
  }

  /** What is shown outside a model's reply, such as an agent's result. Only what is new in it is judged. */
  output(output: Output, site: Site): Promise<GateResult<void>> {
    return this.state.resultOf(() => judgeOutput(this.state, output, site));
  }

  // What the run knows.

  needs(need: Need): boolean {
    return NEEDS[need](this.state, this.calls, this.provider);
  }

  hasPassed(shown: Shown): boolean {
    return hasPassed(this.state, shown);
  }

  /** Tells a run that starts at a tool, as after a pause, what its conversation holds. */
  noteHistory(messages: () => readonly Message[]): void {
    const { provenance } = this.state;
    if (provenance && !provenance.conversation.isSeen) provenance.noteMessages(messages(), true);
  }

  /** Notes the tools that flow labels may name. `areAll` says that the agent has no others. */
  noteTools(tools: readonly OfferedTool[], areAll = false): void {
    this.state.provenance?.noteTools(tools, areAll);
  }

  /** Notes that prompts hold text which came from neither the user nor a tool, such as "the agent's memory". */
  noteUntrusted(what: string): void {
    this.state.provenance?.noteOther(what);
  }

  /** What a reply must keep, if the messages before it may be trimmed away. */
  get carried(): Carried | undefined {
    return this.needs("flow labels") ? this.state.provenance?.carried : undefined;
  }

  explanationFor(call: ToolCall): string | undefined {
    return this.calls.explanationFor(call);
  }

  /** Puts the run's rewrites of its history into another copy of a message. */
  rewriteAgain(message: Message): void {
    this.state.transcript.rewrites.apply(message);
  }

  /** Notes other forms of what has passed. An echo may repeat the strings of `echoable`, whole or in part. */
  notePassed({ prose = [], calls = [], results = [], echoable }: Shown & { echoable?: unknown }): void {
    const { transcript } = this.state;
    for (const text of prose) transcript.addText("assistant", { text });
    for (const part of [...calls, ...results]) transcript.addToolPart(part);
    transcript.allowEchoOf(echoable);
  }

  /** Notes that the framework won't start this call's tool now, or without a call, that of any so far. */
  noteSkipped(call?: ToolCall): void {
    this.calls.skip(call);
  }

  // Stopping, and ending.

  get stop(): GuardrailBlockedError | undefined {
    return this.state.stop;
  }

  /** The assistant text with which the app wants a stopped run to end, if any. */
  get replyText(): string | undefined {
    return this.state.replyText;
  }

  /** What stands in a history for the result of a call, once the run has stopped. */
  noticeFor(callId: string | undefined): string {
    return this.state.started.has(callId) ? NOTICES.result : NOTICES.call;
  }

  throwIfStopped(): void {
    this.state.throwIfStopped();
  }

  /** What to throw in place of an error from the framework. A stop from a guard further in stops this run too. */
  stopOr(error: unknown): unknown {
    this.state.haltOn(error);
    return this.stop ?? error;
  }

  /** Aborted by a stop, with the stop as its reason, by the caller's signal, and by a framework's own. */
  signalWith(other?: AbortSignal): AbortSignal {
    return other ? AbortSignal.any([this.state.signal, other]) : this.state.signal;
  }

  /** Waits for work that may ignore its signal, but not past a stop. */
  untilStopped<T>(work: T | PromiseLike<T>): Promise<T> {
    return this.state.untilStopped(work);
  }

  /** Runs a framework's code in the context that the run started in. */
  inOwnScope<T>(work: () => T): T {
    return inScope(this.state.ledger.scope, work);
  }

  /** Lets `firingsOf` find this run from what it returned or threw. `ended` brings the run to its end. */
  link<T>(outcome: T, ended?: () => PromiseLike<unknown>): T {
    return linkFirings(outcome, async () => {
      await ended?.();
      return this.state.ledger.settled();
    });
  }
}

/** The rules that a run has been given, for an adapter that must refuse some. Stand-ins stop the run by themselves. */
export const rulesOf = (run: Run, position: Position) =>
  (Object(run).state as RunState).rulesAt(position).filter((rule) => !isStandIn(rule));

/** A new run with this one's context, rules and labels, for judging a part of it again after a stop. */
export const runLike = (run: Run) =>
  run.inOwnScope(() => new Run(guardAsIn((Object(run).state as RunState).ledger)));

/** Makes a stop in either run stop the other. */
export function shareStops(...runs: [Run, Run]): void {
  const share = () => {
    const stop = runs[0].stop ?? runs[1].stop;
    if (stop) for (const run of runs) run.stopOr(stop);
  };
  share();
  for (const run of runs) run.signalWith().addEventListener("abort", share);
}
