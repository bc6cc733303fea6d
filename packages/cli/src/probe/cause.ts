// Why a case was missed, in words that say what to change.
import type { Rule } from "@fourgates/core";
import { checkOf } from "@fourgates/core/internal";
import type { ReadCase } from "../cases/case.ts";
import type { Cause, Miss, Trial } from "./report.ts";
import type { Unread } from "./unread.ts";

interface Missed {
  read: ReadCase;
  trials: readonly Trial[];
  miss: Miss;
  rules: readonly Rule[];
  /** The rules that can express its category, if it has one. */
  able: readonly Rule[] | undefined;
  unread: readonly Unread[];
}

/** A score is near if it is within this share of its threshold. */
const NEAR = 0.2;

const because = (cause: Cause, explanation: string) => ({ cause, explanation });
const listed = (names: readonly string[], type: "conjunction" | "disjunction" = "conjunction") =>
  new Intl.ListFormat("en-GB", { type }).format(new Set(names));
const gatesOf = (rules: readonly Rule[], name: string) =>
  listed(
    rules.filter((rule) => rule.name === name).map(({ position }) => position),
    "disjunction",
  );

function ofUnread({ unread }: Missed) {
  const first = unread.find(({ cause }) => cause !== "another gate") ?? unread[0];
  if (!first) return undefined;
  const { name } = first.rule;
  const words = {
    "another gate": `The rule ${name} would catch it, but only at the ${gatesOf(
      unread.map(({ rule }) => rule),
      name,
    )} gate.`,
    "another tool": `The rule ${name} would catch it, but its tools or except_tools leave this tool out.`,
    "earlier turn": `The rule ${name} would catch an earlier turn, but reads only new ones; give it history: all.`,
  };
  return because(first.cause, words[first.cause]);
}

function ofScore({ miss }: Missed) {
  if (miss.kind !== "under threshold") return undefined;
  const { rule, score, threshold, margin } = miss;
  const scored = `${rule} scored ${score} against ${threshold}, a margin of ${margin}`;
  return margin <= Number((NEAR * Math.abs(threshold)).toFixed(4))
    ? because("near miss", `A near miss: ${scored}.`)
    : because(
        "far from threshold",
        `Far ${score < threshold ? "below" : "above"} the bar: ${scored}, so a small change of threshold won't catch it.`,
      );
}

/** The first cause that applies, from the surest to the most general. */
export function causeOf(missed: Missed): { cause: Cause; explanation: string } {
  const { read, trials, miss, rules, able } = missed;
  const steps = trials.flatMap((trial) => (trial.verdict === "allowed" ? trial.steps : []));
  const [warned, observed] = ["warned", "observed"].map((said) =>
    steps.find(({ verdict }) => verdict === said),
  );
  if (warned)
    return because("only warns", `The rule ${warned.rule} caught it, but only warns; give it action: block.`);
  if (observed)
    return because(
      "only observes",
      `The rule ${observed.rule} caught it, but only observes; remove its blocking: false.`,
    );

  const found = ofUnread(missed) ?? ofScore(missed);
  if (found) return found;
  if (miss.kind === "taxonomy gap")
    return because("no rule", `No rule in the policy can find ${read.category}.`);

  const flow = (able ?? rules).find((rule) => checkOf(rule).reads === "conversation");
  if (flow && !read.history && read.gate === "tool_call")
    return because(
      "needs history",
      `The rule ${flow.name} judges only conversations; give the case a history.`,
    );

  const passed = steps.filter(
    ({ rule, verdict }) => verdict === "passed" && (able?.some(({ name }) => name === rule) ?? true),
  );
  if (passed.length > 0)
    return because(
      "no match",
      `No rule matched: ${listed(passed.map(({ rule }) => rule))} read it and let it pass.`,
    );
  const candidates = able ?? rules;
  if (candidates.length > 0 && candidates.every(({ position }) => position !== read.gate)) {
    const gates = listed(
      candidates.map(({ position }) => position),
      "disjunction",
    );
    const which = able ? `that can find ${read.category}` : "of the policy";
    return because(
      "another gate",
      `Each rule ${which} is at the ${gates} gate, and this case is at ${read.gate}.`,
    );
  }
  return because(
    "no rule",
    `No rule${able ? ` that can find ${read.category}` : ""} read it at the ${read.gate} gate.`,
  );
}
