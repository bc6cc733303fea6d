import type { z } from "zod";
import { CannotCheck } from "../cannot-check.ts";
import type { NativeRe2 } from "../detect/pattern/pattern.ts";
import type { Span } from "../detect/span.ts";
import type { Watcher } from "../detect/watcher.ts";
import type { Limits } from "../payload/limits.ts";
import type { Payload } from "../payload/payload.ts";
import type { GuardrailContext, Rule, RuleCall } from "../rules/rule.ts";
import { describeIssues } from "../rules/strict.ts";

export interface Verdict {
  passed: boolean;
  /** For local results only: it may quote the payload. */
  message?: string;
  /** The part of the message that is known to hold no judged text. */
  summary?: string;
  score?: number;
  metadata?: Record<string, unknown>;
  /** What a mask replaces, as offsets in `payload.flat`. */
  spans?(): Span[];
}

/** What a run tells its checks. */
export interface Surroundings {
  readonly context: GuardrailContext;
  readonly limits: Limits;
  readonly re2?: NativeRe2;
}

export type CheckCall = Surroundings & Pick<RuleCall, "position" | "tool" | "signal">;

/** A rule, ready to run. Anything that it throws makes the rule errored. */
export interface Check {
  judge(payload: Payload, call: CheckCall): Verdict | Promise<Verdict>;
  /** A scanner finds spans, so it can mask, and it reads all supplied history. */
  scans?: boolean;
  /** The rule requires something, so of a model's replies it judges only the final answer. */
  requires?: boolean;
  /** Lets a stream flow. Without it a reply is held until it is whole. */
  stream?: {
    watch(surroundings: Surroundings): Watcher;
    /** The verdict on a stream in which these kinds were found; a pass if there are none. */
    report(found: readonly string[]): Verdict;
  };
}

export interface RuleTypeDefinition {
  configKeys: readonly string[];
  /** The metadata keys that may go into a span. */
  detailKeys?: readonly string[];
  compile(rule: Rule): Check;
}

export function readConfig<T>(schema: z.ZodType<T>, rule: Rule): T {
  const parsed = schema.safeParse(rule.config);
  if (!parsed.success) throw new CannotCheck(describeIssues(parsed.error, ["config"]));
  return parsed.data;
}
