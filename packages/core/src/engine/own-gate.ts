import type { Position, Rule } from "../model/rule.ts";
import { type FailureHandler, passGate } from "./gate.ts";
import type { Entry, Ledger } from "./ledger.ts";
import { asksAmong, type Pass, Question } from "./question.ts";
import { refuse } from "./result.ts";
import { UNFAITHFUL } from "./rewrite.ts";
import { refill, type Subject } from "./subject.ts";

const CANNOT_REASK = "[only guard.run can re-ask, and only at the output gate]";

/** Applies rewrites to their subject. A reask is refused with `whyNotReask`, unless that is null. */
function rewriting(whyNotReask: string | null): FailureHandler {
  return (_, result, subject) => {
    if (result.actionTaken === "blocked") return result;
    if (result.actionTaken === "reask") return whyNotReask === null ? result : refuse(result, whyNotReask);
    const { modifiedData: value } = result;
    if (subject.write?.(value) === false) return refuse(result, UNFAITHFUL);
    refill(subject, { ...subject, value, parts: subject.parts && Array.isArray(value) });
    return result;
  };
}

/** A gate in a flow that we own, so that rewrites apply. It waits for its observers and sinks, and not for shadow rules. */
export async function passOwnGate(
  ledger: Ledger,
  position: Position,
  subjects: readonly Subject[],
  whyNotReask: string | null = CANNOT_REASK,
  rules = ledger.rules[position],
): Promise<Entry[]> {
  try {
    const onFailure = rewriting(whyNotReask);
    const entries: Entry[] = [];
    const pass = async (some: readonly Rule[], given: readonly Subject[]) => {
      const result = await passGate({ rules: some, subjects: given, onFailure }, ledger);
      if (result.kind === "stop") throw result.error;
      const passed = result.value;
      entries.push(...passed.entries, ...(passed.observed === undefined ? [] : await passed.observed));
      return passed.entries;
    };
    const call = position === "tool_call" ? subjects[0] : undefined;
    if (call && ledger.guard.settings.approve) call.asking = "possible";
    await pass(rules, subjects);
    // A later rule may have rewritten the call, and it is the rewritten one that will run.
    const asks = call ? asksAmong(entries).map((entry) => ({ ...entry, subject: call })) : [];
    const again: Pass = (some, changes) => pass(some, [{ ...(call as Subject), ...changes }]);
    if (asks.length > 0) await new Question(ledger, again).put(asks, false);
    return entries;
  } finally {
    if (ledger.isBusy) await ledger.firingsSoFar();
  }
}

function toolNamedBy(call: unknown): string | undefined {
  try {
    const { tool } = Object(call) as { tool?: unknown };
    return typeof tool === "string" ? tool : undefined;
  } catch {
    // Every rule covers a call without a name, and is errored when it can't read it either.
    return undefined;
  }
}

/** The subject for a payload that a caller hands to a gate. A tool call names its own tool. */
export function subjectOf(position: Position, value: unknown, tool?: string): Subject {
  return { value, toolName: tool ?? (position === "tool_call" ? toolNamedBy(value) : undefined) };
}
