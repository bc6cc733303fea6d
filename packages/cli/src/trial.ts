// One text through the rules of one gate, as an adapter would take it.

import { createGuard, type GuardrailResult, guardrail, type Position, type Rule } from "@fourgates/core";
import { checkOf, coversTool, Ledger, passGate, stateOf } from "@fourgates/core/internal";
import { INVALID_SPAN_CONTEXT, type Tracer, trace } from "@opentelemetry/api";
import { parseJson } from "./json.ts";

/** What a gate is given for a text. At `tool_call` the text is a whole call in JSON, or its arguments. */
export function payloadAt(
  gate: Position,
  text: string,
  named: string | undefined,
): { payload: unknown; tool: string | undefined } {
  if (gate !== "tool_call") return { payload: text, tool: named };
  const parsed = parseJson(text);
  const { tool = named, arguments: given, ...rest } = Object(parsed);
  if (typeof tool === "string" && given !== undefined && Object.keys(rest).length === 0)
    return { payload: { tool, arguments: given }, tool };
  return {
    payload: { tool: named, arguments: typeof parsed === "object" && parsed ? parsed : { input: text } },
    tool: named,
  };
}

/** A shadow rule stops no text, and a trial has to wait for its verdict, which is how an observer runs. */
const asTried = (rule: Rule) => (rule.shadow ? guardrail({ ...rule, shadow: false, blocking: false }) : rule);

/** `costLimit` reads a run's usage, and a flow rule its conversation, and no text has either. `pseudonymize` judges nothing. */
export const rulesFor = (rules: readonly Rule[], gate: Position, tool: string | undefined) =>
  rules
    .map(asTried)
    .filter(
      (rule) =>
        rule.position === gate &&
        !checkOf(rule).hides &&
        coversTool(rule, tool) &&
        !["usage", "conversation"].includes(checkOf(rule).reads ?? ""),
    );

/** What a policy's `pseudonymize` rules do for one text, if it has any. */
export function pseudonymsOf(rules: readonly Rule[]) {
  const hiding = rules.filter((rule) => checkOf(rule).hides);
  return hiding.length > 0 ? new Ledger(stateOf(createGuard(hiding))).pseudonyms : undefined;
}

export interface Judged {
  rule: Rule;
  result: GuardrailResult;
  stops: boolean;
}

/** A trial is no run of the app, so it leaves no span and no firing. */
class SilentLedger extends Ledger {
  override record(): void {}
}
export const silentTracer = {
  startSpan: () => trace.wrapSpanContext(INVALID_SPAN_CONTEXT),
} as unknown as Tracer;

/** Core decides which rules run, and which one stops the text. `resultOf` runs each, so that its calls can be kept. */
export async function tryGate(
  rules: readonly Rule[],
  resultOf: (rule: Rule) => Promise<GuardrailResult>,
): Promise<Judged[]> {
  const judged: Judged[] = [];
  // Core starts observers together, but a case may have only one paid call under way.
  let queue: Promise<unknown> = Promise.resolve();
  function get(rule: Rule): Promise<GuardrailResult> {
    const result = queue.then(() => resultOf(rule));
    queue = result.then((settled) => judged.push({ rule, result: settled, stops: false }));
    return result;
  }
  const gate: Parameters<typeof passGate>[0] = {
    rules,
    // As in an adapter, the rules after an ask or a denial still have their say.
    subjects: [{ value: undefined, known: { get }, asking: "possible", whyNotDeny: () => undefined }],
    // As in an adapter, a rewrite stops the text.
    onFailure: (_, result) => ({ ...result, actionTaken: "blocked" }),
  };
  const result = await passGate(gate, new SilentLedger(stateOf(createGuard([], { tracer: silentTracer }))));
  if (result.kind === "stop") (judged.at(-1) as Judged).stops = true;
  else await result.value.observed;
  return judged;
}

export function verdictOf({
  rule,
  result,
  stops,
}: Judged): "passed" | "errored" | "blocked" | "warned" | "observed" {
  if (result.errored) return "errored";
  if (result.passed) return "passed";
  return stops ? "blocked" : rule.blocking ? "warned" : "observed";
}
