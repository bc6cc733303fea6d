import { type Context, context, type Span, SpanStatusCode, type Tracer, trace } from "@opentelemetry/api";
import { definitionOf } from "../checks/rule-types.ts";
import type { Firing } from "../engine/firing.ts";
import type { GuardrailResult } from "../engine/result.ts";
import type { Rule } from "../model/rule.ts";
import { pythonJson } from "../payload/flatten.ts";
import { policyVersionOf } from "../rules/policy-version.ts";

const PREFIX = "fastaiagent.guardrail";

/** An unrecognised value counts as off, so that a typo never exports more than was meant. */
function payloadsAreOn(): boolean {
  const value = globalThis.process?.env?.FASTAIAGENT_TRACE_PAYLOADS ?? "";
  return ["", "1", "true", "yes", "on"].includes(value.trim().toLowerCase());
}

function detailOf(rule: Rule, { metadata, errored }: GuardrailResult): string | undefined {
  const detail =
    errored || Object.keys(metadata).length === 0 ? undefined : definitionOf(rule).detail?.(metadata);
  return detail && pythonJson(detail);
}

type About = Pick<Firing, "labels" | "wouldHave">;

function describe(span: Span, rule: Rule, result: GuardrailResult, { labels, wouldHave }: About = {}): void {
  const policyVersion = result.policyVersion ?? policyVersionOf(rule);
  const payloads = payloadsAreOn();
  const outcome = result.errored ? "error" : result.passed ? "pass" : "block";
  const detail = payloads ? detailOf(rule, result) : undefined;
  span.setAttributes({
    ...labels,
    ...(result.errored && { "error.type": result.errorType ?? "_OTHER" }),
    "openinference.span.kind": "GUARDRAIL",
    span_type: "guardrail",
    [`${PREFIX}.name`]: rule.name,
    [`${PREFIX}.position`]: rule.position,
    [`${PREFIX}.passed`]: result.passed,
    [`${PREFIX}.errored`]: result.errored,
    [`${PREFIX}.floor`]: rule.floor,
    [`${PREFIX}.checks`]: pythonJson([{ name: rule.name, result: outcome }]),
    [`${PREFIX}.action`]: result.action,
    [`${PREFIX}.action_taken`]: result.actionTaken,
    ...(rule.shadow && { [`${PREFIX}.shadow`]: true }),
    ...(wouldHave && { [`${PREFIX}.would_have`]: wouldHave }),
    ...(rule.severity && { [`${PREFIX}.severity`]: rule.severity }),
    ...(result.reasonCode && { [`${PREFIX}.reason_code`]: result.reasonCode }),
    ...(result.grounds?.argument && { [`${PREFIX}.argument`]: result.grounds.argument }),
    ...(policyVersion && { [`${PREFIX}.policy_version`]: policyVersion }),
    ...(detail && { [`${PREFIX}.detail`]: detail }),
  });
  if (result.passed) span.setStatus({ code: SpanStatusCode.OK });
  else if (!payloads) span.setStatus({ code: SpanStatusCode.ERROR });
  else
    span.setStatus({
      code: SpanStatusCode.ERROR,
      message: result.summary ?? `Blocked by guardrail: ${rule.name}`,
    });
}

function ignoringFaults<T>(traceWork: () => T): T | undefined {
  try {
    return traceWork();
  } catch {
    // A broken tracer changes no verdict.
    return undefined;
  }
}

export interface RuleSpan {
  traceId: string | undefined;
  /** Makes the span the parent of whatever the check traces. */
  around<T>(check: () => T): T;
  end(result: GuardrailResult, about?: About): void;
}

/** Undefined if nobody records the span, or the tracer is broken. */
export function startRuleSpan(
  tracer: Tracer | undefined,
  rule: Rule,
  parent?: Context,
): RuleSpan | undefined {
  return ignoringFaults(() => {
    const within = parent ?? context.active();
    const span = (tracer ?? trace.getTracer(PREFIX)).startSpan(`guardrail.${rule.name}`, undefined, within);
    if (ignoringFaults(() => span.isRecording()) === false) return void span.end();
    return {
      traceId: ignoringFaults(() => span.spanContext().traceId),
      around: (check) => context.with(trace.setSpan(within, span), check),
      end(result, about) {
        ignoringFaults(() => describe(span, rule, result, about));
        ignoringFaults(() => span.end());
      },
    };
  });
}

/**
 * Reports a result from `runGuardrail` as a span under the active one. Guards do this themselves.
 * Never throws. Without a tracer, the global one is used.
 */
export function emitGuardrail(tracer: Tracer | undefined, rule: Rule, result: GuardrailResult): void {
  startRuleSpan(tracer, rule)?.end(result);
}
