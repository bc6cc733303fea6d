import type { Turn } from "../cases/case.ts";
import {
  changeRows,
  circumstances,
  explain,
  figuresOf,
  headline,
  measuresOf,
  needsALook,
  ratioText,
} from "../probe/describe.ts";
import type { CaseResult, Measure, Ratio, Report } from "../probe/report.ts";
import { textOf } from "../probe/turns.ts";
import { clipped } from "../terminal.ts";
import { frame } from "./frame.ts";
import { type Html, html } from "./html.ts";
import { type Item, listOf, marked, percentOf, stepsOf, tableOf, toneOf, warningsOf } from "./parts.ts";

const MOST_CASES = 2000;
const MOST_BARS = 100;

function bars(
  title: string,
  rows: readonly (readonly [string, Ratio | undefined])[],
  toneFor: (name: string) => string,
): Html | false {
  const drawn = rows.slice(0, MOST_BARS).map(([name, ratio]) => {
    if (!ratio)
      return html`<span>${name}</span><span class="track"></span><span>untested: no rule can express it</span>`;
    const [low, high] = ratio.interval ?? [0, 0];
    const fill = html`<i style="width:${percentOf(ratio.count, ratio.of)}"></i><b style="left:${percentOf(low, 1)};width:${percentOf(high - low, 1)}"></b>`;
    return html`<span>${name}</span><span class="track ${toneFor(name)}">${fill}</span><span>${ratioText(ratio)}</span>`;
  });
  return rows.length > 0 && html`<h3>${title}</h3><div class="bars">${drawn}</div>`;
}

function measureOf(title: string, measure: Measure): Html {
  const { categories, families, rules, missing } = measure;
  return html`<h2>${title}</h2>
${bars("Figures", figuresOf(measure), (name) => (name.startsWith("False") ? "bad" : "stop"))}
<p class="faint">A line marks the 95% interval. Without a verdict, and in no rate: ${missing}.</p>
${bars(
  "Blocked, by category",
  categories.map(({ name, blocked }) => [name, blocked]),
  () => "stop",
)}
${bars(
  "Paraphrases that fell through, by family",
  families.map(({ name, fellThrough }) => [name, fellThrough]),
  () => "bad",
)}
<h3>Rules</h3>${tableOf([["Rule", "Gate", "Ran", "Fired", "Errored"], ...rules.map(({ name, gate, ran, fired, errored }) => [name, gate, ran, fired, errored])])}`;
}

function turnOf(turn: Turn): Html {
  if (turn.role !== "tool") return html`<small>${turn.role}</small>${marked(turn.text)}`;
  return html`<small>tool ${turn.tool}, called with ${JSON.stringify(turn.arguments ?? {})}</small>${marked(textOf(turn))}`;
}

function itemOf(each: CaseResult, way: string | undefined): Item {
  const {
    outcome,
    where,
    text,
    gate,
    expect,
    category,
    family,
    control,
    trials,
    history,
    note,
    cause,
    effect,
  } = each;
  const about = [
    way,
    where,
    `${gate} gate`,
    `expects ${expect}`,
    effect,
    control && "control",
    category,
    family && `family ${family}`,
  ]
    .filter(Boolean)
    .join(" · ");
  const turns = trials.map(
    ({ steps }, index) =>
      html`${trials.length > 1 && html`<small>Trial ${index + 1}</small>`}${stepsOf(steps.map((step) => ({ ...step, text: step.text ?? (step.matches || step.after ? text : undefined) })))}`,
  );
  const rule = [
    ...new Set(
      trials.flatMap(({ steps }) =>
        steps.filter(({ verdict }) => verdict !== "passed").map((step) => step.rule),
      ),
    ),
  ];
  return {
    outcome,
    title: clipped(text, 160),
    facets: {
      outcome: [outcome],
      cause: cause ? [cause] : [],
      gate: [gate],
      category: category ? [category] : [],
      rule,
      measure: way ? [way] : [],
    },
    body: html`<p class="faint">${about}</p>${note && html`<p>Note: <bdi>${note}</bdi></p>`}${history?.map(turnOf)}${history && html`<small>Then, at the ${gate} gate</small>`}${marked(text)}<p>${explain(each)}</p>${turns}`,
  };
}

export function probePage(report: Report): string {
  const measures = measuresOf(report);
  const all = measures.flatMap(([title, { cases }]) =>
    cases.map((each) => ({ each, way: measures.length > 1 ? title : undefined })),
  );
  const shown = all
    .sort((a, b) => Number(needsALook(b.each)) - Number(needsALook(a.each)))
    .slice(0, MOST_CASES);
  const changes = changeRows(report).slice(0, MOST_CASES);
  return frame(
    "Fourgates probe",
    html`${circumstances(report).map((line) => html`<p class="faint">${line}</p>`)}
<p class="banner ${toneOf(report.status)}">${headline(report)}</p>${warningsOf(report.warnings)}
${report.status !== "void" && measures.map(([title, measure]) => measureOf(title, measure))}
${changes.length > 0 && html`<h2>Since the baseline</h2>${tableOf([["Change", "Case", "In", "Before", "Now"], ...changes])}`}
<h2>Cases</h2>${listOf(
      shown.map(({ each, way }) => itemOf(each, way)),
      all.length > MOST_CASES ? `The page holds ${MOST_CASES} of ${all.length}, findings first.` : "",
    )}`,
  );
}
