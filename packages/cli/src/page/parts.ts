import type { Step } from "../probe/report.ts";
import { type Html, html } from "./html.ts";

const TONES = {
  good: /^(?:passed|allowed|approved)$/,
  stop: /^(?:blocked|rewritten|denied)$/,
  bad: /^(?:miss|false block|errored|void|findings)$/,
};

export const toneOf = (outcome: string) =>
  Object.entries(TONES).find(([, outcomes]) => outcomes.test(outcome))?.[0] ?? "odd";

export const tag = (outcome: string) => html`<span class="tag ${toneOf(outcome)}">${outcome}</span>`;

export const warningsOf = (warnings: readonly string[]) =>
  warnings.map((warning) => html`<p class="banner odd">${warning}</p>`);

export function tableOf([head = [], ...rows]: readonly (readonly (string | number)[])[]): Html {
  const body = rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  return html`<div class="scroll"><table><tr>${head.map((cell) => html`<th>${cell}</th>`)}</tr>${body}</table></div>`;
}

export const percentOf = (count: number, of: number) => `${(of > 0 ? (100 * count) / of : 0).toFixed(2)}%`;

export function marked(text: string, matches: Step["matches"] = []): Html {
  let from = 0;
  const pieces = matches
    .toSorted(([a], [b]) => a - b)
    .map(([start, end]) => {
      const before = text.slice(from, Math.max(from, start));
      const match = text.slice(Math.max(from, start), Math.max(from, end));
      from = Math.max(from, end);
      return html`${before}${match && html`<mark>${match}</mark>`}`;
    });
  return html`<pre>\n${pieces}${text.slice(from)}</pre>`;
}

const NEXT: Record<string, string> = {
  blocked: "The run was stopped.",
  warned: "The run went on.",
  observed: "The run went on.",
  rewritten: "The run went on with the new text.",
  reasked: "The model was asked again.",
  degraded: "The text went on unchecked.",
  asked: "The call waited for approval.",
  denied: "The call didn't run.",
  errored: "The rule gave no verdict.",
};

export function stepsOf(steps: readonly (Step & { text?: string; note?: string })[]): Html {
  const items = steps.map(
    ({ rule, gate, verdict, score, threshold, message, text, matches, after, note }) => {
      const facts = [
        gate,
        note,
        score !== undefined && `score ${score}${threshold === undefined ? "" : ` against ${threshold}`}`,
      ]
        .filter(Boolean)
        .join(", ");
      const trigger = verdict !== "passed" && text !== undefined && marked(text, matches);
      const texts =
        after === undefined
          ? trigger
          : html`<small>Before</small>${trigger}<small>After</small>${marked(after)}`;
      return html`<li>${tag(verdict)} <b>${rule}</b> <small>${facts}</small>${verdict !== "passed" && html`<p>${message}</p><p class="faint">${Object.hasOwn(NEXT, verdict) && NEXT[verdict]}</p>`}${texts}</li>`;
    },
  );
  return steps.length > 0 ? html`<ol>${items}</ol>` : html`<p>No rule ran.</p>`;
}

export interface Item {
  outcome: string;
  title: string;
  /** What it can be filtered by. */
  facets: Record<string, string[]>;
  body: Html;
}

export function listOf(items: readonly Item[], note: string): Html {
  const choices = Object.keys(items[0]?.facets ?? {}).flatMap((name) => {
    const values = [...new Set(items.flatMap(({ facets }) => facets[name] ?? []))].sort();
    const options = values.map((value) => html`<option value="${value}">${value}</option>`);
    return values.length > 0
      ? html`<label>${name} <select name="${name}"><option value="">any</option>${options}</select></label>`
      : [];
  });
  const details = items.map(
    ({ outcome, title, facets, body }) =>
      html`<details data-facets="${JSON.stringify(facets)}"><summary>${tag(outcome)} <bdi>${title}</bdi></summary>${body}</details>`,
  );
  return html`<form><label>Search <input type="search"></label>${choices}</form>
<p class="faint"><span id="shown">${items.length}</span> shown. ${note}</p>${details}`;
}
