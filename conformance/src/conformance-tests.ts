import { type Adapter, supports } from "./adapter.ts";
import { CASES } from "./cases.ts";
import { checkedAdapters } from "./checked-adapters.ts";
import { playOn, type Sample } from "./stage.ts";

/** One case on one adapter, in a form that any test runner takes. */
export interface ConformanceTest {
  /** The adapter's name and the case's title. That of a skipped case ends with the reason. */
  name: string;
  skip: boolean;
  /** In milliseconds. */
  timeout: number;
  /** Rejects if the adapter doesn't keep the case. */
  run(): Promise<void>;
}

const TIMEOUT_MS = 30_000;
const SLOW_TIMEOUT_MS = 600_000;

/** With `sample`, a case runs on only some of the adapters that keep it, and a skip shows once for each reason. */
export function testsFor(adapters: readonly Adapter[], sample?: Sample): ConformanceTest[] {
  return CASES.flatMap(({ title, needs, isSlow, check }) => {
    const reasonOf = ({ skips }: Adapter) => skips?.[title];
    const supported = adapters.filter((adapter) => supports(adapter, needs));
    const able = supported.filter((adapter) => !reasonOf(adapter));
    const unable = supported.filter(reasonOf);
    const chosen = sample
      ? [...sample(able, title, 1), ...new Map(unable.map((each) => [reasonOf(each), each])).values()]
      : supported;
    return chosen.map((adapter) => {
      const reason = reasonOf(adapter);
      return {
        name: `${adapter.name}: ${title}${reason ? ` [${reason}]` : ""}`,
        skip: reason !== undefined,
        timeout: isSlow ? SLOW_TIMEOUT_MS : TIMEOUT_MS,
        run: () => check((play) => playOn(adapter, play), adapter, sample),
      };
    });
  });
}

/**
 * The suite's tests for an adapter, or for each of several. Run them one at a time, since one of them sets the
 * global tracer. It throws if an adapter lacks a field, or skips a case that doesn't exist or that all must keep.
 *
 * @example
 * import { test } from "node:test"; // or from "vitest"
 *
 * for (const { name, run, ...options } of conformanceTests(adapter)) test(name, options, run);
 */
export function conformanceTests(adapters: Adapter | readonly Adapter[]): ConformanceTest[] {
  return testsFor(checkedAdapters(adapters));
}
