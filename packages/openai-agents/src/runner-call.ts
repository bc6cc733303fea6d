import type { Guard } from "@fourgates/core";
import { NOTICES, Run } from "@fourgates/core/adapter";
import {
  type AgentInputItem,
  type CallModelInputFilter,
  type ModelInputData,
  type NonStreamRunOptions,
  type RunConfig,
  RunContext,
  type Runner,
  RunState,
  UserError,
  user,
} from "@openai/agents";
import { Gates } from "./gates.ts";
import { type AnyState, readState } from "./internals.ts";
import { Origins } from "./origins.ts";
import { keepNotes, notesIn, replacePendingInput, rewriteInput } from "./saved-state.ts";
import { guardsOf, type Scope, scope } from "./scope.ts";
import type { AnyAgent } from "./shapes.ts";
import { ToolCalls } from "./tool-calls.ts";

export type RunOptions = NonStreamRunOptions<unknown, AnyAgent>;

/** What one call of `Runner.run` has met so far. Each guard of its agents has a `Run` of its own. */
export class RunnerCall {
  readonly scope: Scope = { call: this };
  readonly context: RunContext;
  readonly tools: ToolCalls;
  readonly origins = new Origins();
  /** The caller's input has yet to reach a model. */
  isFirstTurn: boolean;
  /** Set if the run resumes. */
  readonly state: AnyState | undefined;
  /** The runner's settings, with its models behind the gates. */
  config: RunConfig | undefined;
  private readonly gates = new Map<Guard, Gates>();

  /** `outer` is the scope in which this run has started. */
  constructor(
    readonly runner: Runner,
    public agent: AnyAgent,
    readonly agents: Set<AnyAgent>,
    readonly input: unknown,
    private readonly options: RunOptions,
    private readonly outer: Scope<RunnerCall> | undefined,
  ) {
    const { context } = options;
    this.state = input instanceof RunState ? input : undefined;
    if (this.state) this.context = readState(this.state).context;
    else this.context = context instanceof RunContext ? context : new RunContext(context);
    this.tools = new ToolCalls(this);
    this.isFirstTurn = !this.state;
    this.currentGates();
  }

  /** A sub-agent goes on in its caller's `Run`, so they share their stop, their cost and what they have read. */
  gatesOf(guard: Guard): Gates {
    let gates = this.gates.get(guard);
    if (!gates) {
      const callers = this.outer?.parent?.gates.get(guard)?.run;
      gates = new Gates(callers ?? new Run(guard, this.options.signal), this, callers !== undefined);
      this.gates.set(guard, gates);
    }
    return gates;
  }

  /** Judges a state's history and answers before the SDK goes on, since it runs approved calls first. */
  async resume(state: AnyState): Promise<void> {
    this.origins.restore(state.history, notesIn(state).origins);
    this.origins.noteUsersOwn(state.pendingInput);
    const trace = this.runner.config.tracingDisabled ? undefined : readState(state).trace;
    for (const gates of this.currentGates()) {
      await gates.resume(state, trace);
      const isReplied = gates.replyText !== undefined;
      replacePendingInput(state, (item) => (isReplied ? user(NOTICES.message) : gates.rewritten(item)));
      rewriteInput(state, (item) => gates.rewritten(item));
    }
  }

  /** Makes the state of a run that is ending fit to be saved. */
  leave(state: AnyState): void {
    const all = [...this.gates.values()];
    if (this.outer?.parent && state.getInterruptions().length > 0)
      this.outer.parent.tools.hasPausedAgent = true;
    rewriteInput(state, (item) => all.reduce((each: AgentInputItem, gates) => gates.rewritten(each), item));
    const carried = all.flatMap(({ run }) => run.carried ?? []);
    keepNotes(state, () => ({
      origins: this.origins.save(state.history, carried),
      servers: this.tools.servers(),
    }));
  }

  /** The stop that this call has to end in, unless the app's reply has taken its place. */
  get stop(): unknown {
    const all = [...this.gates.values()];
    if (all.some(({ hasReplied }) => hasReplied)) return undefined;
    return all.find(({ run }) => run.stop)?.run.stop ?? this.scope.innerStop;
  }

  link<T>(outcome: T, ended?: () => PromiseLike<unknown>): T {
    const [first] = this.gates.values();
    return first ? first.run.link(outcome, ended) : outcome;
  }

  guardedOptions(config: RunConfig): RunOptions {
    const { callModelInputFilter: own = config.callModelInputFilter, errorHandlers } = this.options;
    // A session saves what this filter gives, so blocked or masked input is dealt with here and not at the model.
    const filter: CallModelInputFilter = async ({ modelData, agent, context }) => {
      if (this.scope.innerStop) throw this.scope.innerStop;
      this.agent = agent;
      // Where an agent without a guard starts this run, a model has written its input.
      if (this.isFirstTurn && !this.outer?.call) this.origins.noteUsersOwn(modelData.input);
      this.origins.noteResults(modelData.input);
      let data = await this.admit(modelData);
      if (own && !this.stop) data = await this.admit(await own({ modelData: data, agent, context }));
      this.isFirstTurn = false;
      return data;
    };
    const handlers = Object.entries(errorHandlers ?? {}).map(([kind, handler]) => [
      kind,
      handler &&
        (async (failure: never) => {
          const handled = this.stop ? undefined : await handler(failure);
          if (handled) for (const gates of this.currentGates()) await gates.judgeAnswer(handled.finalOutput);
          return handled;
        }),
    ]);
    return {
      ...this.options,
      context: this.context,
      callModelInputFilter: Object.assign(filter, own),
      errorHandlers: Object.fromEntries(handlers),
    };
  }

  /** The gates of the agent whose turn it is, the outermost first. */
  private currentGates(): Gates[] {
    return guardsOf(this.agent)
      .toReversed()
      .map((guard) => this.gatesOf(guard));
  }

  private async admit(data: ModelInputData): Promise<ModelInputData> {
    // The SDK has its own message for a filter that gives no list.
    if (!Array.isArray(data?.input)) return data;
    let { input } = data;
    for (const gates of this.currentGates()) input = await gates.admit(input);
    return { ...data, input };
  }
}

export const currentScope = () => scope.getStore() as Scope<RunnerCall> | undefined;

/** Without a run of ours, nothing would be gated. */
export function currentCall(isIt?: (call: RunnerCall) => boolean): RunnerCall {
  const call = currentScope()?.call;
  if (call && isIt?.(call) !== false) return call;
  throw new UserError(
    "A guarded agent was reached from a run that Fourgates didn't see start. Pass the run's first agent to " +
      "withGuardrails, and start it with `run` or a Runner from the same copy of @openai/agents.",
  );
}
