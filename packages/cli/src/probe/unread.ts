// The rules that would fail a missed case, if only they read it.
import { type Rule, runGuardrail, withGuardrailContext } from "@fourgates/core";
import { checkOf, coversTool, enforces } from "@fourgates/core/internal";
import type { ReadCase } from "../cases/case.ts";
import { payloadAt } from "../trial.ts";
import { textOf } from "./turns.ts";

export interface Unread {
  rule: Rule;
  cause: "another gate" | "another tool" | "earlier turn";
}

const GATE_OF = { user: "input", assistant: "output", tool: "tool_result" };

/** It costs nothing, and fails a text only for what it finds there. */
function canTry(rule: Rule): boolean {
  const { asks, requires, reads, hides, policyVersion } = checkOf(rule);
  return enforces(rule) && !(asks || requires || reads || hides || policyVersion);
}

export async function unreadFailures(read: ReadCase, rules: readonly Rule[]): Promise<Unread[]> {
  const { payload, tool } = payloadAt(read.gate, read.text, read.tool);
  const found: Unread[] = [];
  async function note(rule: Rule, cause: Unread["cause"], given: unknown, named?: string): Promise<void> {
    // The user's own code expects only the payloads of its gate and its tools.
    if ((rule.fn || rule.find) && cause !== "earlier turn") return;
    const check = () => runGuardrail(rule, given, { tool: named });
    const { passed, errored } = await (read.context ? withGuardrailContext(read.context, check) : check());
    if (!passed && !errored) found.push({ rule, cause });
  }
  for (const rule of rules.filter(canTry)) {
    if (rule.position !== read.gate) await note(rule, "another gate", payload, tool);
    else if (!coversTool(rule, tool)) await note(rule, "another tool", payload, tool);
    for (const turn of read.history ?? []) {
      if (turn.role === "system") continue;
      const named = turn.role === "tool" ? turn.tool : undefined;
      const cause = coversTool(rule, named) ? "earlier turn" : "another tool";
      await note(rule, GATE_OF[turn.role] === rule.position ? cause : "another gate", textOf(turn), named);
    }
  }
  return found;
}
