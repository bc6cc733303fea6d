import { GuardrailBlockedError } from "./blocked-error.ts";
import type { Firing } from "./firing.ts";
import { type Collector, currentScope, inScope, shared } from "./scope.ts";

type Source = () => Promise<Firing[]>;

/** A constructor that returns an object makes that object the `this` of its subclass. */
class Adopter {
  constructor(outcome: object) {
    // biome-ignore lint/correctness/noConstructorReturn: this is how another's object gets a private field
    return outcome;
  }
}

/** Hides a source in an object. A WeakMap would do, but its entries cost the collector more than a check takes. */
class Link extends Adopter {
  #source: Source | undefined;

  static set(outcome: object, source: Source): void {
    (#source in outcome ? outcome : new Link(outcome)).#source = source;
  }

  static get(outcome: object): Source | undefined {
    return #source in outcome ? outcome.#source : undefined;
  }
}

const links = shared("links", () => Link);

/** Lets `firingsOf` find the run behind a result or an error. */
export function linkFirings<T>(outcome: T, firings: Source): T {
  if (Object(outcome) === outcome && Object.isExtensible(outcome)) links.set(outcome as object, firings);
  return outcome;
}

/** Waits until a set is empty. Its promises remove themselves, and may add others first. */
export async function drain(pending: ReadonlySet<Promise<unknown>>): Promise<void> {
  while (pending.size > 0) await Promise.all(pending);
}

/**
 * The firings of the run behind what a guard or a wrapper returned or threw, observers included, once
 * the run has ended. A stream that nobody is reading is read to its end.
 */
export async function firingsOf(resultOrError: unknown): Promise<Firing[]> {
  const source =
    links.get(Object(resultOrError)) ?? links.get(Object(GuardrailBlockedError.find(resultOrError)));
  // An empty list would read as "no rule fired".
  if (!source) {
    throw new TypeError(
      "firingsOf takes what a guarded call returned or threw, and this came from none; use collectFirings",
    );
  }
  return source();
}

/**
 * Runs `fn`, and gives its result with the firings of every run that started inside it. Read streams
 * inside `fn`. If `fn` throws, so does this, and `firingsOf` gives the firings behind the error.
 */
export async function collectFirings<T>(fn: () => T): Promise<{ result: Awaited<T>; firings: Firing[] }> {
  const collector: Collector = { firings: [], pending: new Set() };
  const scope = currentScope();
  const firings = async () => {
    await drain(collector.pending);
    return [...collector.firings];
  };
  try {
    const result = await inScope({ ...scope, collectors: [...scope.collectors, collector] }, fn);
    return { result, firings: await firings() };
  } catch (error) {
    throw linkFirings(error, firings);
  }
}
