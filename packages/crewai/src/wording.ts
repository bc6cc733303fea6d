/** The engine's advice names TypeScript functions. These are the same remedies for someone who writes Python. */
const ADVICE: [RegExp, string][] = [
  [
    /To rewrite, use [^\]]+/,
    'Set the rule\'s action to "block" or "warn" in the policy, or rewrite the text in your own code.',
  ],
  [
    /To re-ask, use [^\]]+/,
    'Set the rule\'s action to "block" or "warn" in the policy; to re-ask, use Task(guardrail=...).',
  ],
  [/Give createGuard the option approve[^\]]+/, "Pass approve=... to with_guardrails."],
  [
    /give createGuard the option judge: judgeWith\(model\)/,
    "set OPENAI_API_KEY, and OPENAI_BASE_URL for another server",
  ],
  [/start the run inside withGuardrailContext(?:\(.*\))?/, "pass context={...} to with_guardrails"],
  [/return true or false/, "return True or False"],
  [/exceptTools/, "except_tools"],
];

export const inPythonTerms = (message: string) =>
  ADVICE.reduce((text, [theirs, ours]) => text.replace(theirs, ours), message);
