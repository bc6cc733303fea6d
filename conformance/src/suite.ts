import { describe, expect, test } from "vitest";
import type { Adapter } from "./adapter.ts";
import { CASES } from "./cases.ts";
import { playOn } from "./stage.ts";

/** Declares the suite's tests for one adapter. */
export function describeConformance(adapter: Adapter): void {
  const { name, features, skips = {} } = adapter;
  describe(name, () => {
    test("every skip names a case", () => {
      expect(CASES.map(({ title }) => title)).toEqual(expect.arrayContaining(Object.keys(skips)));
    });
    for (const { title, needs = [], check } of CASES) {
      if (!needs.every((feature) => features.includes(feature))) continue;
      const reason = skips[title];
      if (reason) test.skip(`${title} [${reason}]`);
      else test(title, () => check((play) => playOn(adapter, play), adapter));
    }
  });
}
