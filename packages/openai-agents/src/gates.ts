import { type Message, NOTICES, orThrow, type Run, type Site } from "@fourgates/core/adapter";
import {
  type AgentInputItem,
  getClientToolSearchExecutor,
  type ModelRequest,
  type ToolUseBehavior,
  type Trace,
  UserError,
  user,
} from "@openai/agents";
import type { AnyState } from "./internals.ts";
import type { Origins } from "./origins.ts";
import { type Known, readHistory, readInRun, withIndexes } from "./read-history.ts";
import { readRequest, writeRequest } from "./read-request.ts";
import { siteHere } from "./rule-spans.ts";
import { entryAgents } from "./scope.ts";
import { type AnyAgent, type Item, isAgentTool, listOf } from "./shapes.ts";
import type { ToolCalls } from "./tool-calls.ts";

/** Where a call of `Runner.run` stands. */
interface Progress extends Known {
  /** The agent whose turn it is. */
  agent: AnyAgent;
  isFirstTurn: boolean;
  origins: Origins;
  tools: ToolCalls;
}

/** The gates of one guard in one call of `Runner.run`. */
export class Gates {
  hasReplied = false;
  private hasSentRequest = false;
  private isWatching = false;

  /** With `isSubAgent`, the `Run` is that of the agent which uses this one as a tool. */
  constructor(
    readonly run: Run,
    readonly call: Progress,
    readonly isSubAgent: boolean,
  ) {}

  here(signal?: AbortSignal): Site {
    return siteHere(this.run.signalWith(signal));
  }

  /** The text that a stopped run ends with, if the app has one and this agent can give it. */
  get replyText(): string | undefined {
    return this.isSubAgent || this.call.agent.outputType !== "text" ? undefined : this.run.replyText;
  }

  /** Judges a state's history and answers, and admits the approved calls that will meet no guarded tool. */
  async resume(state: AnyState, trace: Trace | undefined): Promise<void> {
    const { run } = this;
    const { tools } = this.call;
    const site = siteHere(run.signalWith(), trace);
    const history = [...state.history, ...state.pendingInput];
    const answered = tools.answered();
    await run.input({ messages: this.readFirst(history), isWhole: true, answered }, site);
    for (const call of answered) {
      if (!call.answer?.approved || !tools.isUnguarded(call.id)) continue;
      const admitted = await run.beforeTool(call, site);
      const notice = admitted.kind === "stop" ? NOTICES.call : admitted.value;
      if (notice) tools.reject(notice, call.id);
    }
    this.watchUnguarded();
  }

  /** No code of ours runs before a computer acts, so a stop rejects the calls that it hasn't reached yet. */
  watchUnguarded(): void {
    const { tools } = this.call;
    if (this.isWatching || !tools.isUnguarded()) return;
    this.isWatching = true;
    const rejecting = this.run.untilStopped(new Promise(() => {})).catch(() => tools.reject(NOTICES.call));
    // The SDK refuses a decision only on a call whose id was used before, and it runs no such call.
    rejecting.catch(() => {});
  }

  /** An item with the rewrites that the run has made to it. */
  rewritten(item: AgentInputItem): AgentInputItem {
    if (!this.run.needs("rewritten history")) return item;
    const message = readInRun(item, this.call);
    this.run.rewriteAgain(message);
    return this.itemIn(message, item);
  }

  private itemIn({ source }: Message, before: AgentInputItem): AgentInputItem {
    const after = source?.value as AgentInputItem;
    this.call.origins.noteRewrite(before, after);
    return after;
  }

  /** Gives a turn's items as a session may save them. After the first turn, what is new in them is judged at the model. */
  async admit(items: AgentInputItem[]): Promise<AgentInputItem[]> {
    const { run } = this;
    const messages = this.hasSentRequest
      ? readHistory(items, this.call)
      : withIndexes(this.readFirst(items), this.call);
    if (this.hasSentRequest) for (const message of messages) run.rewriteAgain(message);
    else await run.input({ messages, isWhole: true }, this.here());
    if (run.stop && this.replyText === undefined) throw run.stop;
    if (!run.stop || !this.call.isFirstTurn)
      return items.map((item, at) => this.itemIn(messages[at] as Message, item));
    // The model will give the reply, and the session gets a notice in place of the caller's input.
    const earlier = items.filter((_, at) => messages[at]?.index === undefined);
    return [...earlier, user(NOTICES.message)];
  }

  /** Gives the request as the model may get it. */
  async admitRequest(request: ModelRequest, site: Site) {
    const { run } = this;
    if (!this.isSubAgent) run.noteSkipped();
    this.noteTools(request);
    this.call.tools.handoffNames = request.handoffs.map(({ toolName }) => toolName);
    // A stored prompt has system text that we can't read.
    if (request.prompt) await orThrow(run.input({ messages: [], systemTexts: null }, site));
    const read = readRequest(request, readHistory(request.input, this.call));
    const hasShownResults = this.hasSentRequest;
    const { messages, settings, restoring } = await orThrow(run.request({ ...read, hasShownResults }, site));
    this.hasSentRequest = true;
    // A model puts its reply into its span before any rule has read it.
    const hidesReply = run.needs("held replies") || run.needs("held provider results");
    const tracing = request.tracing && hidesReply ? "enabled_without_data" : request.tracing;
    return {
      request: { ...writeRequest(request, messages, settings), tracing, signal: site.signal },
      restoring,
    };
  }

  /** After a stop, no tool's result is the run's answer. The next request ends the run instead. */
  toolUseBehavior(own: ToolUseBehavior): ToolUseBehavior {
    const { run } = this;
    if (run.stop) return "run_llm_again";
    if (typeof own !== "function") return own;
    return async (context, results) => {
      const outcome = await own(context, results);
      if (outcome.isFinalOutput) await this.judgeAnswer(outcome.finalOutput);
      return outcome;
    };
  }

  /** An answer that the app's own code has made. Going on to a reply would show the results that it was made of. */
  async judgeAnswer(value: unknown): Promise<void> {
    const site = { ...this.here(), canRewrite: false, canReply: false };
    if (!this.isSubAgent) await orThrow(this.run.output({ answer: { value } }, site));
  }

  /** Reads a history, and tells a flow rule that has just started where it came from. */
  private readFirst(history: readonly Item[]): Message[] {
    this.run.noteHistory(() => this.call.origins.messagesOf(history, (item) => readInRun(item, this.call)));
    return readHistory(history, this.call);
  }

  private noteTools({ tools, handoffs }: ModelRequest): void {
    const { run } = this;
    const { agent, agents } = this.call;
    if (run.needs("held results") && agent.tools.some(getClientToolSearchExecutor)) {
      throw new UserError(
        "Fourgates can't hold back the results of tools that a tool search's `execute` loads. " +
          "List those tools on the agent, with `deferLoading`, and leave out `execute`.",
      );
    }
    const offered = [
      ...agent.tools.map(({ name }) => ({ name })),
      ...listOf(tools).map(({ name, parameters }) => ({ name: String(name), schema: () => parameters })),
      ...handoffs.map(({ toolName }) => ({ name: toolName })),
    ];
    const isAlone = entryAgents.has(agent) && agents.size === 1 && !agent.tools.some(isAgentTool);
    run.noteTools(offered, isAlone && !this.isSubAgent);
  }
}
