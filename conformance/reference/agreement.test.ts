import { describe, expect, test } from "vitest";
import { inFourgates, inReference } from "./observe.ts";
import { BUILTIN_TRIALS, ONE_WAY_TRIALS, RULE_TRIALS } from "./trials.ts";

/** The trials as each side made them, and as each read them from what the other wrote. */
async function bothWays(trials) {
  const each = (list) => Array.fromAsync(list, inFourgates);
  const reread = (seen) =>
    trials.map((trial, index) => ({ ...trial, source: { json: seen[index]?.json ?? {} } }));
  const [ours, theirs] = [await each(trials), inReference(trials)];
  const [oursFromTheirs, theirsFromOurs] = [await each(reread(theirs)), inReference(reread(ours))];
  return trials.map((trial, index) => ({
    title: `${index} ${JSON.stringify(trial)}`,
    ours: ours[index],
    theirs: theirs[index],
    oursFromTheirs: oursFromTheirs[index],
    theirsFromOurs: theirsFromOurs[index],
  }));
}

/** Leaves out what docs/compatibility.md lists as ours, and the record of a refused re-ask. */
function comparable(seen) {
  if (!seen) return seen;
  const { message, metadata, ...same } = structuredClone(seen);
  if (seen.errored) delete same.span["error.type"];
  if (seen.stopped && seen.json.action === "reask")
    same.actionTaken = same.span["fastaiagent.guardrail.action_taken"] = "refused";
  const isOwnWording = seen.errored || seen.json.guardrail_type === "schema";
  const closingNote = / (?:\[[^\]]{25,}\]|\(masking was [^)]+\))$/;
  return isOwnWording ? same : { ...same, metadata, message: message?.replace(closingNote, "") };
}

const rules = await bothWays(RULE_TRIALS);

describe("a rule has the same form, verdict, action, text and span", () => {
  test.each(rules)("$title", ({ ours, theirs, oursFromTheirs, theirsFromOurs }) => {
    expect(comparable(ours)).toEqual(comparable(theirs));
    expect(comparable(oursFromTheirs)).toEqual(comparable(theirs));
    expect(theirsFromOurs).toEqual(theirs);
    expect(Object.keys(ours?.json ?? {})).toEqual(Object.keys(theirs?.json ?? {}));
  });
});

test("the rules reach every outcome, and each type both passes and fails", () => {
  const seen = rules.flatMap(({ theirs }) => theirs ?? []);
  expect(new Set(seen.map(({ actionTaken }) => actionTaken)).size).toBe(6);
  const verdicts = seen
    .filter(({ errored }) => !errored)
    .map(({ json, passed }) => `${json.guardrail_type} ${passed}`);
  expect(new Set(verdicts).size).toBe(18);
});

const verdictOf = ({ passed, errored, actionTaken, json: { name, position } }) => ({
  passed,
  errored,
  actionTaken,
  name,
  position,
});

describe("a builtin gives the same verdict, whoever made or read it", async () => {
  test.each(await bothWays(BUILTIN_TRIALS))("$title", ({ title: _, theirs, ...others }) => {
    for (const seen of Object.values(others)) expect(verdictOf(seen)).toEqual(verdictOf(theirs));
  });
  test.each(await bothWays(ONE_WAY_TRIALS))("$title", ({ ours, theirs, oursFromTheirs, theirsFromOurs }) => {
    for (const seen of [ours, oursFromTheirs]) expect(verdictOf(seen)).toEqual(verdictOf(theirs));
    expect(theirsFromOurs).toMatchObject({ errored: true });
  });
});
