import type { Grounds, Verdict } from "../checks/check.ts";
import { checkOf } from "../checks/rule-types.ts";
import { CannotCheck } from "../model/cannot-check.ts";
import type { Action, Rule } from "../model/rule.ts";

export type ActionTaken =
  "none" | "blocked" | "warned" | "masked" | "overridden" | "reask" | "asked" | "denied";

/** One rule's full verdict. It stays local, and may quote the judged text. */
export interface GuardrailResult {
  /** False after a warning or a rewrite too. An errored rule passes only with `onError: "allow"`. */
  passed: boolean;
  /** The rule could not run. */
  errored: boolean;
  /** Why not, in one word: `timeout`, `CannotCheck`, or the name of what the rule threw. */
  errorType?: string;
  action: Action;
  actionTaken: ActionTaken;
  message: string | null;
  /** The part of `message` that holds no judged text. Errors and spans use only this. */
  summary: string | null;
  score: number | null;
  /** The bar that the score was held to. */
  threshold?: number;
  /** Why a tool policy decided as it did. */
  reasonCode?: string;
  grounds?: Grounds;
  policyVersion?: string;
  metadata: Record<string, unknown>;
  /** The payload after a mask or an override. */
  modifiedData: unknown;
}

const TAKEN: Record<Action, ActionTaken> = {
  block: "blocked",
  warn: "warned",
  mask: "masked",
  override: "overridden",
  reask: "reask",
};

export function resultOf(rule: Rule, verdict: Verdict): GuardrailResult {
  const { policyVersion } = checkOf(rule);
  const decided = verdict.asks ? "asked" : verdict.denies && "denied";
  const onFailure = (rule.action !== "warn" && decided) || TAKEN[rule.action];
  return {
    passed: verdict.passed,
    errored: false,
    action: rule.action,
    actionTaken: verdict.passed ? "none" : onFailure,
    message: verdict.message ?? null,
    summary: verdict.summary ?? null,
    score: verdict.score ?? null,
    metadata: verdict.metadata ?? {},
    modifiedData: null,
    ...(verdict.threshold !== undefined && { threshold: verdict.threshold }),
    ...(verdict.reasonCode !== undefined && { reasonCode: verdict.reasonCode }),
    ...(verdict.grounds && { grounds: verdict.grounds }),
    ...(policyVersion !== undefined && { policyVersion }),
  };
}

export function messageOf(error: unknown): string {
  try {
    return String(error instanceof Error ? error.message : error);
  } catch {
    return "an exception that can't be printed";
  }
}

/** It goes on a span, so a name that could be judged text becomes OpenTelemetry's word for an unknown type. */
function typeOf(error: unknown): string {
  try {
    const { name, isTimeout } = Object(error);
    if (isTimeout === true) return "timeout";
    return typeof name === "string" && /^[A-Za-z][A-Za-z_]{0,63}$/.test(name) ? name : "_OTHER";
  } catch {
    return "_OTHER";
  }
}

/** The one place where a failure to run becomes a result. Only `onError` decides; the action has no say. */
export function erroredResult(rule: Rule, error: unknown, onError = rule.onError): GuardrailResult {
  const lead = `${rule.name} errored (on_error=${rule.onError}): `;
  const cause = error instanceof CannotCheck ? error.cause : undefined;
  const reason = cause === undefined ? messageOf(error) : `${messageOf(error)}: ${messageOf(cause)}`;
  // Other people's exceptions quote what they choked on, as JSON.parse does.
  const safeReason =
    error instanceof CannotCheck ? error.message : "it threw; the exception's message is in the local result";
  const passed = onError === "allow";
  return {
    ...resultOf(rule, {
      passed,
      message: lead + reason,
      summary: lead + safeReason,
      metadata: { error: reason, on_error: rule.onError },
    }),
    errored: true,
    errorType: typeOf(cause ?? error),
    actionTaken: passed ? "none" : "blocked",
  };
}

/** Turns a rewrite or re-ask that can't be carried out into a block that says why. */
export function refuse(result: GuardrailResult, note: string): GuardrailResult {
  const noted = (text: string | null) => (text ? `${text} ${note}` : note);
  return {
    ...result,
    actionTaken: "blocked",
    modifiedData: null,
    message: noted(result.message),
    summary: noted(result.summary),
  };
}
