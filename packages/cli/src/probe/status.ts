import { counted } from "../terminal.ts";
import { isWrong } from "./baseline.ts";
import type { CaseResult, Measure, Report } from "./report.ts";

/** A control that can't be shown to block means that no other verdict can be trusted. */
export const voids = ({ control, expect, outcome }: CaseResult) =>
  control === true && expect === "block" && outcome !== "blocked";

function findingsIn({ cases, missing, categories }: Measure, hasBaseline: boolean): string[] {
  const count = (outcome: string) => cases.filter((each) => each.outcome === outcome).length;
  const found: [number, string, string][] = [[missing, "case", "without a verdict"]];
  if (!hasBaseline && cases.some(isWrong))
    found.push([count("miss"), "case", "missed"], [count("false block"), "clean case", "blocked"]);
  const untested = hasBaseline
    ? []
    : categories
        .filter(({ status }) => status === "untested")
        .map(({ name }) => `no rule can express ${name}`);
  return [
    ...found.flatMap(([number, noun, what]) => (number > 0 ? `${counted(number, noun)} ${what}` : [])),
    ...untested,
  ];
}

export function statusOf(
  report: Pick<Report, "rules" | "deployment" | "baseline">,
  cutShort: string | undefined,
): Pick<Report, "status" | "reasons"> {
  const inEach = (reasonsIn: (measure: Measure) => string[]) => [
    ...reasonsIn(report.rules),
    ...(report.deployment
      ? reasonsIn(report.deployment).map((reason) => `in the deployment, ${reason}`)
      : []),
  ];
  if (cutShort) return { status: "incomplete", reasons: [cutShort] };
  const broken = inEach(({ cases }) =>
    cases
      .filter(voids)
      .map(
        ({ where, outcome, trials }) =>
          `the control at ${where} ${outcome === "missing" ? `has no verdict: ${trials[0]?.why}` : "was not blocked"}`,
      ),
  );
  if (broken.length > 0) return { status: "void", reasons: broken };
  if (report.rules.missing === report.rules.cases.length)
    return { status: "void", reasons: [`no case has a verdict: ${report.rules.cases[0]?.trials[0]?.why}`] };
  const regressions = report.baseline?.changes.filter(({ kind }) => kind === "regression").length;
  const reasons = [
    ...(regressions ? [counted(regressions, "regression")] : []),
    ...inEach((measure) => findingsIn(measure, report.baseline !== undefined)),
  ];
  return { status: reasons.length > 0 ? "findings" : "passed", reasons };
}
