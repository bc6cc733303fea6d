import { checkOf } from "../checks/rule-types.ts";
import { type Match, type Rule, wouldEnforce } from "../model/rule.ts";
import { coversTool } from "../model/tool-scope.ts";
import type { Limits } from "../payload/limits.ts";
import { type Content, Payload } from "../payload/payload.ts";
import type { Eventual } from "./eventual.ts";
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
  kind?: "interim" | "past" | "system" | "usage";
  toolName?: string;
  /** The name may be the very text that a rule blocks, so firings leave it out. */
  hidesToolName?: boolean;
  toolCallId?: string;
  place?: MessagePlace;
  /** Results that are settled already, as those of the rules that watched a stream, or that the caller gets itself. */
  known?: { get(rule: Rule): GuardrailResult | Promise<GuardrailResult> | undefined };
  /** For a reply: what a rule's `find` has masked in it while it streamed. */
  foundEarlier?(rule: Rule): readonly Match[] | undefined;
  /** For a call: what an `ask` means. Unless this is set there is nobody to ask, and it stops the run. */
  asking?: "possible" | "approved" | "denied";
  /** Narrows an approval to the asks that were answered. */
  approves?(rule: Rule, result: GuardrailResult): boolean;
  /** For a call: whether its tool starts, or undefined if nobody will say. */
  toolStart?: Promise<boolean | undefined>;
  /** For a call: why a policy's `deny` must be a stop, if it must. Unless this is set, nobody can tell the model. */
  whyNotDeny?(rule: Rule): string | undefined;
  /** Puts a rewritten value back where this one came from, and updates the subject. False if that wouldn't be faithful. */
  write?(value: unknown): Eventual<boolean>;
  /** For a shadow rule: gives its copy a `write` that answers as this one would, and changes only the copy. */
  detach?(copy: Subject): void;
  /** For a past message: puts a notice in its place. */
  withhold?(): void;
  /** It is a notice of ours, which no rule reads. */
  isNotice?: boolean;
  /** For a past message: rules that read it although they read only new ones by default. */
  isAlsoReadBy?(rule: Rule): boolean;
  /** Set when the first rule reads it. */
  payload?: Payload;
}

export function payloadOf(subject: Subject, limits: Limits): Payload {
  subject.payload ??= new Payload(subject, limits);
  return subject.payload;
}

/** Makes a subject stand for other content. */
export function refill(subject: Subject, { value, parts, spellings, unread }: Content): true {
  Object.assign(subject, { value, parts, spellings, unread, payload: undefined });
  return true;
}

/** Whether a rule of the subject's gate judges it. */
export function reads(rule: Rule, subject: Subject): boolean {
  const { kind, toolName, toolAlias } = subject;
  if (subject.isNotice || !coversTool(rule, toolName, toolAlias)) return false;
  if (kind === undefined) return true;
  if (kind === "system") return rule.system === true;
  const check = checkOf(rule);
  if (kind === "usage" || check.reads === "usage") return kind === "usage" && check.reads === "usage";
  if (check.policyVersion !== undefined) return false;
  if (rule.position === "output" && check.requires) return false;
  if (kind === "interim" || rule.history === "all") return true;
  return wouldEnforce(rule) && (check.scans === true || subject.isAlsoReadBy?.(rule) === true);
}
