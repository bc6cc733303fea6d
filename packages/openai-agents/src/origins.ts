import type { Message } from "@fourgates/core/adapter";
import { partsOf } from "./read-items.ts";
import type { Item } from "./shapes.ts";

/** What a saved state keeps for flow rules. It holds no text. */
export interface SavedOrigins {
  /** The places in the history of the messages that the user wrote. */
  usersOwn: number[];
  /** What `run.carried` gave for each guard. */
  carried: unknown[];
  /** A result was dropped, and no guard was there to carry it. */
  hasGap: boolean;
}

const isUsers = ({ role }: Item) => role === "user";
const isResult = ({ type }: Item) => /_(?:result|output)$|^hosted_tool_call$/.test(String(type));
const wordsOf = (item: Item) => JSON.stringify(partsOf(item).map(({ text }) => text));
const idOf = ({ callId, id }: Item) => callId ?? id;

/**
 * Where a run's history came from. A handoff's input filter may drop a result, or quote it in a user's message. A flow
 * rule that starts after that, at the handoff or on a resume, can't tell from the history alone.
 */
export class Origins {
  private readonly usersOwn = new Set<string>();
  private readonly results = new Map<unknown, Item>();
  private saved: Partial<SavedOrigins> = {};

  /** Without anything saved, no message counts as the user's. */
  restore(history: readonly Item[], saved: Partial<SavedOrigins> = {}): void {
    this.saved = saved;
    this.noteUsersOwn(history.filter((_, at) => saved.usersOwn?.includes(at)));
  }

  save(history: readonly Item[], carried: unknown[]): SavedOrigins {
    return {
      usersOwn: history.flatMap((item, at) => (this.isUsersOwn(item) ? at : [])),
      carried: carried.length > 0 ? carried : (this.saved.carried ?? []),
      hasGap: this.saved.hasGap || (carried.length === 0 && this.droppedFrom(history).length > 0),
    };
  }

  noteUsersOwn(items: readonly Item[]): void {
    for (const item of items.filter(isUsers)) this.usersOwn.add(wordsOf(item));
  }

  noteRewrite(before: Item, after: Item): void {
    if (after !== before && this.isUsersOwn(before)) this.noteUsersOwn([after]);
  }

  noteResults(items: readonly Item[]): void {
    for (const item of items.filter(isResult)) this.results.set(idOf(item), item);
  }

  /** All that the run's models have read, of which `history` is what is left. */
  messagesOf(history: readonly Item[], read: (item: Item) => Message): Message[] {
    const { carried = [], hasGap } = this.saved;
    const marked = [...this.droppedFrom(history), ...history].map(
      (item): Message => ({ ...read(item), ...(!this.isUsersOwn(item) && { madeUpBy: "agent" }) }),
    );
    // Only the provider can read what a compaction stands for.
    if (hasGap || history.some(({ type }) => type === "compaction"))
      marked.push({ role: "user", texts: [], madeUpBy: "summary" });
    return [...marked, ...carried.map((each): Message => ({ role: "assistant", texts: [], carried: each }))];
  }

  private isUsersOwn(item: Item): boolean {
    return isUsers(item) && this.usersOwn.has(wordsOf(item));
  }

  private droppedFrom(history: readonly Item[]): Item[] {
    const kept = new Set(history.filter(isResult).map(idOf));
    return [...this.results.values()].filter((item) => !kept.has(idOf(item)));
  }
}
