import { labelsIn } from "../events/outcome.ts";
import type { Check, KeptRun } from "../events/recent-runs.ts";
import { headlineOf, rulesAtGatesTable, shadowNotes, shadowTable } from "../events/tables.ts";
import { notPassedIn, type Summary } from "../events/tally.ts";
import { counted } from "../terminal.ts";
import { ruleBars, timeChart } from "./charts.ts";
import { frame } from "./frame.ts";
import { html } from "./html.ts";
import { type Item, listOf, type ShownStep, stepsOf, tableOf, tag, warningsOf } from "./parts.ts";

const isNotable = ({ verdict }: Check) => verdict !== "passed";

function stepOf(check: Check): ShownStep {
  const { firing, verdict, message, before, after } = check;
  const { name, position, line, toolName, reasonCode, toolRan, durationMs, score, threshold } = firing;
  const note = [
    isNotable(check) && `line ${line} of the log`,
    firing.shadow && "shadow",
    toolName,
    reasonCode,
    toolRan !== undefined && (toolRan ? "the tool ran" : "the tool didn't run"),
    firing.policyVersion && `policy ${firing.policyVersion}`,
    `${durationMs.toFixed(2)} ms`,
  ]
    .filter(Boolean)
    .join(", ");
  return { rule: name, gate: position, verdict, note, score, threshold, text: before, message, after };
}

/** A run is listed under the rules that it didn't pass. A rule that passed everything lists the runs that it checked. */
function itemOf({ id, time, checks, cut }: KeptRun, alwaysPassed: ReadonlySet<string>): Item {
  const notable = checks.filter(isNotable);
  const main = notable.findLast(({ firing }) => !firing.shadow) ?? notable.at(-1);
  const labels = [...new Set(checks.flatMap(({ firing }) => labelsIn(firing)))];
  const about = main
    ? `${main.firing.name} at ${main.firing.position}`
    : counted(checks.length + cut, "check");
  return {
    outcome: main?.verdict ?? "passed",
    title: `${time} · ${about}`,
    facets: {
      outcome: main ? notable.map(({ verdict }) => verdict) : ["passed"],
      gate: notable.map(({ firing }) => firing.position),
      rule: checks.flatMap((check) =>
        isNotable(check) || alwaysPassed.has(check.firing.name) ? check.firing.name : [],
      ),
      label: labels,
    },
    body: html`<p class="faint">${[`Run ${id}`, ...labels].join(" · ")}</p>
${cut > 0 && html`<p><span class="cut">${counted(cut, "earlier check")} left out</span></p>`}${stepsOf(checks.map(stepOf))}`,
  };
}

function cutsIn(summary: Summary, runs: readonly KeptRun[]): string {
  const held = runs.flatMap(({ checks }) => checks);
  if (held.length === summary.checks) return "";
  return `The list holds ${held.length} of ${summary.checks} checks, and ${held.filter(isNotable).length} of the ${notPassedIn(summary)} that didn't pass: the latest runs, and the latest for each rule. A run that overlapped hundreds of others may lack its first checks. To see others, make the page with --rule, --label or --until.`;
}

export function eventsPage(
  summary: Summary,
  runs: readonly KeptRun[],
  { warnings, filter }: { warnings: readonly string[]; filter: string | undefined },
): string {
  const { checks, outcomes, ranking, shadow } = summary;
  const alwaysPassed = new Set(ranking.flatMap((row) => (notPassedIn(row) === 0 ? row.rule : [])));
  const sums = html`<p>${Object.entries(outcomes).map(([outcome, count]) => html`${tag(outcome)}&nbsp;${count} &nbsp; `)}</p>
<h2>Rules, most blocks first</h2>${ruleBars(summary)}
${
  shadow.length > 0 &&
  html`<h2>What shadow rules would have done</h2><div class="sums">${tableOf(shadowTable(summary))}</div>${shadowNotes(summary).map((note) => html`<p class="faint">${note}</p>`)}`
}
${checks > 0 && html`<h2>Checks over time</h2>${timeChart(summary, { withPasses: true })}`}
${notPassedIn(summary) > 0 && outcomes.passed && html`<h3>Those that didn't pass</h3>${timeChart(summary, { withPasses: false })}`}
<h2>By rule and gate</h2><div class="sums">${tableOf(rulesAtGatesTable(summary))}</div>`;
  return frame(
    "Fourgates events",
    html`<p class="faint">${headlineOf(summary, filter)}</p>${warningsOf(warnings)}${checks > 0 && sums}
<h2>Runs</h2>${filter && html`<p class="faint">Each run shows only its checks with ${filter}.</p>`}${listOf(
      runs.map((run) => itemOf(run, alwaysPassed)),
      cutsIn(summary, runs),
    )}`,
  );
}
