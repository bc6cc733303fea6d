import { join } from "node:path";
import { probe } from "@fourgates/cli";
import { expect, test } from "vitest";

const stored = (name) => join(import.meta.dirname, "../stored", name);

test("cases with a conversation and a result of format 2 agree as they did", async () => {
  const { baseline, rules } = await probe(stored("policy-1.yaml"), stored("cases-2.yaml"), {
    baseline: stored("probe-2.json"),
  });
  expect(baseline).toMatchObject({ changes: [], gone: 0 });
  expect(rules.cases).toMatchObject([
    { outcome: "blocked" },
    { outcome: "blocked", history: { length: 5 } },
    { outcome: "miss", cause: "no match", note: "Known" },
  ]);
});
