// Seeded rules to try in shadow, and the comparison of what they predict with what enforcing them does.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import {
  type Firing,
  flowPolicy,
  guardrail,
  type Position,
  type Rule,
  type RuleOptions,
  toolPolicy,
} from "@fourgates/core";
import { scanner } from "./stage.ts";

export type Picker = <const Choice>(...choices: Choice[]) => Choice;

/** The same seed gives the same choices. */
export function picking(seed: string): Picker {
  let count = 0;
  return (...choices) => {
    const number = createHash("sha1").update(`${seed} ${count++}`).digest().readUInt32BE();
    return choices[number % choices.length] as never;
  };
}

const name = "tried";
const isClean = (text: string) => !text.includes("ZQ-4417");

/** Gives a function that makes one rule, in shadow or enforced. A rule with code notes in `read` each text that it gets. */
export function ruleToTry(pick: Picker, position: Position): (shadow: boolean, read: string[]) => Rule {
  const policies = position === "tool_call" ? ["policy", "policy", "flow"] : [];
  const kind = pick("scanner", "scanner", "verdict", "finder", "crash", ...policies);
  const decision = pick("block", "deny", "ask");
  const common = { name, onError: pick("block", "block", "allow") };
  const options: RuleOptions = {
    ...{ ...common, position },
    action: pick("block", "block", "warn", "mask", "mask", "override", "reask"),
    history: pick(undefined, "all"),
    rewrite: pick(undefined, true),
    reply: pick(undefined, undefined, "I can't help with that."),
    ...(position === "input" && { system: pick(false, true) }),
    // Under `sentence`, which starts of a reply are judged depends on timing.
    ...(position === "output" && { stream: "hold", finalOnly: pick(false, false, true) }),
  };
  return (shadow, read) => {
    const reading =
      <Answer>(answer: (text: string) => Answer) =>
      async (text: string) => {
        read.push(text);
        return answer(text);
      };
    const find = (text: string) =>
      Array.from(text.matchAll(/ЖZQ-\d{4}/g), ({ index }) => ({ kind: "id", start: index, end: index + 8 }));
    const policy = { ...common, shadow, version: "1" };
    if (kind === "scanner") return scanner(position, { ...options, shadow });
    if (kind === "verdict") return guardrail({ ...options, shadow, fn: reading(isClean) });
    if (kind === "finder") return guardrail({ ...options, shadow, find: reading(find) });
    if (kind === "crash")
      return guardrail({ ...options, shadow, fn: reading((text) => isClean(text) || assert.fail("down")) });
    if (kind === "flow") {
      const lookup = { untrusted: true, effect: "write", to: { query: "email" } } as const;
      return flowPolicy({ ...policy, tools: { lookup }, otherwise: decision });
    }
    const decide = reading(
      (text) => ({ action: isClean(text) ? "allow" : decision, reasonCode: "id" }) as const,
    );
    return toolPolicy({ ...policy, context: false, decide: (call) => decide(JSON.stringify(call)) });
  };
}

export interface Trial {
  firings: readonly Firing[];
  read: readonly string[];
}

const LEAVES_RUN_ALONE = ["none", "warned", "unchecked"];

/** Once an enforced rule has changed its run, the two runs are no longer alike. So they are compared up to there. */
export function assertPredicts(shadow: Trial, enforced: Trial, about: string): void {
  const [predictions, facts] = [shadow, enforced].map(({ firings }) =>
    firings.filter((firing) => firing.name === name),
  ) as [Firing[], Firing[]];
  for (const { shadow, effect, passed, errored } of predictions)
    assert.deepEqual([shadow, effect], [true, passed && !errored ? "none" : "observed"], about);
  const untilChange = (all: readonly (string | undefined)[]) => {
    // A rule that rewrites reads a reply's extras apart from its text, and so may pass once more.
    const effects = all.filter((effect) => effect !== "none");
    const change = effects.findIndex((effect) => !LEAVES_RUN_ALONE.includes(effect as string));
    return change < 0 ? effects : effects.slice(0, change + 1);
  };
  const effects = untilChange(facts.map(({ effect }) => effect));
  const predicted = untilChange(predictions.map(({ wouldHave }) => wouldHave));
  assert.deepEqual({ about, effects: predicted }, { about, effects });

  const isAlike = effects.every((effect) => LEAVES_RUN_ALONE.includes(effect as string));
  const textsOf = ({ read }: Trial) => {
    const end = read.findIndex((text) => !isClean(text));
    return new Set(isAlike || end < 0 ? read : read.slice(0, end + 1));
  };
  const [texts, wanted] = [textsOf(shadow), textsOf(enforced)];
  if (isAlike) assert.deepEqual({ about, texts }, { about, texts: wanted });
  else for (const text of wanted) assert.ok(shadow.read.includes(text), `${about}: it never read ${text}`);
}
