import { checkOf } from "../checks/rule-types.ts";
import type { Limits } from "../payload/limits.ts";
import { type Content, Payload } from "../payload/payload.ts";
import { enforces, type Rule } from "../rules/rule.ts";
import { coversTool } from "../rules/tool-scope.ts";
import type { GuardrailResult } from "./result.ts";

/** Where a message stands in the list that the caller supplied. */
export interface MessagePlace {
  messageIndex: number;
  messageId?: string;
  /** How many user messages follow it. A browser can find it by this, whatever became of the indexes. */
  turnsAgo: number;
}

/** One thing before a gate. */
export interface Subject extends Content {
  /**
   * Narrows the rules that read it. `interim` is a model's text other than its final answer, `past` is
   * from an earlier turn, `system` is the app's own instructions, and `usage` stands for a reply's cost.
   */
  standing?: "interim" | "past" | "system" | "usage";
  toolName?: string;
  toolCallId?: string;
  place?: MessagePlace;
  /** Results that are settled already, as those of the rules that watched a stream. */
  known?: ReadonlyMap<Rule, GuardrailResult>;
  /** For a call: what an `ask` means. Unless this is set there is nobody to ask, and it stops the run. */
  asking?: "possible" | "approved" | "denied";
  /** Narrows an approval to the asks that were answered. */
  approves?(rule: Rule, result: GuardrailResult): boolean;
  /** For a call: whether its tool starts, or undefined if nobody will say. */
  fate?: Promise<boolean | undefined>;
  /** Whether the caller can put this rewritten value back. Any, by default. */
  accepts?(value: unknown): boolean;
  /** Set when the first rule reads it. */
  payload?: Payload;
}

export function payloadOf(subject: Subject, limits: Limits): Payload {
  subject.payload ??= new Payload(subject, limits);
  return subject.payload;
}

/** Whether a rule of the subject's gate judges it. */
export function reads(rule: Rule, { standing, toolName, toolAlias }: Subject): boolean {
  if (!coversTool(rule, toolName, toolAlias)) return false;
  if (standing === undefined) return true;
  if (standing === "system") return rule.system === true;
  const check = checkOf(rule);
  if (standing === "usage" || check.reads === "usage") return standing === "usage" && check.reads === "usage";
  if (check.policyVersion !== undefined) return false;
  if (rule.position === "output" && check.requires) return false;
  return standing === "interim" || rule.history === "all" || (check.scans === true && enforces(rule));
}
