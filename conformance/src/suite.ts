import { describe, test } from "vitest";
import { type Adapter, byEntryPoint } from "./adapter.ts";
import { checkedAdapters } from "./checked-adapters.ts";
import { testsFor } from "./conformance-tests.ts";
import { variantsToRun } from "./matrix.ts";

/**
 * Declares the suite's tests for a package's adapters. The matrix runs each case on all of them. Otherwise a
 * case runs once for each entry point, on one of that entry point's formats and ways of reading a run.
 */
export function describeConformance(adapters: readonly Adapter[]): void {
  for (const [entryPoint, ways] of byEntryPoint(checkedAdapters(adapters))) {
    describe(entryPoint, () => {
      for (const { name, run, ...options } of testsFor(ways, variantsToRun)) test(name, options, run);
    });
  }
}
