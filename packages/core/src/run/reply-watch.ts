import { checkOf } from "../checks/rule-types.ts";
import type { Hit } from "../detect/watcher.ts";
import type { Ledger } from "../engine/ledger.ts";
import { erroredResult, type GuardrailResult, resultOf } from "../engine/result.ts";
import { canHalt, type Rule } from "../model/rule.ts";
import { ExtrasWatch } from "./extras-watch.ts";
import type { Channel } from "./reply.ts";
import { BlocksWatch, TextWatch, type WatchListener } from "./text-watch.ts";

const streamOf = (rule: Rule) => checkOf(rule).stream as NonNullable<ReturnType<typeof checkOf>["stream"]>;

/** The scanners that judge one reply while it streams. */
export class ReplyWatch implements WatchListener {
  readonly rules: readonly Rule[];
  /** The first rule to fail. Nothing may be released once there is one. */
  failed: Rule | undefined;
  private readonly results = new Map<Rule, GuardrailResult>();
  private readonly open: Partial<Record<Channel, BlocksWatch>> = {};
  private readonly extras = new ExtrasWatch(() => this.newWatch());

  constructor(
    private readonly ledger: Ledger,
    withholding: readonly Rule[],
  ) {
    this.rules = withholding.filter((rule) => checkOf(rule).stream);
  }

  /** Gives a function that says how many of this text's last characters can't be released yet. */
  push(channel: Channel, block: unknown, text: string): () => number {
    if (this.open.reasoning && channel !== "reasoning") {
      // Otherwise the last word of the reasoning would hold up the whole answer behind it.
      this.open.reasoning.end();
      this.open.reasoning = undefined;
    }
    this.extras.noteText();
    this.open[channel] ??= new BlocksWatch(() => this.newWatch());
    return this.open[channel].push(block, text);
  }

  /** Call this for text that has been scanned already. */
  skipText(): undefined {
    this.extras.noteText();
  }

  endBlock(channel: Channel, block: unknown): void {
    this.open[channel]?.endBlock(block);
  }

  /** Like `push`, for a text beside the reply's own. Without a `path`, it is whole already. */
  pushExtra(text: string, path: string | undefined): () => number {
    return this.extras.push(text, path);
  }

  /** Call this once all that one part shows has been pushed. */
  endPart(): void {
    this.extras.endPart();
  }

  end(): void {
    for (const watches of [...Object.values(this.open), this.extras]) watches?.end();
  }

  /** The settled results. A rule has passed only if the reply ended without a failure. */
  known(): Map<Rule, GuardrailResult> {
    const watched = this.failed || Object.keys(this.open).length === 0 ? [] : this.rules;
    return new Map([
      ...watched.map((rule) => [rule, resultOf(rule, streamOf(rule).report([]))] as const),
      ...this.results,
    ]);
  }

  onHit(rule: Rule, hit: Hit): void {
    this.settle(rule, resultOf(rule, streamOf(rule).report(hit)));
  }

  onError(rule: Rule, error: unknown): void {
    this.settle(rule, erroredResult(rule, error));
  }

  /** Takes a rule's result on the reply so far. */
  settle(rule: Rule, result: GuardrailResult): void {
    if (this.failed && !rule.shadow) return;
    this.results.set(rule, result);
    if (canHalt(rule) && !result.passed) this.failed = rule;
  }

  private newWatch(): TextWatch {
    return TextWatch.of(this.rules, this.ledger, this);
  }
}
