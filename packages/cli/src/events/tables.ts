// The tables that the terminal and the page share, each as a head and rows.
import { counted } from "../terminal.ts";
import type { Counts, Summary } from "./tally.ts";

type Table = (string | number)[][];

/** Errored checks and degraded passes always have their columns. */
function sumsTable<Row extends Omit<Counts, "add">>(
  summary: Summary,
  rows: readonly Row[],
  head: string[],
  namesOf: (row: Row) => string[],
): Table {
  const others = Object.keys(summary.outcomes).filter((name) => !/^(?:errored|degraded)$/.test(name));
  const outcomes = [...new Set(["passed", "blocked", ...others, "errored", "degraded"])];
  const cellsOf = (row: Row) => [
    ...namesOf(row),
    row.checks,
    ...outcomes.map((name) => row.outcomes[name] ?? 0),
    ...[row.totalMs, row.totalMs / row.checks, row.slowestMs].map((ms) => ms.toFixed(2)),
  ];
  return [[...head, "checks", ...outcomes, "total ms", "mean ms", "slowest ms"], ...rows.map(cellsOf)];
}

export const rankingTable = (summary: Summary) =>
  sumsTable(summary, summary.ranking, ["rule"], ({ rule }) => [rule]);

export const gatesTable = (summary: Summary) =>
  sumsTable(summary, summary.gates, ["gate"], ({ gate }) => [gate]);

export function rulesAtGatesTable(summary: Summary): Table {
  const ranks = new Map(summary.ranking.map(({ rule }, rank) => [rule, rank]));
  const rows = summary.rules.toSorted((a, b) => Number(ranks.get(a.rule)) - Number(ranks.get(b.rule)));
  return sumsTable(summary, rows, ["rule", "gate"], ({ rule, gate }) => [rule, gate]);
}

/** A share that isn't nothing, or isn't all, never reads as if it were. */
function withShare(count: number, of: number): string {
  if (count === 0) return "0";
  const share = ((100 * count) / of).toFixed(1);
  if (share === "0.0") return `${count} (<0.1%)`;
  return `${count} (${share === "100.0" && count < of ? ">99.9" : share}%)`;
}

export function shadowTable({ shadow }: Summary): Table {
  const effects = [...new Set(["blocked", ...shadow.flatMap(({ wouldHave }) => Object.keys(wouldHave))])];
  const shown = effects.filter((effect) => effect !== "passed");
  const rows = shadow.map(({ rule, checks, wouldHave }) => [
    rule,
    checks,
    ...shown.map((effect) => withShare(wouldHave[effect] ?? 0, checks)),
  ]);
  return rows.length > 0 ? [["rule", "checks", ...shown], ...rows] : [];
}

export const shadowNotes = ({ shadow }: Summary) =>
  shadow
    .filter(({ errored }) => errored > 0)
    .map(
      ({ rule, errored }) =>
        `${rule} couldn't run in ${counted(errored, "check")}. The table counts what that would have led to.`,
    );

export const headlineOf = ({ checks, from, to }: Summary, filter: string | undefined) =>
  `${counted(checks, "check")}${filter ? ` with ${filter}` : ""}${checks > 0 ? `, from ${from} to ${to}` : ""}`;
