// LangGraph runs a node again from its start on a resume, and hands out answers by position alone. So at a
// pause we save, beside the checkpoint, which call was shown, and what the node's other calls came to.
import { type Answer, fingerprintOf, type Run, type ToolCall } from "@fourgates/core/adapter";
import type { ToolEnding } from "@fourgates/core/adapter/internal";
import type { RunnableConfig } from "@langchain/core/runnables";
import { canPause, checkpointOf, isControlFlow, type Scratchpad } from "./internals.ts";

const CHANNEL = "__fourgates__";

/** One use of a tool within a node. A node may make the same call twice, so both fields count them. */
export interface Use {
  /** By the call's id where it has one, since a schema's defaults may differ from one run to the next. */
  key: string;
  print: string;
  /** The keys of the uses that led to this one. */
  within: readonly string[];
}

interface Finished {
  key: string;
  outcome: ToolEnding;
  /** The position of the last answer that the node had taken by then. */
  slot: number;
}

interface Saved {
  task: string;
  /** The call that was shown, and the position that its answer gets. */
  shown?: { print: string; slot: number };
  finished?: Finished[];
  /** An approved use that paused for a reason of its own, and will start again. */
  resumes?: string;
}

interface Checkpointer {
  getTuple(config: RunnableConfig): Promise<{ pendingWrites?: [string, string, Saved][] } | undefined>;
  putWrites(config: RunnableConfig, writes: [string, Saved][], taskId: string): Promise<void>;
}

type TaskConfig = RunnableConfig & { interrupt?(value: unknown): unknown };

const tasks = new WeakMap<Scratchpad, GraphTask>();

/** One run of a node, in a graph that has a checkpointer. */
export class GraphTask {
  private readonly name: string;
  private readonly checkpointer: Checkpointer;
  private readonly scratchpad: Scratchpad;
  private readonly checkpoint: RunnableConfig;
  private readonly saved: Promise<Saved[]>;
  private readonly counts = new Map<string, number>();
  private readonly started = new Map<
    string,
    { ended: Promise<Finished | undefined>; end(finished?: Finished): void }
  >();
  private paused: Promise<never> | undefined;
  private isClosed = false;

  /** Undefined where no call of this run can pause. */
  static of(run: Run, config: TaskConfig): GraphTask | undefined {
    if (!run.needs("pauses") || !canPause(config) || !config.interrupt) return undefined;
    const place = checkpointOf(config);
    if (!tasks.has(place.scratchpad)) tasks.set(place.scratchpad, new GraphTask(config, place));
    return tasks.get(place.scratchpad);
  }

  private constructor(
    private readonly config: TaskConfig,
    place: ReturnType<typeof checkpointOf>,
  ) {
    this.name = place.task;
    this.checkpointer = place.checkpointer as Checkpointer;
    this.scratchpad = place.scratchpad;
    this.checkpoint = place.config;
    this.saved = place.mayBeResuming ? this.load() : Promise.resolve([]);
  }

  useOf(call: ToolCall, within: readonly string[]): Use {
    const print = `${call.id} ${fingerprintOf([call.tool, call.arguments])}`;
    const name = call.id ? `${call.id} ${call.tool}` : print;
    const count = (this.counts.get(name) ?? 0) + 1;
    this.counts.set(name, count);
    return { key: `${name} ${count}`, print: `${print} ${count}`, within };
  }

  /** What a use came to before the pause, if it ran. */
  async outcomeOf({ key }: Use): Promise<ToolEnding | undefined> {
    const found = (await this.saved)
      .flatMap(({ finished = [] }) => finished)
      .find((each) => each.key === key);
    if (found) this.interrupt(undefined, found.slot);
    return found?.outcome;
  }

  /** Only `true` or `{ approved: true }` approves, and only the very arguments that were shown. */
  async answerTo({ key, print }: Use): Promise<Answer | undefined> {
    const saved = await this.saved;
    const shown = saved.flatMap((each) => each.shown ?? []);
    // A question that was put again without an answer may have lost its position to another.
    const isAlone = (slot: number) => shown.every((each) => each.slot !== slot || each.print === print);
    const slot = shown.find((each) => each.print === print && isAlone(each.slot))?.slot;
    if (slot === undefined) return undefined;
    this.interrupt(undefined, slot);
    const { resume } = this.scratchpad;
    if (slot >= resume.length) return undefined;
    const approved = resume[slot] === true || Object(resume[slot]).approved === true;
    return { approved, id: `${this.name}#${slot}#${saved.filter(({ resumes }) => resumes === key).length}` };
  }

  /** Call this just before a tool starts, and tell the function that it gives how the tool ended. */
  async start(use: Use, isApproved: boolean): Promise<(outcome: ToolEnding) => Promise<void>> {
    if (this.isClosed) await this.join(use);
    const { key } = use;
    let end: (finished?: Finished) => void = () => {};
    const ended = new Promise<Finished | undefined>((resolve) => {
      end = resolve;
    });
    this.started.set(key, { ended, end });
    return async (outcome) => {
      const finished = { key, outcome, slot: this.scratchpad.interruptCounter };
      end(finished);
      // Whatever makes the node run again, its approval must not run the tool twice.
      if (isApproved)
        await this.save(isLeaving(finished) ? { resumes: key } : { finished: [storable(finished)] });
    };
  }

  /** A node has one question at a time. Its other calls finish first. */
  pause(run: Run, use: Use, request: object): Promise<never> {
    this.paused ??= (async () => {
      await new Promise((resolve) => setTimeout(resolve));
      this.isClosed = true;
      const all = (await Promise.all(Array.from(this.started.values(), ({ ended }) => ended))).flatMap(
        (each) => each ?? [],
      );
      run.throwIfStopped();
      const leaving = all.find(isLeaving);
      const pause = leaving ? Object(leaving.outcome).error : this.interrupt(request);
      const shown = leaving ? undefined : { print: use.print, slot: this.scratchpad.resume.length };
      await this.save({ shown, finished: all.filter((each) => !isLeaving(each)).map(storable) });
      throw pause;
    })();
    return this.join(use);
  }

  /** The tools that led to a use wait for it, so the pause must not wait for them. */
  private join({ within }: Use): Promise<never> {
    for (const key of within) this.started.get(key)?.end();
    return this.paused as Promise<never>;
  }

  private save(saved: Omit<Saved, "task">): Promise<void> {
    return this.checkpointer.putWrites(
      this.checkpoint,
      [[CHANNEL, { task: this.name, ...saved }]],
      crypto.randomUUID(),
    );
  }

  private async load(): Promise<Saved[]> {
    const writes = (await this.checkpointer.getTuple(this.checkpoint))?.pendingWrites ?? [];
    return writes.flatMap(([, channel, value]) =>
      channel === CHANNEL && value.task === this.name ? value : [],
    );
  }

  /** Takes answers up to a position, and gives LangGraph's pause if they run out. Resume values that match none of our approval requests are discarded. */
  private interrupt(value: unknown, lastSlot = Number.POSITIVE_INFINITY): unknown {
    try {
      while (this.scratchpad.interruptCounter < lastSlot) this.config.interrupt?.(value);
      return undefined;
    } catch (pause) {
      return pause;
    }
  }
}

const isLeaving = ({ outcome }: Finished) => "error" in outcome && isControlFlow(outcome.error);

function storable(finished: Finished): Finished {
  const { outcome } = finished;
  return "error" in outcome
    ? { ...finished, outcome: { error: String(Object(outcome.error).message ?? outcome.error) } }
    : finished;
}
