export interface Group {
  /** What is mutated: globs under `packages/core/src`, without `.ts`. */
  files: string[];
  /** Core's test files that run, as globs without `.test.ts`. */
  tests: string[];
  /** An adapter's test files, which run after core's tests have let a mutant live. */
  adapterTests?: string[];
  /** The conformance cases that run with them, on the AI SDK's `withGuardrails`. */
  cases?: string;
}

export const GROUPS: Record<string, Group> = {
  flow: {
    files: ["checks/flow/*", "checks/builtins/flow-policy", "rules/flow-policy", "run/provenance"],
    tests: ["flow*", "connection", "tool-policy", "serialized", "policy-typos"],
    adapterTests: ["ai-sdk/test/flow"],
    cases: "G20",
  },
  approval: {
    files: ["run/{call-gate,tool-loop}", "checks/builtins/tool-policy"],
    tests: ["run-{calls,stops,rewrites}", "tool-*", "approvals", "shadow", "flow", "concurrent"],
    adapterTests: ["ai-sdk/test/{approvals,tools}"],
    cases: "G9|G17.*(call|argument|result|tool)",
  },
  rewrites: {
    files: [
      "run/{write-back,past-rewrites,block-edits,edited-stream,reply-rewriter,scanner-chain,stream-mask}",
      "adapter/replace",
      "payload/edits",
    ],
    tests: [
      "run-{rewrites,streams}",
      "masked-streams",
      "held-parts",
      "write-back",
      "sentences",
      "approvals",
      "friendly-replies",
      "shadow",
    ],
    adapterTests: ["ai-sdk/test/carrying-on*"],
    cases: "G17",
  },
  placeholders: {
    files: [
      "{engine/pseudonyms,payload/placeholders,detect/known-values,detect/links/in-address}",
      "{checks/builtins,rules}/pseudonymize",
      "run/request-gate",
    ],
    tests: ["pseudonymize", "placeholder*", "run-history"],
    adapterTests: ["ai-sdk/test/carrying-on*"],
    cases: "G18",
  },
  replies: {
    files: ["run/{carry-on,stopped-turns,notices,history-gate}", "adapter/language-model/stopped-reply"],
    tests: [
      "run-{history,stops,rewrites}",
      "friendly-replies",
      "shadow",
      "write-back",
      "operating",
      "system-prompt-leak",
      "run-outcome",
      "overrides",
    ],
    adapterTests: ["ai-sdk/test/carrying-on*"],
    cases: "G19",
  },
  sentences: {
    files: ["run/{sentence-*,early-verdicts,stream-mode,reply-hold}"],
    tests: ["sentences", "run-streams", "masked-streams", "find", "concurrent", "held-parts", "extras"],
    cases: "G21",
  },
  shadow: {
    files: ["engine/{shadow,gate}"],
    tests: [
      "shadow",
      "rollout-edges",
      "actions",
      "order",
      "errored",
      "concurrent",
      "firings",
      "run-stops",
      "run-calls",
      "tool-policy",
      "approvals",
    ],
    cases: "G22",
  },
  scanners: {
    files: [
      "checks/builtins/{allowed-links,domains,system-prompt-leak}",
      "detect/links/{address,bare,escapes,finder,hosts,open-tags,place,reader,syntax}",
      "detect/repeats/*",
    ],
    tests: ["allowed-links", "system-prompt-leak", "builtins"],
  },
  pins: {
    files: ["run/connection"],
    tests: ["connection"],
    adapterTests: ["mcp/test/{listings,gates,asking}"],
  },
  policies: {
    files: ["node/policy-extends", "checks/{conditions,meets-conditions}"],
    tests: ["policy-{extends,typos}", "tool-conditions"],
  },
};
