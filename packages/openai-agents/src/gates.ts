import { fingerprintOf, type Message, NOTICES, orThrow, type Run, type Site } from "@fourgates/core/adapter";
import {
  type AgentInputItem,
  getClientToolSearchExecutor,
  getTransferMessage,
  type ModelRequest,
  type ToolUseBehavior,
  UserError,
  user,
} from "@openai/agents";
import type { AnyState } from "./internals.ts";
import { readItem } from "./read-items.ts";
import { readRequest, writeRequest } from "./read-request.ts";
import { siteHere } from "./rule-spans.ts";
import { entryAgents } from "./scope.ts";
import { type AnyAgent, type Item, isAgentTool, listOf } from "./shapes.ts";
import type { ToolCalls } from "./tool-calls.ts";

/** Where a call of `Runner.run` stands. */
interface Progress {
  /** The agent whose turn it is. */
  agent: AnyAgent;
  /** All that a handoff can reach. */
  agents: readonly AnyAgent[];
  input: unknown;
  state: AnyState | undefined;
  tools: ToolCalls;
}

/** The gates of one guard in one call of `Runner.run`. */
export class Gates {
  hasReplied = false;
  private hasSentRequest = false;
  private resumption: Promise<unknown> | undefined;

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

  /** Judges a resumed run's history and answers, once. An approved tool runs before any model does, so both wait. */
  resume(): Promise<unknown> | undefined {
    const { state, tools } = this.call;
    if (!state) return undefined;
    this.resumption ??= this.run.input(
      {
        messages: this.read([...state.history, ...state.pendingInput]),
        isWhole: true,
        answered: tools.answered(),
      },
      this.here(),
    );
    return this.resumption;
  }

  /** Gives a turn's items as a session may save them. After the first turn, what is new in them is judged at the model. */
  async admit(items: AgentInputItem[]): Promise<AgentInputItem[]> {
    const { run } = this;
    await this.resume();
    const messages = this.read(items);
    if (this.hasSentRequest) for (const message of messages) run.rewriteAgain(message);
    else await run.input({ messages: this.placed(messages), isWhole: true }, this.here());
    if (!run.stop) return messages.map(({ source }) => source?.value as AgentInputItem);
    if (this.replyText === undefined) throw run.stop;
    if (this.hasSentRequest) return messages.map(({ source }) => source?.value as AgentInputItem);
    // The model will give the reply, and the session gets a notice in place of the caller's input.
    const earlier = this.placed(messages).flatMap(({ index }, at) =>
      index === undefined ? (items[at] ?? []) : [],
    );
    return [...earlier, user(NOTICES.message)];
  }

  /** Gives the request as the model may get it. */
  async admitRequest(request: ModelRequest, site: Site) {
    const { run } = this;
    if (!this.isSubAgent) run.noteSkipped();
    this.noteTools(request);
    // A stored prompt has system text that we can't read.
    if (request.prompt) await orThrow(run.input({ messages: [], systemTexts: null }, site));
    const read = readRequest(request, this.read(request.input));
    const hasShownResults = this.hasSentRequest;
    const { messages, settings, restoring } = await orThrow(run.request({ ...read, hasShownResults }, site));
    this.hasSentRequest = true;
    const hasProviderTools = (read.providerTools ?? []).length > 0;
    // A model puts its reply into its span before any rule has read it.
    const hidesReply = run.needs("held replies") || (hasProviderTools && run.needs("held results"));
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
      // Going on to a reply would show the results that this answer was made of.
      if (outcome.isFinalOutput && !this.isSubAgent)
        await orThrow(
          run.output(
            { answer: { value: outcome.finalOutput } },
            { ...this.here(), canRewrite: false, canReply: false },
          ),
        );
      return outcome;
    };
  }

  private read(input: string | readonly Item[]): Message[] {
    const { tools, agents } = this.call;
    const transfers = new Set<unknown>(agents.map(getTransferMessage));
    return (typeof input === "string" ? [user(input)] : input).map((item) => {
      const message = readItem(item, tools.offered);
      // The SDK answers a handoff with the new agent's name, which is no tool's result.
      return transfers.has(message.results?.[0]?.contents[0]?.value) ? { ...message, results: [] } : message;
    });
  }

  /** The SDK copies the caller's items, and puts a session's before them, so they are known by their content. */
  private placed(messages: readonly Message[]): Message[] {
    const { input } = this.call;
    const contentOf = ({ role, texts, calls, results }: Message) =>
      fingerprintOf([role, texts, calls, results]);
    const given = this.read(typeof input === "string" ? input : listOf(input)).map(contentOf);
    let next = given.length - 1;
    const fromLast = messages.toReversed().map((message) => {
      const index = next < 0 ? -1 : given.lastIndexOf(contentOf(message), next);
      if (index < 0) return message;
      next = index - 1;
      return { ...message, index };
    });
    return fromLast.reverse();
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
    const isAlone = entryAgents.has(agent) && agents.length === 1 && !agent.tools.some(isAgentTool);
    run.noteTools(offered, isAlone && !this.isSubAgent);
  }
}
