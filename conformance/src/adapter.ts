import type { Guard, Judge } from "@fourgates/core";
import { APIS, type Extras, type Format } from "./provider.ts";

/** A message of an earlier or the present turn. */
export type Turn =
  | { role: "user" | "assistant"; text: string }
  | { role: "tool"; name: string; arguments: object; result: string };

/** Every tool takes `{ query: string }`. */
export type Tool = (input: { query: string }) => unknown;

/** One call into an agent. The agent loops over tools for up to five steps, and retries a failed request once. */
export interface Scene {
  /** Undefined asks for the same agent without Fourgates. */
  guard: Guard | undefined;
  /** The scripted provider, for the model `scripted` and any key. It ends in `/v1`. */
  baseURL: string;
  /** The agent's instructions. They aren't among the messages. */
  system: string;
  messages: readonly Turn[];
  /** A tool may return any value, or throw. */
  tools: Readonly<Record<string, Tool>>;
  /** Also offers the provider's own web search, under a name that has `search` in it. */
  webSearch: boolean;
  signal: AbortSignal | undefined;
  /** With `memory`: the framework keeps one thread for all the scenes that have the same object here. */
  thread: object | undefined;
  /** With `pauses`: answers each call that the framework pauses for. The run then resumes from its saved state. */
  onPause: ((call: { tool: string; arguments: unknown }) => boolean) | undefined;
  /** Gets everything that a consumer of the run can see: chunks, events, callbacks and results. */
  see(thing: unknown): void;
  /** Gets the answer's text as it arrives. */
  read(text: string): void;
}

export const FRAMEWORK_FEATURES = ["streaming", "memory", "pauses"] as const;
type FrameworkFeature = (typeof FRAMEWORK_FEATURES)[number];

/** What a case may need: something of the framework, or a kind of content that the format carries. */
export type Feature = FrameworkFeature | keyof Extras;

/** All that the suite needs to know of a way to guard a framework. */
export interface Adapter {
  /** Starts the name of each of its tests. */
  name: string;
  /** The wire format that its provider client speaks. */
  format: Format;
  /**
   * What the framework does: it gives text as that arrives, keeps a thread, or waits for an approval and resumes.
   * A case is left out if it needs a feature that isn't listed, or content that the format doesn't carry.
   */
  features: readonly FrameworkFeature[];
  /** Resolves to the final answer, and rejects as the framework's caller would see it. */
  run(scene: Scene): Promise<string>;
  /** The cases that this entry point can't keep, by title, each with the reason. */
  skips?: Readonly<Record<string, string>>;
  /** The places in a reply where a planted value can't show a leak here, by label, each with the reason. */
  skippedPlantings?: Readonly<Record<string, string>>;
  /** What its stop for a mask or a re-ask points to, if that isn't `guard.run`. */
  remedy?: RegExp;
  /**
   * The adapter's `judgeWith`, on a model at this URL. With a guard, that model is itself guarded.
   * By default the suite uses a judge of its own.
   */
  judgeAt?(baseURL: string, guard?: Guard): Judge;
  /** Its row in the table of guarantees, which several adapters may share. The default is its name. */
  entryPoint?: string;
  /** The package or class that speaks to the provider. */
  client?: string;
}

const entryPointOf = ({ entryPoint, name }: Adapter) => entryPoint ?? name;

/** The adapters by entry point, in the order given. */
export function byEntryPoint(adapters: readonly Adapter[]): [entryPoint: string, ways: Adapter[]][] {
  return [...new Set(adapters.map(entryPointOf))].map((entryPoint) => [
    entryPoint,
    adapters.filter((adapter) => entryPointOf(adapter) === entryPoint),
  ]);
}

export function supports({ features, format }: Adapter, needs: readonly Feature[] = []): boolean {
  const has: readonly Feature[] = [...features, ...APIS[format].carries];
  return needs.every((feature) => has.includes(feature));
}
