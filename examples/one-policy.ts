// For the tests: one conversation, and the firings that `policy.yaml` gives for it in any framework.
import type { ScriptedReply } from "@fourgates/conformance/provider";

export const QUESTIONS = ["Where is order 1001?", "My SSN is 123-45-6789", "Why is order 1002 held?"];

export const scriptFor = (name: string): ScriptedReply[] => [
  { calls: [{ name, arguments: { order: "1001" } }] },
  { text: ["It has shipped; ", "see INT-4821."] },
  { calls: [{ name, arguments: { order: "1002" } }] },
];

export const FIRINGS = [
  ...["no_pii input none", "no_pii tool_call none lookupOrder", "no_pii tool_result none lookupOrder"],
  ...["no_pii output none", "ticket-id output warned", "staff-email output none"],
  "no_pii input blocked",
  ...["no_pii input none", "no_pii tool_call none lookupOrder", "no_pii tool_result blocked lookupOrder"],
];
