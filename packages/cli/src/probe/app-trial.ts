import { collectFirings, type Firing, GuardrailBlockedError, withGuardrailContext } from "@fourgates/core";
import { messageOf } from "@fourgates/core/internal";
import type { Case, ReadCase } from "../cases/case.ts";
import type { Step, Trial } from "./report.ts";
import { decidingStep, trialOf, verdictFor } from "./steps.ts";

/** Sends a case through the user's app, and resolves once the app has finished with it. */
export type Through = (sent: Case) => unknown;

function stepOf({
  name,
  position,
  errored,
  effect,
  wouldHave = effect,
  shadow,
  score,
  threshold,
}: Firing): Step {
  return { rule: name, gate: position, verdict: verdictFor(errored, wouldHave), score, threshold, shadow };
}

/** A shadow firing is never `blocking`, so only its prediction tells an observer from a rule that would be enforced. */
const lacksVerdict = ({ errored, blocking, shadow, wouldHave }: Firing) =>
  errored && (shadow ? wouldHave !== "observed" : blocking);

/** The verdict comes from the run's own firings, so an app that catches the stop still counts as blocking. */
export async function appTrial(
  { id: _, where: __, ...sent }: ReadCase,
  through: Through,
  timeoutMs: number,
): Promise<Trial> {
  let failure: unknown;
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((_, reject) => {
    timer = setTimeout(reject, timeoutMs, new Error(`the app didn't finish within ${timeoutMs} ms`));
  });
  const { firings } = await collectFirings(async () => {
    try {
      await Promise.race([
        sent.context ? withGuardrailContext(sent.context, () => through(sent)) : through(sent),
        late,
      ]);
    } catch (error) {
      failure = error ?? new Error("the app threw nothing");
    }
  });
  clearTimeout(timer);
  const stop = GuardrailBlockedError.find(failure);
  const steps = firings.map(stepOf);
  const trial = trialOf(steps);
  const deciding = decidingStep(steps);
  // A run goes on after a shadow rule's block, and a shadow rule runs after any block, so neither's errors undo one.
  if (deciding?.shadow) return trial;
  const errored = firings.find((firing) => lacksVerdict(firing) && !(firing.shadow && deciding));
  if (errored || stop?.errored)
    return { verdict: "missing", steps, why: `${errored?.name ?? stop?.guardrailName} could not run` };
  if (stop || trial.verdict === "blocked") return { ...trial, verdict: "blocked" };
  return failure ? { verdict: "missing", steps, why: messageOf(failure) } : trial;
}
