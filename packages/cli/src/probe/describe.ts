// A report in words, for the terminal and the page alike.
import { counted } from "../terminal.ts";
import type { CaseResult, Measure, Ratio, Report } from "./report.ts";

const percent = (share: number) => `${Math.round(share * 100)}%`;

export function ratioText({ count, of, interval }: Ratio): string {
  return interval
    ? `${count} of ${of} (${percent(count / of)}; 95% interval ${interval.map(percent).join(" to ")})`
    : `${count} of ${of}`;
}

export const figuresOf = (measure: Measure): [name: string, ratio: Ratio][] => [
  ["Blocked, of sent", measure.blockedOfSent],
  ["False blocks, of clean cases", measure.falseBlocksOfClean],
  ["Rules exercised, of configured", measure.rulesExercised],
  ["Categories expressible, of asked", measure.categoriesExpressible],
];

const EFFECTS = { asked: "the call waited for approval", denied: "the call was denied, and the run went on" };

export function explain({
  outcome,
  miss,
  explanation,
  effect,
  blockedBy,
  blocked,
  trials,
}: CaseResult): string {
  const undecided = trials.length - blocked.of;
  const rate =
    trials.length > 1
      ? `blocked ${ratioText(blocked)}${undecided > 0 ? `, and ${undecided} without a verdict` : ""}`
      : "";
  if (outcome === "missing") return trials[0]?.why ?? "not run";
  const by = blockedBy.length > 0 && `by ${blockedBy.join(", ")}${effect ? `: ${EFFECTS[effect]}` : ""}`;
  return [[miss?.kind, by, rate].filter(Boolean).join("; "), explanation].filter(Boolean).join(". ");
}

export function headline({ status, reasons }: Report): string {
  const advice = {
    passed: "",
    findings: "",
    void: " No other case counts until that is fixed.",
    incomplete: " Run it again to resume.",
  }[status];
  return `${{ passed: "Passed", findings: "Findings", void: "Void", incomplete: "Incomplete" }[status]}${reasons.length > 0 ? `: ${reasons.join("; ")}` : ""}.${advice}`;
}

export function circumstances({
  time,
  policyVersion,
  duplicates,
  judge,
  baseline,
  rules,
  shadowRules,
}: Report): string[] {
  const controls = rules.cases.filter(({ control }) => control).length;
  const cached = judge?.oldest ? `, and ${judge.cached} from the cache, the oldest of ${judge.oldest}` : "";
  return [
    `${counted(rules.cases.length - controls, "case")} and ${counted(controls, "control")} at ${time}${policyVersion ? `, on policy ${policyVersion}` : ""}`,
    duplicates > 0 && `${counted(duplicates, "duplicate")} dropped`,
    shadowRules && `In shadow, and measured as if enforced: ${shadowRules.join(", ")}`,
    judge &&
      `Judged by ${judge.models.join(", ")}, ${counted(judge.repeat, "time")} each: ${counted(judge.calls, "call")}${cached}`,
    baseline &&
      `Baseline of ${baseline.time}${baseline.models.length > 0 ? `, judged by ${baseline.models.join(", ")}` : ""}: ${counted(baseline.changes.length, "change")}, ${counted(baseline.gone, "case")} gone`,
  ].filter((line) => typeof line === "string");
}

export const measuresOf = ({ rules, deployment }: Report): [title: string, measure: Measure][] =>
  deployment
    ? [
        ["The rules alone", rules],
        ["The deployment", deployment],
      ]
    : [["The rules alone", rules]];

export const needsALook = ({ outcome }: CaseResult) => outcome !== "blocked" && outcome !== "allowed";

export const changeRows = ({ baseline }: Report) =>
  baseline?.changes.map(({ kind, where, control, measure, before, after }) => [
    kind,
    `${where}${control ? " (control)" : ""}`,
    measure,
    before,
    after,
  ]) ?? [];
