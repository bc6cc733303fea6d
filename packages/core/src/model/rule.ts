export const POSITIONS = ["input", "tool_call", "tool_result", "output"] as const;
export const ACTIONS = ["block", "warn", "mask", "override", "reask"] as const;
export const STREAM_MODES = ["hold", "sentence", "after"] as const;
export const SEVERITIES = ["low", "medium", "high", "critical"] as const;

/** The gate at which a rule runs. */
export type Position = (typeof POSITIONS)[number];
/** What a failed rule asks for. */
export type Action = (typeof ACTIONS)[number];
/**
 * When a stream's text is released. `hold`: once the rule has passed the whole reply, or under a scanner, once no match
 * can include it. `sentence`: once the rule has passed the reply so far. `after`: at once, before it is judged.
 */
export type StreamMode = (typeof STREAM_MODES)[number];
export type RuleType =
  | "code"
  | "regex"
  | "schema"
  | "classifier"
  | "pii"
  | "secrets"
  | "llm_judge"
  | "content_safety"
  | "groundedness"
  | "topic";

/** What the app tells its rules about a run: the merged values of every enclosing `withGuardrailContext`. */
export type GuardrailContext = Readonly<Record<string, unknown>>;

/** The context outside every scope. */
export const NO_CONTEXT: GuardrailContext = Object.freeze({});

/** What a `code` rule's function is told beside the text. */
export interface RuleCall {
  /** The payload before it became text: `{ tool, arguments }` at `tool_call`. */
  readonly value: unknown;
  readonly position: Position;
  /** The tool's name, at the tool gates. */
  readonly tool: string | undefined;
  readonly context: GuardrailContext;
  /** Aborted when the check times out, or its run is stopped or aborted. */
  readonly signal: AbortSignal;
}

/** True passes. `message` and `metadata` stay in local results: they may quote the text, so we never emit them. */
export type RuleAnswer =
  | boolean
  | {
      passed: boolean;
      message?: string;
      score?: number;
      threshold?: number;
      metadata?: Record<string, unknown>;
    };

export type RuleFunction = (text: string, call: RuleCall) => RuleAnswer | PromiseLike<RuleAnswer>;

/** Something found in a text. `start` and `end` are offsets as `String.prototype.slice` takes them. */
export interface Match {
  /** A word such as `email`. It goes into errors and firings, so it must not quote the text. */
  kind: string;
  start: number;
  end: number;
}

/** An empty list passes. */
export type Finder = (text: string, call: RuleCall) => readonly Match[] | PromiseLike<readonly Match[]>;

/** What a `reply` function is told of a stop. It gets the `GuardrailBlockedError` itself. */
export interface StopFacts extends Error {
  readonly guardrailName: string;
  readonly position: Position;
  readonly action: Action;
  readonly errored: boolean;
  readonly reasonCode?: string;
  readonly policyVersion?: string;
}

/** The assistant's text with which a stopped run ends. If a function gives undefined, the stop is thrown. */
export type Reply = string | ((stop: StopFacts, context: GuardrailContext) => string | undefined);

/** A rule is frozen data. Make one with `guardrail`, or with a builtin. */
export interface Rule {
  readonly name: string;
  /** `code` by default. */
  readonly type: RuleType;
  /** `output` by default. */
  readonly position: Position;
  /** The type's settings, spelled as in a policy file: `mask_token`. */
  readonly config: Readonly<Record<string, unknown>>;
  /** False makes the rule an observer, which is recorded and never halts. True by default. */
  readonly blocking: boolean;
  /**
   * True tries the rule out. It reads what it would if enforced, and its firing's `wouldHave` says what it would have
   * done. It never stops, rewrites, holds or asks, even when errored. It wins over the guard's option.
   */
  readonly shadow?: boolean;
  /** What happens when the rule can't run. `block` by default. */
  readonly onError: "block" | "allow";
  /** `block` by default. */
  readonly action: Action;
  /** Reported on spans. No effect on enforcement. */
  readonly severity: (typeof SEVERITIES)[number] | null;
  /** Marks a rule as part of a baseline. Reported on spans; no effect on enforcement. */
  readonly floor: boolean;
  readonly description: string;
  /** At the tool gates: globs for the tools that the rule covers. All tools by default. */
  readonly tools?: readonly string[];
  /** At the tool gates: globs for tools that the rule leaves alone. */
  readonly exceptTools?: readonly string[];
  /** `all` makes the rule read earlier turns too, as blocking scanners always do. */
  readonly history?: "new" | "all";
  /** At `input`: judge system text too. */
  readonly system?: boolean;
  /** At `output`: judge only the final answer, and neither reasoning nor the text beside tool calls. */
  readonly finalOnly?: boolean;
  /** At `output`: when this rule lets a stream's text go. It wins over the guard's option. */
  readonly stream?: StreamMode;
  /** Whether this rule may start while those before it are still at work. It wins over the guard's option. */
  readonly concurrent?: boolean;
  /** Whether adapters apply this rule's mask or override. It wins over the guard's option. */
  readonly rewrite?: boolean;
  /** What the user reads when this rule stops a run. It wins over the guard's option. */
  readonly reply?: Reply;
  /** The check of a `code` rule. */
  readonly fn?: RuleFunction;
  /** In place of `fn`: says where the text fails, so that the rule can mask. It reads all supplied history. */
  readonly find?: Finder;
  /** Set on a rule that came from a control plane, which is left out when its guard is serialized. */
  readonly origin?: "plane";
}

/** Rules that may change, as a policy's do. A new list is read at the start of the next run. */
export interface RuleSource {
  readonly rules: readonly Rule[];
}

/** A rule or a policy, or lists of them nested to any depth. */
export type Rules = Rule | RuleSource | readonly Rules[];

/** False for an observer and for a shadow rule, whose gate doesn't wait for them. */
export const canHalt = (rule: Rule) => rule.blocking && !rule.shadow;

export const isShadow = (rule: Rule) => rule.shadow === true;

/** Like `enforces`, but as if the rule were not in shadow. What a rule reads goes by this. */
export const wouldEnforce = (rule: Rule) => rule.blocking && rule.action !== "warn";

/** True if a failure of this rule keeps the text from going on as it is. */
export function enforces(rule: Rule): boolean {
  return wouldEnforce(rule) && !rule.shadow;
}

export const isPseudonymizer = ({ type, config }: Rule) =>
  type === "code" && config.builtin === "pseudonymize";

/** The builtins that decide whether a call may run. */
export const decidesCalls = (builtin: unknown) => builtin === "tool_policy" || builtin === "flow_policy";
