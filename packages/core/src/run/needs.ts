import type { CallGate } from "./call-gate.ts";
import type { ProviderGate } from "./provider-gate.ts";
import type { RunState } from "./state.ts";
import { repliesOf } from "./stopped-turns.ts";

/** What an adapter has to go out of its way for, and so does only if a rule needs it. */
export type Need =
  /** A rule reads calls, so their arguments must be as the tool's schema leaves them. */
  | "parsed calls"
  /** A message has been rewritten, so other copies of it need `rewriteAgain`. */
  | "rewritten history"
  /** A rule may rewrite a reply's text or its calls. */
  | "rewritten replies"
  /** A tool policy may ask what the conversation has read. */
  | "history"
  /** There is a flow rule, which checks its labels against `noteTools`. */
  | "flow labels"
  | "placeholders"
  /** The app has a reply for a stop. */
  | "replies"
  /** A tool policy may ask. */
  | "approvals"
  /** It may ask, and the guard has no `approve`, so the framework has to pause. */
  | "pauses"
  /** A rule reads the system text. */
  | "system text"
  /** A rule can stop a reply's text. */
  | "watched text"
  /** A reply must be kept from its readers until it has passed. */
  | "held replies"
  /** So must a tool's result. */
  | "held results"
  /** The same, and a request has offered a tool whose results come inside a reply. */
  | "held provider results"
  /** Any reply may yet be blocked, should it turn out to be the answer. */
  | "held answer"
  /** No rule lets text go before it has judged that. */
  | "only judged text";

export const NEEDS: Record<Need, (run: RunState, calls: CallGate, provider: ProviderGate) => boolean> = {
  "parsed calls": (run) => run.rulesAt("tool_call").length > 0,
  "rewritten history": (run) => run.transcript.rewrites.isInUse,
  "rewritten replies": (run) => run.rewritesAt("output", "tool_call"),
  history: (run) => run.provenance !== undefined,
  "flow labels": (run) => run.hasRuleThatReads("conversation"),
  placeholders: (run) => run.pseudonyms !== undefined,
  replies: (run) => repliesOf(run).length > 0,
  approvals: (_, calls) => calls.policies.length > 0,
  pauses: (_, calls) => calls.mayPause,
  "system text": (run) => run.hasRuleThatReads("systemTexts"),
  "watched text": (run) => run.withholdingAt("output").length > 0,
  "held replies": (run) => run.holdsFor("output", "tool_call"),
  "held results": (run) => run.holdsFor("tool_result"),
  "held provider results": (run, _, provider) => provider.hasOffered && run.holdsFor("tool_result"),
  "held answer": (run) => run.holdsAnswer,
  "only judged text": (run) =>
    run.holdsFor("output", "tool_call") &&
    run.holdingAt("output").length === run.withholdingAt("output").length,
};
