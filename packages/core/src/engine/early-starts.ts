import { isToolPolicy } from "../checks/rule-types.ts";
import { canHalt, type Rule } from "../model/rule.ts";
import type { Eventual } from "./eventual.ts";
import type { Entry, Ledger } from "./ledger.ts";

/** What a rule that has started before its turn works under. */
export interface Early {
  /** Also aborted if the gate ends before the rule's turn. */
  signal: AbortSignal;
  /** A failure is acted on only once this has settled, so that the rules' order decides. */
  turn(): Promise<void>;
}

type Start = (rule: Rule, early: Early) => Eventual<Entry> | undefined;

/** A rewrite changes what later rules read, and a tool policy decides on a call as the others have left it. */
const runsAlone = (rule: Rule) => rule.action === "mask" || rule.action === "override" || isToolPolicy(rule);

/** The `concurrent` rules of one gate, which start while an earlier rule is still at work. */
export class EarlyStarts {
  private readonly started = new Map<number, { entry: ReturnType<Start>; giveTurn(): void }>();
  private readonly ended = new AbortController();
  private readonly signal: AbortSignal;
  /** The place of the first rule that has neither started nor been passed over. */
  private next = 0;
  /** The places of the rules that are waiting for their turn with a failure. */
  private readonly failed = new Set<number>();

  constructor(
    private readonly rules: readonly Rule[],
    private readonly ledger: Ledger,
    signal: AbortSignal | undefined,
    private readonly start: Start,
  ) {
    this.signal = signal ? AbortSignal.any([signal, this.ended.signal]) : this.ended.signal;
  }

  static areAllowed(rule: Rule, ledger: Ledger): boolean {
    return rule.concurrent ?? ledger.guard.settings.concurrent ?? false;
  }

  /** Starts the rules that may run beside the one at this place. None starts behind one that has failed. */
  beside(place: number): void {
    if (runsAlone(this.rules[place] as Rule)) return;
    const hasFailure = () => [...this.failed].some((each) => each >= place);
    for (this.next = Math.max(this.next, place + 1); !hasFailure(); this.next++) {
      const rule = this.rules[this.next];
      if (!rule || (canHalt(rule) && (runsAlone(rule) || !EarlyStarts.areAllowed(rule, this.ledger)))) return;
      if (canHalt(rule)) this.startEarly(rule, this.next);
    }
  }

  /** Gives the rule at this place its turn, if it has started. */
  take(place: number): { entry: ReturnType<Start> } | undefined {
    const early = this.started.get(place);
    this.started.delete(place);
    early?.giveTurn();
    return early;
  }

  private startEarly(rule: Rule, place: number): void {
    let giveTurn = () => {};
    const hasTurn = new Promise<void>((resolve) => {
      giveTurn = resolve;
    });
    const turn = () => {
      this.failed.add(place);
      return hasTurn;
    };
    this.started.set(place, { entry: this.start(rule, { signal: this.signal, turn }), giveTurn });
  }

  /** Cancels the rules whose turn never came. Their spans end, and they leave no firing. */
  end(): void {
    if (this.started.size > 0) this.ended.abort();
    for (const { entry, giveTurn } of this.started.values()) {
      giveTurn();
      if (entry instanceof Promise) this.ledger.track(entry);
    }
  }
}
