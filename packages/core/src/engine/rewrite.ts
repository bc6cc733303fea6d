import { z } from "zod";
import type { Verdict } from "../checks/check.ts";
import { maskPayload } from "../payload/mask.ts";
import type { Payload } from "../payload/payload.ts";
import type { Rule } from "../rules/rule.ts";

export type Rewrite = { value: unknown } | { refusal: string };

const toolCall = z.looseObject({ tool: z.unknown(), arguments: z.looseObject({}) });

function configText(rule: Rule, key: string): string | undefined {
  const text = rule.config[key];
  return typeof text === "string" && text !== "" ? text : undefined;
}

/** A rewritten call keeps its tool, and must still have an object of arguments. */
function asToolCall(rewritten: unknown, original: unknown): Rewrite {
  const parsed = toolCall.safeParse(rewritten);
  if (!parsed.success)
    return { refusal: "a rewritten tool call must be JSON with an object under arguments" };
  return { value: { ...(original as object), arguments: (rewritten as typeof parsed.data).arguments } };
}

function isCall(rule: Rule, payload: Payload): boolean {
  return rule.position === "tool_call" && toolCall.safeParse(payload.value).success;
}

export function mask(
  rule: Rule,
  payload: Payload,
  verdict: Verdict,
  recheck: (masked: Payload) => Verdict,
): Rewrite {
  const spans = verdict.spans?.() ?? [];
  if (spans.length === 0) return { refusal: "the rule found nothing that a mask could replace" };
  const token = configText(rule, "mask_token") ?? "[REDACTED]";
  const masked = maskPayload(payload, spans, token);
  if (!masked) return { refusal: "the payload is not plain data, so it can't be masked faithfully" };
  const rewrite = isCall(rule, payload) ? asToolCall(masked.value, payload.value) : masked;
  if ("refusal" in rewrite) return rewrite;

  const after = payload.with(rewrite.value);
  const again = recheck(after);
  if (again.passed) return rewrite;
  // A broad pattern may match the token itself, which hides nothing.
  const left = typeof after.value === "string" ? (again.spans?.() ?? []) : [];
  const onlyTokens =
    left.length > 0 && left.every(({ start, end }) => token.includes(after.flat.slice(start, end)));
  return onlyTokens ? rewrite : { refusal: "the masked payload still fails the rule" };
}

export function override(rule: Rule, payload: Payload, { message, summary }: Verdict): Rewrite {
  const text =
    configText(rule, "override_message") ??
    configText(rule, "tripwire_message") ??
    // The user sees this text, so a message that may quote the payload or a pattern won't do.
    (summary && summary === message ? summary : `Blocked by guardrail: ${rule.name}`);
  if (payload.unread.length > 0) return { refusal: "an override would drop the payload's media" };
  if (rule.position === "input" && typeof payload.value !== "string") {
    return { refusal: "only an input that is a plain string can be overridden" };
  }
  if (rule.position !== "tool_call") return { value: text };
  try {
    const call = asToolCall(JSON.parse(text), isCall(rule, payload) ? payload.value : {});
    return "value" in call && typeof payload.value === "string" ? { value: text } : call;
  } catch {
    return asToolCall(undefined, undefined);
  }
}
