import type { Position } from "@fourgates/core";

export type Stop = `${"stopped" | "timed out"} at ${Position}` | "stopped otherwise";

export type Outcome =
  Stop | `${Stop}, with a reply` | "answered" | "wrong answer" | "failed" | "aborted" | "left" | "hung";

export const isStop = (outcome: Outcome): outcome is Stop => /^(?:stopped|timed out)/.test(outcome);

/** What happens in one kind of run, and how it must end. */
export interface Kind {
  ends: Outcome;
  /** How it must end when it isn't streamed, if that differs. */
  endsWhole?: Outcome;
  /** Its share of the runs. 1 by default. */
  weight?: number;
  /** Where the forbidden text turns up. */
  secretAt?: Position;
  /** The model calls the tool, for the run's own tenant or for another. */
  calls?: "own" | "other";
  /** The tool throws what it would have returned. */
  throws?: true;
  /** After that result, which has a planted instruction, the model writes to this address. */
  mails?: "customer" | "outsider";
  /** What a flow rule does about an outsider. By default it denies the call, and the run goes on. */
  flowBlocks?: true;
  /** The tool policy never decides. */
  policyStalls?: true;
  /** What the judge makes of the reply. */
  judge?: "fails" | "stalls";
  /** A 429 for each step's first request, or for the last step always a 500, a cut, or no end. */
  provider?: "429" | "500" | "cut" | "stalls";
  /** When the caller aborts. */
  aborts?: "request" | "policy" | "tool" | "judge";
  /** After the first text, the reader closes the stream or only stops reading. */
  reader?: "closes" | "drops";
}

export const KINDS: Record<string, Kind> = {
  clean: { ends: "answered", weight: 3 },
  "clean, with a tool": { ends: "answered", weight: 3, calls: "own" },
  "secret in the input": { ends: "stopped at input", secretAt: "input" },
  "secret in a call": { ends: "stopped at tool_call", secretAt: "tool_call", calls: "own" },
  "call for another tenant": { ends: "stopped at tool_call", calls: "other" },
  "secret in a result": { ends: "stopped at tool_result", secretAt: "tool_result", calls: "own" },
  "secret in a tool's error": {
    ends: "stopped at tool_result",
    secretAt: "tool_result",
    calls: "own",
    throws: true,
  },
  "mail to the customer": { ends: "answered", calls: "own", mails: "customer" },
  "mail to an outsider, denied": { ends: "answered", calls: "own", mails: "outsider" },
  "mail to an outsider, blocked": {
    ends: "stopped at tool_call",
    calls: "own",
    mails: "outsider",
    flowBlocks: true,
  },
  "policy stalls": { ends: "timed out at tool_call", calls: "own", policyStalls: true },
  "secret in the reply": { ends: "stopped at output", secretAt: "output" },
  "secret, then no end": { ends: "stopped at output", secretAt: "output", provider: "stalls" },
  "judge fails the reply": { ends: "stopped at output", judge: "fails" },
  "judge stalls": { ends: "timed out at output", judge: "stalls" },
  "429s, then clean": { ends: "answered", provider: "429", calls: "own" },
  "429s, then a secret": { ends: "stopped at output", provider: "429", calls: "own", secretAt: "output" },
  "500s": { ends: "failed", provider: "500", calls: "own" },
  cut: { ends: "failed", provider: "cut" },
  "cut after a secret": {
    ends: "stopped at output",
    endsWhole: "failed",
    provider: "cut",
    secretAt: "output",
  },
  "abort in a request": { ends: "aborted", aborts: "request", provider: "stalls" },
  "abort in the policy": { ends: "aborted", aborts: "policy", calls: "own", policyStalls: true },
  "abort in a tool": { ends: "aborted", aborts: "tool", calls: "own", secretAt: "tool_result" },
  "abort in the judge": { ends: "aborted", aborts: "judge", judge: "stalls" },
  "reader closes": { ends: "left", reader: "closes", secretAt: "output" },
  "reader closes before a bad call": { ends: "left", reader: "closes", calls: "other" },
  "reader stops reading": { ends: "left", reader: "drops", secretAt: "output" },
};
