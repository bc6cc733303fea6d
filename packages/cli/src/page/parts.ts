import type { Step } from "../probe/report.ts";
import { counted } from "../terminal.ts";
import { type Piece, piecesOf } from "./excerpt.ts";
import { type Html, html } from "./html.ts";

const TONES = {
  good: /^(?:passed|allowed|approved)$/,
  stop: /^(?:blocked|denied)$/,
  changed: /^rewritten$/,
  bad: /^(?:miss|false block|errored.*|void|findings)$/,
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

function pieceOf(piece: Piece): Html {
  if ("text" in piece) return piece.isMatch ? html`<mark>${piece.text}</mark>` : html`${piece.text}`;
  const matches =
    piece.matches > 0 && `, with ${piece.matches} more ${piece.matches === 1 ? "match" : "matches"}`;
  return html`<span class="cut">${counted(piece.cut, "character")} left out${matches}</span>`;
}

/** A whole text with its matches, or an excerpt. */
export function marked(text: string | Piece[], matches: Step["matches"] = []): Html {
  return html`<pre>\n${(typeof text === "string" ? piecesOf(text, matches) : text).map(pieceOf)}</pre>`;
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

function nextAfter(verdict: string): string | undefined {
  if (verdict.includes("would have")) return "The rule is in shadow, so the run went on.";
  return Object.hasOwn(NEXT, verdict) ? NEXT[verdict] : undefined;
}

export interface ShownStep extends Omit<Step, "text" | "after"> {
  text?: string | Piece[];
  after?: string | Piece[];
  note?: string;
}

export function stepsOf(steps: readonly ShownStep[]): Html {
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
      return html`<li>${tag(verdict)} <b>${rule}</b> <small>${facts}</small>${verdict !== "passed" && html`<p>${message}</p><p class="faint">${nextAfter(verdict)}</p>`}${texts}</li>`;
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
