import type { Reply, Rule } from "../model/rule.ts";
import { replyOf } from "./carry-on.ts";
import type { Message } from "./messages.ts";
import type { RunState } from "./state.ts";

/** A shadow rule gives no reply. With `tried`, these are the replies that there would be if that one were enforced. */
export function repliesOf({ ledger }: RunState, tried?: Rule): Reply[] {
  const all = Object.values(ledger.rules).flat();
  const rules = [undefined, ...all.filter((rule) => !rule.shadow || rule === tried)];
  return [...new Set(rules.flatMap((rule) => replyOf(rule, ledger) ?? []))];
}

/**
 * The messages that a reply may have answered, so that one of them may have been blocked. Nothing is stored, so a
 * reply is known by its text. What a function gave can't be known again, and then any assistant text may be one.
 */
export function stoppedTurns(run: RunState, messages: readonly Message[], tried?: Rule): Set<Message> {
  const replies = repliesOf(run, tried);
  const stopped = new Set<Message>();
  let isStopped = false;
  for (const message of replies.length > 0 ? messages.toReversed() : []) {
    const said = message.role === "assistant" ? message.texts.map(({ text }) => text).join("") : "";
    // Text beside a call is a step of the same turn, so the search goes on past it.
    if (said.trim() !== "") {
      const isReply = replies.some((reply) => typeof reply === "function" || said.includes(reply.trim()));
      isStopped = isReply || (isStopped && (message.calls ?? []).length > 0);
    }
    if (isStopped) stopped.add(message);
  }
  return stopped;
}
