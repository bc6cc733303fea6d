import type { Hit, Watcher } from "../detect/watcher.ts";
import type { Rule } from "../rules/rule.ts";

export interface LaneListener {
  onHit(rule: Rule, hit: Hit): void;
  onError(rule: Rule, error: unknown): void;
}

/** One text on its way past every rule that watches a stream. */
export class Lane {
  length = 0;
  /** No match can include anything before this offset. */
  safe = 0;

  constructor(
    private readonly watchers: Map<Rule, Watcher>,
    private readonly listener: LaneListener,
  ) {}

  push(text: string): void {
    this.length += text.length;
    this.step((watcher) => watcher.push(text));
    let held = 0;
    for (const watcher of this.watchers.values()) held = Math.max(held, watcher.held());
    this.safe = this.length - held;
  }

  end(): void {
    this.step((watcher) => watcher.end());
    this.watchers.clear();
    this.safe = this.length;
  }

  fork(): Lane {
    const watchers = [...this.watchers].map(([rule, watcher]) => [rule, watcher.fork()] as const);
    return Object.assign(new Lane(new Map(watchers), this.listener), {
      length: this.length,
      safe: this.safe,
    });
  }

  private step(read: (watcher: Watcher) => Hit | undefined): void {
    for (const [rule, watcher] of this.watchers) {
      try {
        const hit = read(watcher);
        if (!hit) continue;
        this.listener.onHit(rule, hit);
      } catch (error) {
        this.listener.onError(rule, error);
      }
      this.watchers.delete(rule);
    }
  }
}

/** Watches a passage's blocks one by one and joined. While there is only one block, one lane does both. */
export class PassageLanes {
  private readonly blocks = new Map<unknown, Lane>();
  private joined: Lane;
  private isShared = true;

  constructor(private readonly newLane: () => Lane) {
    this.joined = newLane();
  }

  /** Gives a function that says how many of this text's last characters can't be released yet. */
  push(block: unknown, text: string): () => number {
    let lane = this.blocks.get(block);
    if (!lane) {
      if (this.blocks.size > 0) this.separate();
      lane = this.isShared ? this.joined : this.newLane();
      this.blocks.set(block, lane);
    }
    lane.push(text);
    if (!this.isShared) this.joined.push(text);
    const own = lane;
    const ownEnd = lane.length;
    const joinedEnd = this.joined.length;
    return () => Math.max(0, ownEnd - own.safe, joinedEnd - this.joined.safe);
  }

  endBlock(block: unknown): void {
    const lane = this.blocks.get(block);
    if (!lane) return;
    this.separate();
    lane.end();
    this.blocks.delete(block);
  }

  end(): void {
    for (const lane of [...this.blocks.values(), this.joined]) lane.end();
  }

  private separate(): void {
    if (this.isShared) this.joined = this.joined.fork();
    this.isShared = false;
  }
}
