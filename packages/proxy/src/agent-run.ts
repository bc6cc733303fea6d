import { AsyncLocalStorage } from "node:async_hooks";
import type { Guard } from "@fourgates/core";
import { Run, type Site, shared } from "@fourgates/core/adapter";
import { context } from "@opentelemetry/api";
import type { Outcome } from "./profile.ts";
import { readShown } from "./read-shown.ts";

const running = shared("proxy.runs", () => new AsyncLocalStorage<readonly AgentRun[]>());

/** The runs of the guarded agents that led here, the innermost last. */
export const enclosingRuns = () => running.getStore() ?? [];

/** One call of a guarded agent's method. */
export class AgentRun {
  readonly run: Run;
  readonly site: Site = { parent: context.active() };
  private readonly chain: readonly AgentRun[] = [...enclosingRuns(), this];
  /** The strings that need no judging, or no more. */
  private readonly known = new Set<string>();
  private hasUsage = false;
  private isAborted = false;

  constructor(readonly guard: Guard) {
    this.run = new Run(guard);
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

  know(texts: Iterable<string>): void {
    for (const text of texts) this.known.add(text);
  }

  /** Whether a value shows nothing that hasn't passed. */
  hasPassed(value: unknown): boolean {
    const { prose, rest } = readShown(value);
    return [...prose, ...rest].every((text) => this.isKnown(text));
  }

  /** An agent reports what it has spent only at its end, if at all. */
  spend(usage: Outcome["usage"]): void {
    if (!this.hasUsage) this.run.facts.usage.push(...usage);
    this.hasUsage = true;
  }

  /** Judges what is new in an answer, and in all that is shown beside it. */
  async judge(outcome: Partial<Outcome>): Promise<void> {
    const { run, site } = this;
    const { answer, shows } = this.wasAborted()
      ? { answer: undefined, shows: [outcome.answer, outcome.shows] }
      : outcome;
    const { prose, rest, calls, results } = readShown(shows);
    const isNew = (text: string) => text !== answer && !this.isKnown(text);
    const others = [...rest].filter(isNew);
    const joined = outcome.isAllProse && others.length > 0 ? [others.splice(0).join("\n")] : [];
    await run.outcome.judge(answer, [...[...prose].filter(isNew), ...joined], site);
    await run.outcome.sweep("output", others, site);
    const unseen = [{ role: "assistant" as const, texts: [], calls, results }];
    if (calls.length + results.length > 0) await run.history.admitShown(unseen, site);
    run.throwIfStopped();
    const said = readShown(answer);
    this.know([...prose, ...rest, ...said.prose, ...said.rest]);
  }

  private isKnown(text: string): boolean {
    return this.known.has(text) || this.run.history.knows({ role: "assistant", texts: [{ text }] });
  }
}
