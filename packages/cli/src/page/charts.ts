import { notPassedIn, type Summary } from "../events/tally.ts";
import { counted } from "../terminal.ts";
import { type Html, html } from "./html.ts";
import { percentOf, toneOf } from "./parts.ts";

type Counted = [outcome: string, count: number][];

const DAY_MS = 86_400_000;
const UNITS = { week: 7 * DAY_MS, day: DAY_MS, hour: 3_600_000, minute: 60_000, second: 1000 };
const MOST_TICKS = 4;
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

const failuresIn = (outcomes: Record<string, number>): Counted =>
  Object.entries(outcomes)
    .filter(([outcome]) => outcome !== "passed")
    .sort(([a], [b]) => a.localeCompare(b));

const wordsFor = (counts: Counted) => counts.map(([outcome, count]) => `${count} ${outcome}`).join(", ");

const stack = (counts: Counted, scale: number, side: "width" | "height") =>
  counts.map(
    ([outcome, count]) => html`<i class="${toneOf(outcome)}" style="${side}:${percentOf(count, scale)}"></i>`,
  );

/** A bar for each rule, of the checks that it didn't pass. A check is as long in one bar as in any other. */
export function ruleBars({ ranking, shadow }: Summary): Html {
  const scale = ranking.reduce((most, rule) => Math.max(most, notPassedIn(rule)), 0);
  const inShadow = new Set(shadow.map(({ rule }) => rule));
  const bars = ranking.map(({ rule, checks, outcomes }) => {
    const counts = failuresIn(outcomes);
    const words = counts.length > 0 ? `${wordsFor(counts)}, of ${checks}` : `${checks} passed`;
    return html`<span><bdi>${rule}</bdi> ${inShadow.has(rule) && html`<small>shadow</small>`}</span><span class="track">${stack(counts, scale, "width")}</span><span>${words}</span>`;
  });
  return html`<div class="bars counts">${bars}</div>
${scale > 0 && html`<p class="faint">The bars show checks that didn't pass. A full bar is ${scale}.</p>`}`;
}

/** A round number at or above the highest column, whose half is whole. */
function topOf(highest: number): number {
  const unit = 10 ** Math.max(0, Math.ceil(Math.log10(highest)) - 1);
  return unit * ([2, 4, 6, 8].find((times) => times * unit >= highest) ?? 10);
}

function tickAt(time: number, periodMs: number): string {
  const [date, clock = ""] = new Date(time).toISOString().split("T");
  if (periodMs >= DAY_MS) return `${date?.slice(-5)}\n${date?.slice(0, -6)}`;
  return `${clock.slice(0, periodMs < UNITS.minute ? 8 : 5)}\n${date?.slice(-5)}`;
}

/** Columns on an even time axis, so a period without a check is a gap. */
export function timeChart({ periods, periodMs }: Summary, { withPasses }: { withPasses: boolean }): Html {
  const countsAt = new Map(
    periods.map(({ start, outcomes }): [number, Counted] => [
      Date.parse(start),
      withPasses && outcomes.passed
        ? [...failuresIn(outcomes), ["passed", outcomes.passed]]
        : failuresIn(outcomes),
    ]),
  );
  const first = Math.min(...countsAt.keys());
  const length = (Math.max(...countsAt.keys()) - first) / periodMs + 1;
  const top = topOf(Math.max(...periods.map((period) => (withPasses ? period.checks : notPassedIn(period)))));
  const starts = Array.from({ length }, (_, index) => first + index * periodMs);
  const columns = starts.map((start) => {
    const counts = countsAt.get(start) ?? [];
    return html`<span class="column" title="${new Date(start).toISOString()}: ${wordsFor(counts) || "none"}">${stack(counts, top, "height")}</span>`;
  });
  // A label stands to the right of its tick, so the last stretch of the axis has no room for one.
  const ticks = starts.map(
    (start, index) =>
      index % Math.ceil(length / MOST_TICKS) === 0 &&
      index / length <= 0.8 &&
      html`<span style="left:${percentOf(index, length)}">${tickAt(start, periodMs)}</span>`,
  );
  const [unit, unitMs] = Object.entries(UNITS).find(([, ms]) => periodMs >= ms) as [string, number];
  return html`<figure class="chart"><div class="y-axis">${[top, top / 2, 0].map((count) => html`<span>${compact.format(count)}</span>`)}</div>
<div class="columns">${columns}</div><div class="x-axis">${ticks}</div></figure>
<p class="faint">Each column counts the checks of ${counted(periodMs / unitMs, unit)}. Times are in UTC.</p>`;
}
