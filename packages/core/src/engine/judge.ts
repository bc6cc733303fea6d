import type { CheckCall, Surroundings, Verdict } from "../checks/check.ts";
import { checkOf } from "../checks/rule-types.ts";
import { CannotCheck } from "../model/cannot-check.ts";
import type { Rule } from "../model/rule.ts";
import type { Payload } from "../payload/payload.ts";
import { noteMatches } from "./matches.ts";
import { erroredResult, type GuardrailResult, messageOf, refuse, resultOf } from "./result.ts";
import { mask, override } from "./rewrite.ts";
import { payloadOf, type Subject } from "./subject.ts";

export interface Conditions extends Surroundings {
  readonly media: "allow" | "block";
}

/** Most checks are synchronous and never look at their signal, so it is made on demand. */
class Call implements CheckCall {
  readonly context;
  readonly limits;
  readonly re2;
  readonly judge;
  readonly hide;
  readonly facts;
  readonly position;
  readonly shadow;
  readonly tool;
  readonly foundEarlier;
  private controller: AbortController | undefined;

  constructor(rule: Rule, subject: Subject, conditions: Conditions) {
    this.context = conditions.context;
    this.limits = conditions.limits;
    this.re2 = conditions.re2;
    this.judge = conditions.judge;
    this.hide = conditions.hide;
    this.facts = conditions.facts;
    this.position = rule.position;
    this.shadow = rule.shadow;
    this.tool = subject.toolName;
    this.foundEarlier = subject.foundEarlier?.(rule);
  }

  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    return this.controller.signal;
  }

  abort(reason: unknown): void {
    this.controller ??= new AbortController();
    this.controller.abort(reason);
  }
}

function withinLimits(verdict: Promise<Verdict>, call: Call, run: AbortSignal | undefined): Promise<Verdict> {
  const { timeoutMs } = call.limits;
  return new Promise((resolve, reject) => {
    const finish = () => {
      clearTimeout(timer);
      run?.removeEventListener("abort", cutShort);
    };
    const giveUp = (why: string, isTimeout?: true) => {
      const error = Object.assign(new CannotCheck(why), { isTimeout });
      finish();
      reject(error);
      call.abort(error);
    };
    const cutShort = () => giveUp("its run ended before it had a verdict");
    const timer = setTimeout(
      giveUp,
      timeoutMs,
      `it gave no verdict within ${timeoutMs} ms (limits.timeoutMs)`,
      true,
    );
    verdict.finally(finish).then(resolve, reject);
    if (run?.aborted) cutShort();
    else run?.addEventListener("abort", cutShort);
  });
}

function act(rule: Rule, payload: Payload, verdict: Verdict, call: Call): GuardrailResult {
  const result = resultOf(rule, verdict);
  if (!verdict.passed && verdict.spans) noteMatches(result, payload, verdict.spans);
  if (result.actionTaken !== "masked" && result.actionTaken !== "overridden") return result;
  try {
    // A check that has spans is synchronous, unless it vouches for them with `hasAllSpans`.
    const recheck = (masked: Payload) => checkOf(rule).judge(masked, call) as Verdict;
    const rewrite =
      rule.action === "mask" ? mask(rule, payload, verdict, recheck) : override(rule, payload, verdict);
    return "value" in rewrite
      ? { ...result, modifiedData: rewrite.value }
      : refuse(result, `[${rewrite.refusal}]`);
  } catch (error) {
    // The rule did run and did fail, so `onError: "allow"` has no say here.
    const errored = erroredResult(rule, error, "block");
    const metadata = { ...result.metadata, action_error: messageOf(error), verdict_before_action: false };
    return { ...errored, metadata };
  }
}

/** Runs one rule on one subject, and works out its action. Never throws. `run` cuts a slow check short. */
export function judge(
  rule: Rule,
  subject: Subject,
  conditions: Conditions,
  run?: AbortSignal,
): GuardrailResult | Promise<GuardrailResult> {
  try {
    const known = subject.known?.get(rule);
    if (known !== undefined) return known;
    const payload = payloadOf(subject, conditions.limits);
    if (conditions.media === "block" && payload.unread.length > 0) {
      throw new CannotCheck(
        'the payload holds media that no rule can read, and the guard has media: "block"',
      );
    }
    const call = new Call(rule, subject, conditions);
    const verdict = checkOf(rule).judge(payload, call);
    if (!(verdict instanceof Promise)) return act(rule, payload, verdict, call);
    return withinLimits(verdict, call, run).then(
      (settled) => act(rule, payload, settled, call),
      // A check that was cut short has not passed, whatever `onError` says.
      (error) => erroredResult(rule, error, run?.aborted ? "block" : rule.onError),
    );
  } catch (error) {
    return erroredResult(rule, error);
  }
}
