// LangGraph runs a node again from its start on a resume, and hands out answers by position alone. So at a
// pause we save, beside the checkpoint, which call was shown, and what the node's other calls came to.
import type { Answer, ApprovalRequest, Run, ToolCall } from "@fourgates/core/adapter";
import type { RunnableConfig } from "@langchain/core/runnables";
import { isControlFlow } from "./shared-run.ts";

const CHANNEL = "__fourgates__";

export type Outcome = { result: unknown } | { error: unknown };

interface Saved {
  task: string;
  /** The call that was shown, and the position that its answer gets. */
  shown?: { print: string; slot: number };
  finished: [call: string, outcome: Outcome][];
}

interface Scratchpad {
  interruptCounter: number;
  resume: unknown[];
}

interface Checkpointer {
  getTuple(config: RunnableConfig): Promise<{ pendingWrites?: [string, string, Saved][] } | undefined>;
  putWrites(config: RunnableConfig, writes: [string, Saved][], taskId: string): Promise<void>;
}

type TaskConfig = RunnableConfig & { interrupt?(value: unknown): unknown };

const tasks = new WeakMap<Scratchpad, GraphTask>();

export const canPause = ({ configurable }: RunnableConfig) => Boolean(configurable?.__pregel_checkpointer);

/** One run of a node, in a graph that has a checkpointer. */
export class GraphTask {
  private readonly name: string;
  private readonly checkpointer: Checkpointer;
  private readonly scratchpad: Scratchpad;
  private readonly checkpoint: RunnableConfig;
  private readonly saved: Promise<Saved[]>;
  private readonly started = new Map<string, Promise<Outcome>>();
  private paused: Promise<never> | undefined;
  private isClosed = false;

  /** Undefined where no call of this run can pause. */
  static of(run: Run, config: TaskConfig): GraphTask | undefined {
    const scratchpad = config.configurable?.__pregel_scratchpad;
    if (!run.calls.mayPause || !canPause(config) || !config.interrupt) return undefined;
    if (!tasks.has(scratchpad)) tasks.set(scratchpad, new GraphTask(config));
    return tasks.get(scratchpad);
  }

  private constructor(private readonly config: TaskConfig) {
    const { thread_id, checkpoint_ns, checkpoint_map, ...inner } = config.configurable ?? {};
    this.name = checkpoint_ns;
    this.checkpointer = inner.__pregel_checkpointer;
    this.scratchpad = inner.__pregel_scratchpad;
    const graph = this.name.split("|").slice(0, -1).join("|");
    this.checkpoint = {
      configurable: { thread_id, checkpoint_ns: graph, checkpoint_id: checkpoint_map[graph] },
    };
    this.saved = inner.__pregel_resuming === false ? Promise.resolve([]) : this.load();
  }

  /** What the call came to before the pause, if it ran. */
  async outcomeOf(run: Run, call: ToolCall): Promise<Outcome | undefined> {
    const key = keyOf(run, call);
    return (await this.saved).flatMap(({ finished }) => finished).find(([each]) => each === key)?.[1];
  }

  /** Only `true` or `{ approved: true }` approves, and only the very arguments that were shown. */
  async answerTo(run: Run, call: ToolCall): Promise<Answer | undefined> {
    const print = printOf(run, call);
    const { resume } = this.scratchpad;
    const shown = (await this.saved).flatMap((saved) => saved.shown ?? []);
    // A question that was put again without an answer may have lost its position to another.
    const isAlone = (slot: number) => shown.every((each) => each.slot !== slot || each.print === print);
    const slot = shown.find(
      (each) => each.print === print && each.slot < resume.length && isAlone(each.slot),
    )?.slot;
    if (slot === undefined) return undefined;
    const approved = resume[slot] === true || Object(resume[slot]).approved === true;
    return { approved, id: `${this.name}#${slot}` };
  }

  /** Call this just before a tool starts, and tell the function that it gives how the tool ended. */
  async start(run: Run, call: ToolCall): Promise<(outcome: Outcome) => void> {
    if (this.isClosed) await this.paused;
    return new Promise((giveEnd) => this.started.set(keyOf(run, call), new Promise(giveEnd)));
  }

  /** A node has one question at a time. Its other calls finish first. */
  pause(run: Run, call: ToolCall, request: ApprovalRequest): Promise<never> {
    this.paused ??= (async () => {
      await new Promise((resolve) => setTimeout(resolve));
      this.isClosed = true;
      const all = await Promise.all(
        Array.from(this.started, async ([key, end]) => [key, await end] as const),
      );
      run.throwIfStopped();
      const leaving = all.map(([, outcome]) => Object(outcome).error).find(isControlFlow);
      const pause = leaving ?? this.interrupt({ ...request, toolCallId: call.id });
      const finished = all.flatMap(([key, outcome]): Saved["finished"] => {
        if ("result" in outcome) return [[key, outcome]];
        return isControlFlow(outcome.error)
          ? []
          : [[key, { error: String(Object(outcome.error).message ?? outcome.error) }]];
      });
      const shown = leaving ? undefined : { print: printOf(run, call), slot: this.scratchpad.resume.length };
      await this.checkpointer.putWrites(
        this.checkpoint,
        [[CHANNEL, { task: this.name, shown, finished }]],
        crypto.randomUUID(),
      );
      throw pause;
    })();
    return this.paused;
  }

  private async load(): Promise<Saved[]> {
    const writes = (await this.checkpointer.getTuple(this.checkpoint))?.pendingWrites ?? [];
    const saved = writes.flatMap(([, channel, value]) =>
      channel === CHANNEL && value.task === this.name ? value : [],
    );
    // This moves the newest answer into the scratchpad's list.
    this.interrupt(undefined, Math.max(-1, ...saved.map(({ shown }) => shown?.slot ?? -1)));
    return saved;
  }

  /** Takes answers up to a position, and gives LangGraph's pause if they run out. An answer to nothing that we showed is lost here. */
  private interrupt(value: unknown, lastSlot = Number.POSITIVE_INFINITY): unknown {
    try {
      while (this.scratchpad.interruptCounter < lastSlot) this.config.interrupt?.(value);
      return undefined;
    } catch (pause) {
      return pause;
    }
  }
}

const printOf = (run: Run, call: ToolCall) => `${call.id} ${run.calls.printOf(call)}`;

/** By its id where it has one, since a schema's defaults may differ from one run to the next. */
const keyOf = (run: Run, call: ToolCall) => (call.id ? `${call.id} ${call.tool}` : printOf(run, call));
