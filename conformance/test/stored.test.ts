// What users have stored must open in every later release. Never edit these samples; add one for each new format.
import { join } from "node:path";
import { probe } from "@fourgates/cli";
import { expect, test } from "vitest";
import { folderWith } from "../../packages/cli/test/support.ts";

const stored = (name) => join(import.meta.dirname, "../stored", name);

test.each(["cases-1.yaml", "cases-1.jsonl", "cases-1.csv"])(
  "a policy, %s and a saved result agree as they did",
  async (cases) => {
    const { baseline, rules } = await probe(stored("policy-1.yaml"), stored(cases), {
      baseline: stored("probe-1.json"),
    });
    expect(baseline).toMatchObject({ changes: [], gone: 0 });
    expect(rules.cases.map(({ outcome }) => outcome)).toEqual(["blocked", "blocked", "miss", "allowed"]);
  },
);

test("a file of pins is read whole", async () => {
  const { json } = await folderWith().run(`pins ${stored("pins-1.json")} --json`);
  expect(json).toMatchObject({
    pinned: 2,
    waiting: [{ name: "add", changed: { description: "Adds two or more numbers." } }],
  });
});

test("a firing log is read whole", async () => {
  const { json } = await folderWith().run(`events ${stored("firings-1.jsonl")} --json --html page.html`);
  expect(json).toMatchObject({ checks: 3, outcomes: { passed: 1, rewritten: 1, blocked: 1 }, warnings: [] });
});
