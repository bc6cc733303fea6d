// What each rule said of a case, and what that comes to.
import type { Firing } from "@fourgates/core";
import { advice, matchesOf } from "@fourgates/core/internal";
import type { Judged } from "../trial.ts";
import type { Step, Trial } from "./report.ts";
import { scoreOf } from "./taxonomy.ts";

/** The verdicts that keep a case from going on as it is, strongest first. */
const STOPS = ["blocked", "denied", "asked", "rewritten"];

export const verdictFor = (errored: boolean, effect: Firing["effect"]) =>
  errored ? "errored" : effect === "none" ? "passed" : effect;

export const askOrDenial = (verdict: string | undefined) =>
  verdict === "asked" || verdict === "denied" ? verdict : undefined;

export const decidingStep = (steps: readonly Step[]) =>
  STOPS.map((stop) => steps.find(({ verdict }) => verdict === stop)).find(Boolean);

export function trialOf(steps: Step[]): Trial {
  const deciding = decidingStep(steps);
  return { verdict: deciding ? "blocked" : "allowed", steps, effect: askOrDenial(deciding?.verdict) };
}

/** Core says how an app gives a context, which is no help to someone who writes cases. */
export const messageIn = ({ message }: Judged["result"]) =>
  message?.replace(advice.toGiveContext, "give the case a context");

export function stepOf(
  judged: Pick<Judged, "rule" | "result">,
  verdict: string,
  category: string | undefined,
): Step {
  const { rule, result } = judged;
  const step = { rule: rule.name, gate: rule.position, verdict, ...scoreOf(judged, category) };
  if (verdict === "passed") return step;
  const after = result.modifiedData ?? undefined;
  return {
    ...step,
    message: messageIn(result),
    matches: matchesOf(result),
    after: typeof after === "object" ? JSON.stringify(after) : (after as string | undefined),
  };
}
