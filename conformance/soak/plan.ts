import { hash } from "node:crypto";
import type { Position } from "@fourgates/core";
import { ABILITIES, ADAPTERS, type AdapterName, type Feature } from "./adapters.ts";
import type { Setup } from "./driver.ts";
import { KINDS, type Kind } from "./kinds.ts";

/** One run: its kind, and the features that are mixed into it. */
export interface Plan extends Kind {
  id: number;
  kind: string;
  adapter: AdapterName;
  format: Setup["format"];
  streams: boolean;
  /** How a judge reads the reply. Without one there are only scanners. */
  judging: "hold" | "sentence" | undefined;
  /** Where a value turns up that is to be masked. */
  maskAt: Position | undefined;
  hasPlaceholders: boolean;
  /** A stop is to end in a friendly reply. */
  replies: boolean;
  /** It gets a signal that outlives it, as a server's shutdown signal would. */
  sharesSignal: boolean;
  tenant: string;
  chunkSize: number;
  /** How long its tool takes, and how long the model pauses in a reply, so that other runs come in between. */
  pauseMs: number;
}

const times = <T>(count: number, thing: T) => Array<T>(count).fill(thing);

function kindsFor(adapter: AdapterName): [string, Kind][] {
  const { plays, features } = ABILITIES[adapter];
  return Object.entries(KINDS)
    .filter(([, kind]) => plays(kind) && (!kind.mails || features.includes("flow rules")))
    .flatMap((entry) => times(entry[1].weight ?? 1, entry));
}

/** Here the bare framework leaves a listener on the caller's signal, which `compareHabits` reports. */
const leavesListener = (adapter: AdapterName, { reader }: Kind) =>
  adapter === "langchain" || adapter === "mcp" || (adapter === "ai-sdk" && reader !== undefined);

/** Gives each run's plan from the seed and its number alone, so an effect that comes after the run's end is still judged. */
export function planner(seed: number, adapters: readonly AdapterName[] = ADAPTERS): (id: number) => Plan {
  const decks = adapters.flatMap((adapter) =>
    times(ABILITIES[adapter].share, { adapter, kinds: kindsFor(adapter) }),
  );
  return (id) => {
    const bytes = hash("sha512", `${seed}:${id}`, "buffer");
    let draws = 0;
    const pick = <T>(choices: readonly T[]) => choices[bytes.readUInt32BE(4 * draws++) % choices.length] as T;
    const coin = () => pick([true, false]);
    const { adapter, kinds } = pick(decks);
    const { formats, features, masksAt } = ABILITIES[adapter];
    const mixesIn = (feature: Feature) => coin() && features.includes(feature);
    const [kind, story] = pick(kinds);
    // These end only if text reaches a scanner or the reader before the reply has ended.
    const needsEarlyText = story.reader !== undefined || (story.provider === "stalls" && !story.aborts);
    const judgings = needsEarlyText ? (["sentence"] as const) : (["sentence", "hold"] as const);
    const gates = masksAt.filter((gate) => story.calls || !gate.startsWith("tool"));
    return {
      mails: story.calls && mixesIn("flow rules") ? pick(["customer", "outsider"] as const) : undefined,
      ...story,
      ...{ id, kind, adapter, format: pick(formats) },
      streams: coin() || needsEarlyText,
      judging: mixesIn("sentences") || story.judge ? pick(judgings) : undefined,
      maskAt: mixesIn("masks") ? pick(gates) : undefined,
      hasPlaceholders: mixesIn("placeholders"),
      replies: mixesIn("replies"),
      sharesSignal: coin() && !leavesListener(adapter, story),
      tenant: `tenant-${pick([1, 2, 3, 4, 5, 6, 7])}`,
      chunkSize: pick([1, 3, 7, 7, 16, 16, 64, 64]),
      pauseMs: pick([1, 20, 200, 800]),
    };
  };
}
