import { judge } from "../engine/judge.ts";
import type { Site } from "../engine/ledger.ts";
import type { GuardrailResult } from "../engine/result.ts";
import type { Subject } from "../engine/subject.ts";
import type { Rule } from "../model/rule.ts";
import { SentenceWindows } from "./sentence-windows.ts";
import type { RunState } from "./state.ts";

/**
 * The verdicts on one reply that are asked for while it streams, with at most one in flight for each rule. They
 * leave no span and no firing: the reply's gate records the one that decides.
 */
export class EarlyVerdicts {
  /** Called when a verdict that took time has come. */
  listener: (() => void) | undefined;
  /** A verdict has come that the gate hasn't acted on. @internal */
  hasNews = false;
  private readonly inFlight = new Map<Rule, Promise<void>>();
  /** The read that a verdict has come before. It stays open while that releases text. */
  private reading: Promise<unknown> | undefined;
  private isClosed = false;
  private cancelled: AbortController | undefined;
  private signal: AbortSignal | undefined;

  /** @internal */
  constructor(
    private readonly run: RunState,
    private readonly site: Site,
  ) {}

  /** @internal */
  get isBusy(): boolean {
    return this.inFlight.size > 0;
  }

  /** @internal */
  mayAsk(rule: Rule): boolean {
    return !this.isClosed && !this.inFlight.has(rule);
  }

  /** A service would get the part of a pseudonymized value that a window ends in, so none ends in one. @internal */
  newWindows(earlier?: number): SentenceWindows {
    return new SentenceWindows(earlier, this.run.pseudonyms?.unfinishedIn);
  }

  /** `onVerdict` isn't called for a check that was cut short. @internal */
  ask(rule: Rule, subject: Subject, onVerdict: (result: GuardrailResult) => void): void {
    const { run, site } = this;
    this.cancelled ??= new AbortController();
    this.signal ??= AbortSignal.any([this.cancelled.signal, site.signal ?? run.signal]);
    const { signal } = this;
    if (signal.aborted) return;
    const result = run.ledger.within(site, () => judge(rule, subject, run.ledger, signal));
    if (result instanceof Promise) {
      const heard = result.then((settled) => {
        this.inFlight.delete(rule);
        if (!signal.aborted) onVerdict(settled);
        this.hasNews = true;
        this.listener?.();
      });
      this.inFlight.set(rule, heard);
    } else onVerdict(result);
  }

  /**
   * Reads a stream's next part, but gives undefined as soon as a verdict has come: push no events, and call this
   * again for the same part. The end of the stream is given only once no call is in flight.
   */
  unlessVerdict<T extends { done?: boolean }>(read: () => Promise<T>): Promise<T | undefined> {
    const next = (this.reading as Promise<T> | undefined) ?? read();
    this.reading = undefined;
    if (!this.isBusy && !this.hasNews) return next;
    return new Promise<T | undefined>((resolve, reject) => {
      this.listener = () => resolve(undefined);
      if (this.hasNews) resolve(undefined);
      next.then((part) => {
        if (part.done) this.close();
        if (!part.done || !this.isBusy) resolve(part);
      }, reject);
    }).then((part) => {
      if (!part) this.reading = next;
      return part;
    });
  }

  /** The same for a loop: a stream's parts, with undefined between them wherever a verdict has come. */
  between<T>(parts: AsyncIterable<T>): AsyncIterable<T | undefined> {
    const iterator = parts[Symbol.asyncIterator]();
    const paced: AsyncIterator<T | undefined> = {
      next: async () => (await this.unlessVerdict(() => iterator.next())) ?? { value: undefined },
      return: async () => {
        const closing = iterator.return?.();
        // Closing waits behind an open read, which may be stuck.
        if (this.reading === undefined) await closing;
        else closing?.catch(() => {});
        return { done: true, value: undefined };
      },
    };
    return { [Symbol.asyncIterator]: () => paced };
  }

  /** Nothing more is asked. @internal */
  close(): void {
    this.isClosed = true;
  }

  /** For a stream that its reader has left. */
  cancel(): void {
    this.close();
    this.cancelled?.abort();
  }

  /** Waits for the calls in flight, but not once `isDecided`. */
  async finish(isDecided = () => false): Promise<void> {
    this.close();
    while (this.isBusy && !isDecided()) await Promise.race(this.inFlight.values());
  }
}
