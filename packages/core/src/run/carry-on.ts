// How a run answers a rule that fails: with a rewrite, a notice or a reply where the app has asked for one and the
// entry point can give it, and otherwise with a stop that says why.
import { checkOf } from "../checks/rule-types.ts";
import type { FailureHandler } from "../engine/gate.ts";
import { adapterRefusal } from "../engine/harness-halts.ts";
import { judge } from "../engine/judge.ts";
import type { Ledger, Site } from "../engine/ledger.ts";
import { type GuardrailResult, refuse } from "../engine/result.ts";
import { UNFAITHFUL, withoutTokens } from "../engine/rewrite.ts";
import type { Subject } from "../engine/subject.ts";
import { advice } from "../model/advice.ts";
import { isPseudonymizer, type Rule } from "../model/rule.ts";

/** Whether adapters apply this rule's mask or override, or would if it were not in shadow. */
export const wouldRewrite = (rule: Rule, { guard }: Ledger): boolean =>
  rule.blocking &&
  (rule.action === "mask" || rule.action === "override") &&
  (rule.rewrite ?? guard.settings.rewrite ?? false);

export const rewrites = (rule: Rule, ledger: Ledger): boolean => !rule.shadow && wouldRewrite(rule, ledger);

export const replyOf = (rule: Rule | undefined, { guard }: Ledger) => rule?.reply ?? guard.settings.reply;

const cannot = (what: string) =>
  `[This entry point can't ${what}, so the run was stopped. ${advice.toCarryOn}]`;

/**
 * The other forms of a subject are read again after a rewrite, and one of them may still hold what was found. After an
 * override those are the ones that it left as they were, such as a file's name, since its own message may say anything.
 */
function spellingsToRead(rule: Rule, before: Subject, { spellings = [] }: Subject): readonly string[] {
  if (rule.action === "mask") return spellings;
  return checkOf(rule).scans ? spellings.filter((text) => before.spellings?.includes(text)) : [];
}

async function isClean(rule: Rule, before: Subject, after: Subject, ledger: Ledger, site: Site) {
  const signal = rule.shadow ? undefined : site.signal;
  for (const text of spellingsToRead(rule, before, after)) {
    const subject = { value: withoutTokens(rule, text), toolName: after.toolName };
    if (!(await judge(rule, subject, ledger, signal)).passed) return false;
  }
  return true;
}

async function rewrite(rule: Rule, result: GuardrailResult, subject: Subject, ledger: Ledger, site: Site) {
  if (!site.canRewrite) return refuse(result, cannot("apply a rewrite here"));
  const before = { ...subject };
  // A copy of a class's instance may throw when it is read.
  const isWritten = await (async () => subject.write?.(result.modifiedData))().catch(() => false);
  return isWritten && (await isClean(rule, before, subject, ledger, site))
    ? result
    : refuse(result, UNFAITHFUL);
}

export function carryingOn(ledger: Ledger, site: Site): FailureHandler {
  function afterBlock(rule: Rule, result: GuardrailResult, subject: Subject): GuardrailResult {
    if (result.actionTaken !== "blocked" || replyOf(rule, ledger) === undefined) return result;
    if (!site.canReply) return refuse(result, cannot("give a reply"));
    if (!subject.withhold) return result;
    subject.withhold();
    return { ...result, actionTaken: "overridden" };
  }
  return (rule, result, subject) => {
    if (result.actionTaken === "blocked") return afterBlock(rule, result, subject);
    // Its placeholders are in the request already.
    if (isPseudonymizer(rule)) return result;
    if (!wouldRewrite(rule, ledger))
      return afterBlock(rule, refuse(result, adapterRefusal(rule, result) as string), subject);
    return rewrite(rule, result, subject, ledger, site).then((after) => afterBlock(rule, after, subject));
  };
}
