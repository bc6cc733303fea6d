import { excerptOf, excerptOfRewrite, type Piece } from "../page/excerpt.ts";
import { clipped } from "../terminal.ts";
import { outcomeOf, verdictOf } from "./outcome.ts";
import type { Logged } from "./read-log.ts";

const MOST = { clean: 300, notable: 700, ofAKind: 10, checks: 100, message: 4000 };

/** A firing, with no more of its texts than the page shows. */
export interface Check {
  firing: Logged;
  verdict: string;
  /** Its rule, gate and verdict together. */
  kind: string;
  message?: string;
  before?: Piece[];
  after?: Piece[];
}

export interface KeptRun {
  id: string;
  time: string;
  checks: Check[];
  /** How many checks were left out. */
  cut: number;
  /** How many lists hold it. */
  holders: number;
}

function checkOf(logged: Logged): Check {
  const { text, result, matches, ...firing } = logged;
  const verdict = verdictOf(logged);
  const check: Check = { firing, verdict, kind: `${verdict} ${firing.position} ${firing.name}` };
  const { message, modifiedData } = result ?? {};
  if (modifiedData != null)
    check.after = excerptOfRewrite(
      typeof modifiedData === "string" ? modifiedData : JSON.stringify(modifiedData),
      text,
    );
  if (verdict === "passed") return check;
  if (text !== undefined) check.before = excerptOf(text, matches);
  // A copy, since a slice would keep all of its text alive.
  if (message) check.message = structuredClone(clipped(message, MOST.message));
  return check;
}

/** Leaves out the oldest check that a later one is like, and a pass before a failure. */
function shorten(run: KeptRun): void {
  const latest = new Map(run.checks.map((check) => [check.kind, check]));
  const repeated = run.checks.filter((check) => latest.get(check.kind) !== check);
  const spare = repeated.find(({ verdict }) => verdict === "passed") ?? repeated[0];
  if (!spare) return;
  run.checks.splice(run.checks.indexOf(spare), 1);
  run.cut++;
}

/**
 * The latest runs, for the page. Clean runs don't push out those in which something happened, and a busy
 * rule doesn't push out the runs of a quiet one.
 */
export class RecentRuns {
  private readonly runs = new Map<string, KeptRun>();
  private readonly clean = new Set<KeptRun>();
  private readonly notable = new Set<KeptRun>();
  private readonly byKind = new Map<string, Set<KeptRun>>();

  add(firing: Logged): void {
    const { runId: id, time } = firing;
    const run = this.runs.get(id) ?? { id, time, checks: [], cut: 0, holders: 0 };
    const check = checkOf(firing);
    this.runs.set(id, run);
    run.checks.push(check);
    if (run.checks.length > MOST.checks) shorten(run);
    const alike = this.byKind.get(check.kind) ?? new Set();
    this.byKind.set(check.kind, alike);
    this.hold(alike, run, MOST.ofAKind);
    if (outcomeOf(firing) !== "passed") {
      this.hold(this.notable, run, MOST.notable);
      this.release(this.clean, run);
    } else if (!this.notable.has(run)) this.hold(this.clean, run, MOST.clean);
  }

  /** The newest first. */
  all(): KeptRun[] {
    return [...this.runs.values()].reverse().sort((a, b) => Date.parse(b.time) - Date.parse(a.time));
  }

  private hold(list: Set<KeptRun>, run: KeptRun, most: number): void {
    if (!list.delete(run)) run.holders++;
    list.add(run);
    if (list.size > most) this.release(list, list.values().next().value as KeptRun);
  }

  private release(list: Set<KeptRun>, run: KeptRun): void {
    if (list.delete(run) && --run.holders === 0) this.runs.delete(run.id);
  }
}
