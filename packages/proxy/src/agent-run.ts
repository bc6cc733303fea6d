import { AsyncLocalStorage } from "node:async_hooks";
import type { Guard } from "@fourgates/core";
import { orThrow, Run, type Site, type Usage } from "@fourgates/core/adapter";
import { shared } from "@fourgates/core/adapter/internal";
import { context } from "@opentelemetry/api";
import type { Outcome } from "./profile.ts";
import { asInterim, merged, type Shown } from "./shown.ts";
import { ShownTools } from "./shown-tools.ts";
import { isPlain, stringsIn } from "./values.ts";

const running = shared("proxy.runs", () => new AsyncLocalStorage<readonly AgentRun[]>());

/** The runs of the guarded agents that led here, the innermost last. */
export const enclosingRuns = () => running.getStore() ?? [];

/** One call of a guarded agent's method. */
export class AgentRun {
  readonly run: Run;
  readonly site: Site = { parent: context.active() };
  readonly tools: ShownTools;
  private readonly chain: readonly AgentRun[] = [...enclosingRuns(), this];
  private hasUsage = false;
  private isAborted = false;

  constructor(readonly guard: Guard) {
    this.run = new Run(guard);
    this.tools = new ShownTools(this.run, this.site);
  }

  /** Runs the agent's code, so that its guarded tools find this run. A generator runs wherever it is read. */
  within<T>(work: () => T): T {
    return running.run(this.chain, () => this.run.inOwnScope(work));
  }

  /** Whether the caller has aborted. An agent may then end quietly with part of a reply, which still has to be judged. */
  wasAborted(): boolean {
    this.isAborted ||= this.site.signal?.aborted === true && !this.run.stop;
    if (this.isAborted) this.site.signal = undefined;
    return this.isAborted;
  }

  /** An agent reports what it has spent only at its end, if at all, and then at each of its exits. This gives it once. */
  unspent(usage: Usage[] | undefined): Usage[] {
    if (this.hasUsage || !usage) return [];
    this.hasUsage = true;
    return usage;
  }

  hasPassed(shows: readonly Shown[]): boolean {
    const { prose, extras, echoes } = merged(shows);
    return this.run.hasPassed({ prose, extras, echoes });
  }

  /** Judges what is new in an answer, and in all that is shown beside it. */
  async judge({ answer: given, shows = [], usage }: Partial<Outcome>): Promise<void> {
    const { run, site } = this;
    const isCutOff = this.wasAborted();
    const value = isCutOff ? undefined : given;
    const { prose, extras, echoes, calls, results } = merged([
      ...(isCutOff ? asInterim(given) : []),
      ...shows,
    ]);
    await orThrow(
      run.output(
        { answer: value === undefined ? undefined : { value }, prose, usage: this.unspent(usage) },
        site,
      ),
    );
    this.tools.note(shows);
    await this.tools.judge(calls, results);
    const said = stringsIn(value, (each) => isPlain(each) || Array.isArray(each));
    const echoable = stringsIn([
      [prose, said],
      calls.map((call) => [call.tool, call.arguments, call.spellings]),
      results.map(({ contents }) => contents.map((content) => content.value)),
    ]);
    run.notePassed({ prose: said, echoable });
    // Rules read an answer as data, so they haven't seen what the getters of an instance in it give.
    await orThrow(
      run.output({ extras: [...extras, ...stringsIn(value).map((text) => ({ text }))], echoes }, site),
    );
  }

  /** What to throw in place of an error of the agent's: a stop if it shows what a rule blocks, or else itself. */
  async stopOr(error: unknown, shows: Shown[]): Promise<unknown> {
    const { run } = this;
    if (run.stopOr(error) === error && !run.stop) await this.judge({ shows }).catch(() => {});
    return run.link(run.stopOr(error));
  }
}
