// One text through the rules of one gate, as an adapter would take it.

import { type GuardrailResult, harnessHalts, type Position, type Rule } from "@fourgates/core";
import { checkOf, coversTool } from "@fourgates/core/internal";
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

/** `costLimit` reads a run's usage, and no text has any. */
export const rulesFor = (rules: readonly Rule[], gate: Position, tool: string | undefined) =>
  rules.filter((rule) => rule.position === gate && coversTool(rule, tool) && checkOf(rule).reads !== "usage");

export interface Judged {
  rule: Rule;
  result: GuardrailResult;
  stops: boolean;
}

/** Blocking rules in order until one stops the text, and if none does, the observers. */
export async function runInOrder(
  rules: readonly Rule[],
  resultOf: (rule: Rule) => Promise<GuardrailResult>,
): Promise<Judged[]> {
  const judged: Judged[] = [];
  for (const rule of rules.toSorted((a, b) => Number(b.blocking) - Number(a.blocking))) {
    const result = await resultOf(rule);
    const stops = harnessHalts(rule, result) !== null;
    judged.push({ rule, result, stops });
    if (stops) break;
  }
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
