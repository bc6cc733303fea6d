import { collectFirings, type Firing, firingsOf } from "@fourgates/core";

const MAX_CONVERSATIONS = 200;
const MAX_FIRINGS = 500;

/** The latest firings of the latest conversations, in memory. */
export function firingStore() {
  // Promises, so that a page that asks as its stream ends waits for that turn's last firings.
  const conversations = new Map<string, Promise<Firing[]>>();
  const read = (id: string) => conversations.get(id) ?? Promise.resolve([]);

  /** Runs a turn, and keeps its firings even if it throws. */
  async function record(id: string, turn: () => Promise<void>): Promise<void> {
    const collected = collectFirings(turn);
    const added = collected.then(({ firings }) => firings, firingsOf).catch(() => []);
    const all = Promise.all([read(id), added]).then((lists) => lists.flat().slice(-MAX_FIRINGS));
    conversations.delete(id);
    conversations.set(id, all);
    const [oldest = id] = conversations.keys();
    if (conversations.size > MAX_CONVERSATIONS) conversations.delete(oldest);
    await collected;
  }

  return { read, record };
}
