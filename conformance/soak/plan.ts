import { createHash } from "node:crypto";
import { ADAPTERS, type AdapterName } from "./drivers.ts";
import { KINDS, type Kind } from "./kinds.ts";

export interface Plan extends Kind {
  id: number;
  kind: string;
  adapter: AdapterName;
  streams: boolean;
  /** Under the guard with a judge, which holds each reply. The other has scanners only, and lets text flow. */
  isJudged: boolean;
  /** It gets a signal that outlives it, as a server's shutdown signal would. */
  sharesSignal: boolean;
  tenant: string;
  chunkSize: number;
}

const DECK = Object.entries(KINDS).flatMap((entry) =>
  Array.from({ length: entry[1].weight ?? 1 }, () => entry),
);

/** A function of the seed and the number alone, so an effect that comes after its run's end is still judged. */
export function planOf(seed: number, id: number): Plan {
  const bytes = createHash("sha256").update(`${seed}:${id}`).digest();
  let draws = 0;
  const pick = <T>(choices: readonly T[]) => choices[bytes.readUInt32BE(4 * draws++) % choices.length] as T;
  const coin = () => pick([true, false]);
  const [kind, story] = pick(DECK);
  const adapter = pick(ADAPTERS);
  // Here the bare framework leaves a listener on the caller's signal, which `compareHabits` reports.
  const leavesListener = adapter === "langchain" || (adapter === "ai-sdk" && story.reader !== undefined);
  const needsFlow = story.reader !== undefined || (story.provider === "stalls" && !story.aborts);
  return {
    ...story,
    id,
    kind,
    adapter,
    streams: coin() || needsFlow,
    isJudged: (coin() && !needsFlow) || story.judge !== undefined,
    sharesSignal: coin() && !leavesListener,
    tenant: `tenant-${pick([1, 2, 3, 4, 5, 6, 7])}`,
    chunkSize: pick([1, 3, 7, 16, 64]),
  };
}
