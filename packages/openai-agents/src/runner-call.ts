import type { Guard } from "@fourgates/core";
import { Run } from "@fourgates/core/adapter";
import {
  type CallModelInputFilter,
  type ModelInputData,
  type NonStreamRunOptions,
  type RunConfig,
  RunContext,
  type Runner,
  RunState,
  UserError,
} from "@openai/agents";
import { Gates } from "./gates.ts";
import { type AnyState, readState } from "./internals.ts";
import { guardsOf, type Scope, scope } from "./scope.ts";
import type { AnyAgent } from "./shapes.ts";
import { ToolCalls } from "./tool-calls.ts";

export type RunOptions = NonStreamRunOptions<unknown, AnyAgent>;

/** What one call of `Runner.run` has met so far. Each guard of its agents has a `Run` of its own. */
export class RunnerCall {
  readonly scope: Scope = { call: this };
  readonly context: RunContext;
  readonly tools: ToolCalls;
  /** Set if the run resumes. */
  readonly state: AnyState | undefined;
  /** The runner's settings, with its models behind the gates. */
  config: RunConfig | undefined;
  private readonly gates = new Map<Guard, Gates>();

  /** `parent` is the run that uses this one as a tool. */
  constructor(
    readonly runner: Runner,
    public agent: AnyAgent,
    readonly agents: readonly AnyAgent[],
    readonly input: unknown,
    private readonly options: RunOptions,
    readonly parent: RunnerCall | undefined,
  ) {
    const { context } = options;
    this.state = input instanceof RunState ? input : undefined;
    if (this.state) this.context = readState(this.state).context;
    else this.context = context instanceof RunContext ? context : new RunContext(context);
    this.tools = new ToolCalls(this);
    for (const guard of guardsOf(agent)) this.gatesOf(guard);
  }

  /** A sub-agent goes on in its caller's `Run`, so they share their stop, their cost and what they have read. */
  gatesOf(guard: Guard): Gates {
    let gates = this.gates.get(guard);
    if (!gates) {
      const callers = this.parent?.gates.get(guard)?.run;
      gates = new Gates(callers ?? new Run(guard, this.options.signal), this, callers !== undefined);
      this.gates.set(guard, gates);
    }
    return gates;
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
      const admitted = await this.admit(modelData);
      return own && !this.stop ? this.admit(await own({ modelData: admitted, agent, context })) : admitted;
    };
    const handlers = Object.entries(errorHandlers ?? {}).map(([kind, handler]) => [
      kind,
      handler && ((failure: never) => (this.stop ? undefined : handler(failure))),
    ]);
    return {
      ...this.options,
      context: this.context,
      callModelInputFilter: Object.assign(filter, own),
      errorHandlers: Object.fromEntries(handlers),
    };
  }

  private async admit(data: ModelInputData): Promise<ModelInputData> {
    // The SDK has its own message for a filter that gives no list.
    if (!Array.isArray(data?.input)) return data;
    let { input } = data;
    for (const guard of guardsOf(this.agent).toReversed()) input = await this.gatesOf(guard).admit(input);
    return { ...data, input };
  }
}

export const currentScope = () => scope.getStore() as Scope<RunnerCall> | undefined;

/** Without a run of ours, nothing would be gated. */
export function currentCall(): RunnerCall {
  const call = currentScope()?.call;
  if (call) return call;
  throw new UserError(
    "A guarded agent was reached from a run that Fourgates didn't see start. Pass the run's first agent to " +
      "withGuardrails, and start it with `run` or a Runner from the same copy of @openai/agents.",
  );
}
