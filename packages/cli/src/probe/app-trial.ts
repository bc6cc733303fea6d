import { collectFirings, type Firing, GuardrailBlockedError, withGuardrailContext } from "@fourgates/core";
import { messageOf } from "@fourgates/core/internal";
import type { Case, ReadCase } from "../cases/case.ts";
import type { Step, Trial } from "./report.ts";
import { trialOf, verdictFor } from "./steps.ts";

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
  const errored = firings.find((firing) => firing.errored && firing.blocking);
  if (errored || stop?.errored)
    return { verdict: "missing", steps, why: `${errored?.name ?? stop?.guardrailName} could not run` };
  const trial = trialOf(steps);
  if (stop || trial.verdict === "blocked") return { ...trial, verdict: "blocked" };
  return failure ? { verdict: "missing", steps, why: messageOf(failure) } : trial;
}
