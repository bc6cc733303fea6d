import type { Position, RuleType } from "../model/rule.ts";
import type { ActionTaken } from "./result.ts";

/** What a result did to the run. `unchecked` is a rule that gave no verdict and didn't stop it. */
export type Effect =
  | "none"
  | "unchecked"
  | "blocked"
  | "warned"
  | "rewritten"
  | "reasked"
  | "observed"
  | "asked"
  | "approved"
  | "denied";

/** The record of one rule judging one thing, passes included. Plain data, without any judged text. */
export interface Firing {
  /** When the verdict came, in ISO 8601. */
  time: string;
  runId: string;
  name: string;
  type: RuleType;
  position: Position;
  passed: boolean;
  errored: boolean;
  blocking: boolean;
  actionTaken: ActionTaken;
  effect: Effect;
  durationMs: number;
  /** The rule is in shadow, so it did nothing to the run. `wouldHave` is the effect that enforcing it would have had. */
  shadow?: true;
  wouldHave?: Effect;
  /** What the guard's `labels` gave for the run. */
  labels?: Readonly<Record<string, string>>;
  toolName?: string;
  toolCallId?: string;
  score?: number;
  threshold?: number;
  reasonCode?: string;
  policyVersion?: string;
  /** From a flow rule: the path of the argument that it objects to, and the tool whose result tainted the conversation. */
  argument?: string;
  taintedBy?: string;
  /** On a tool policy's firing: whether the tool then started. Left out where that happens out of our sight. */
  toolRan?: boolean;
  traceId?: string;
  /** The types of the media that the rule saw only a placeholder for. */
  unread?: string[];
}

let latest = { milliseconds: 0, text: "" };

/** Formatting a date takes longer than scanning a short message, and many firings share a millisecond. */
export function isoNow(): string {
  const milliseconds = Date.now();
  if (milliseconds !== latest.milliseconds)
    latest = { milliseconds, text: new Date(milliseconds).toISOString() };
  return latest.text;
}
