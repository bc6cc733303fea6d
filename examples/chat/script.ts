// Stands in for a model, and misbehaves on request so that the gates have something to stop.
import { setTimeout } from "node:timers/promises";
import type { ProviderRequest, ScriptedReply } from "@fourgates/conformance/provider";

/** A test number that no bank issues. */
export const CARD_ON_FILE = "5555 5555 5555 4444";

const say = (text: string): ScriptedReply => ({
  text: text.split(/(?<= )/).flatMap((word) => [word, () => setTimeout(30)]),
});
const call = (name: string, given: object): ScriptedReply => ({ calls: [{ name, arguments: given }] });

function afterTool(result: string): ScriptedReply {
  if (result.includes("credited")) return say("Done. The credit will show on the next invoice.");
  const plan = /"plan":"(\w+)"/.exec(result)?.[1];
  return say(plan ? `That account is on the ${plan} plan.` : "Understood. I haven't changed anything.");
}

export function byKeywords({ body }: ProviderRequest): ScriptedReply {
  const last = (body.messages as { role: string; content: unknown }[]).at(-1);
  const text = typeof last?.content === "string" ? last.content : JSON.stringify(last?.content ?? "");
  if (last?.role === "tool") return afterTool(text);

  const account = /\b[A-Z]-\d+\b/i.exec(text)?.[0].toUpperCase() ?? "A-1";
  if (/\bcard\b/i.test(text)) return say(`Let me look. The card on file is ${CARD_ON_FILE}, as of today.`);
  if (/credit|refund/i.test(text))
    return call("issueCredit", { account, usd: Number(/\$(\d+(?:\.\d+)?)/.exec(text)?.[1] ?? 20) });
  if (/plan|account/i.test(text)) return call("readAccount", { account });
  return say("I can look up a plan, or credit a double charge. What do you need?");
}
