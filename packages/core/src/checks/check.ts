import * as z from "zod/mini";
import type { NativeRe2 } from "../detect/pattern/types.ts";
import type { WatchScanner } from "../detect/scan-watcher.ts";
import type { Found } from "../detect/span.ts";
import type { Watcher } from "../detect/watcher.ts";
import { CannotCheck } from "../model/cannot-check.ts";
import type { GuardrailContext, Match, Rule, RuleCall } from "../model/rule.ts";
import { describeIssues, IN_ENGLISH, keyword } from "../model/strict.ts";
import type { Limits } from "../payload/limits.ts";
import type { Content, Payload } from "../payload/payload.ts";
import { snapshot } from "../payload/snapshot.ts";
import type { Conversation, Reading } from "./flow/conversation.ts";
import type { Judge } from "./judges/judge.ts";

/** Why a flow rule objects to a call. It holds no argument's value. */
export interface Grounds {
  /** For the person who is asked. */
  explanation: string;
  /** The argument's path. */
  argument?: string;
  /** The tool whose result first brought in text that outsiders may have written, or words such as "an attachment". */
  taintedBy: string;
}

export interface Verdict {
  passed: boolean;
  /** For local results only: it may quote the payload. */
  message?: string;
  /** The part of the message that is known to hold no judged text. */
  summary?: string;
  score?: number;
  threshold?: number;
  metadata?: Record<string, unknown>;
  reasonCode?: string;
  grounds?: Grounds;
  /** It has not passed, but would with someone's approval. */
  asks?: boolean;
  /** The call must not run, but the run may go on. */
  denies?: boolean;
  /** What a mask replaces, as offsets in `payload.flat`. */
  spans?(): Found[];
  /** The spans cover all that was found, so what a mask leaves need not be judged again. */
  hasAllSpans?: boolean;
}

/** What one reply cost. A count is undefined if the provider gave none. */
export interface Usage {
  model: string | undefined;
  inputTokens: number | undefined;
  /** Includes the tokens that the model spent on reasoning. */
  outputTokens: number | undefined;
  /** How many of `inputTokens` were read from the provider's cache. */
  cachedInputTokens?: number;
  /** How many of `inputTokens` were written to the provider's cache. */
  cacheWriteTokens?: number;
}

/** What an adapter has seen of its run so far. */
export interface RunFacts {
  readonly usage: Usage[];
  /** What tools and retrievers returned. Kept only if a rule reads it. */
  readonly toolResults: Content[];
  /** The text of each system message so far. Undefined if the adapter can't see what its agent tells the model. */
  systemTexts: Set<string> | undefined;
  /** Kept only if a tool policy may read it. */
  conversation: Conversation;
}

/** What a run tells its checks. */
export interface Surroundings {
  readonly context: GuardrailContext;
  readonly limits: Limits;
  readonly re2?: NativeRe2;
  readonly judge?: Judge;
  /** Gives texts as a judge or another service may read them, with placeholders for pseudonymized values. */
  readonly hide?: (texts: readonly string[]) => Promise<string[]>;
  /** Undefined outside an adapter. */
  readonly facts?: RunFacts;
}

export interface CheckCall
  extends Surroundings,
    Pick<RuleCall, "position" | "tool" | "signal">,
    Pick<Rule, "shadow"> {
  /** What the rule's `find` has masked in the start of this text, while it streamed. */
  readonly foundEarlier?: readonly Match[];
}

/** What a user's function is told. The signal is made only if it is read. */
export const ruleCall = ({ value }: Payload, call: CheckCall): RuleCall => ({
  value: valueFor(call, value),
  position: call.position,
  tool: call.tool,
  context: call.context,
  get signal() {
    return call.signal;
  },
});

/** A rule, ready to run. Anything that it throws makes the rule errored. */
export interface Check {
  judge(payload: Payload, call: CheckCall): Verdict | Promise<Verdict>;
  /** A scanner finds spans, so it can mask, and it reads all supplied history. */
  scans?: boolean;
  /** The rule requires something, so of a model's replies it judges only the final answer. */
  requires?: boolean;
  /** What it requires, such as a topic, can show in the start of an answer. */
  showsEarly?: boolean;
  /** Set on a tool policy, which judges only calls that are about to run. */
  policyVersion?: string;
  /** Set on a flow rule: whether outsiders may have written this. */
  distrusts?(reading: Reading): boolean;
  /** A tool policy's own limit, which wins over the guard's. */
  maxDenials?: number;
  /** Set on a rule that pseudonymizes: the values that it knows ahead, and the tools that get real values back. */
  hides?: {
    values(context: GuardrailContext): [kind: string, value: string][];
    restoreIn: readonly string[];
  };
  /** The names of the kinds of content that it can find, beside its own name and type. */
  covers?: readonly string[];
  /** Who gives the verdict, if that is a paid service whose answers vary. */
  asks?: "judge" | "moderation";
  /** Why the rule can check nothing, if its config is unusable. */
  fault?: unknown;
  /** The facts that it needs. A rule that reads usage reads no text, so it holds none back. */
  reads?: keyof RunFacts;
  /** Lets a stream flow. Without it a reply is held until it is whole. */
  stream?: {
    /** The caller supplies `watchScanner`, which needs `re2js`, so that an app without streams bundles neither. */
    watch(surroundings: Surroundings, watchScanner: WatchScanner): Watcher;
    /** The verdict on a stream in which these kinds were found; a pass if there are none. */
    report(found: readonly string[]): Verdict;
  };
}

/** A rule type, or a builtin that runs as a `code` rule. */
export interface RuleTypeDefinition {
  /** Its keys are all that a user may write. */
  config: z.core.$ZodObject & { shape: object };
  /** A user who writes a config that doesn't fit is told at once, and not when the rule runs. */
  isReadEarly?: boolean;
  /** The part of a verdict's metadata that may go into a span. */
  detail?(metadata: Record<string, unknown>): object;
  compile(rule: Rule): Check;
}

/** The Python SDK has two backends where we have one. `aliases` are other ways to ask for ours. */
export const onlyBackend = (ours: string, theirs: string, ...aliases: string[]) =>
  z.nullish(
    keyword.check(
      z.refine((name) => name !== theirs, { error: `${theirs} isn't offered; use "${ours}"`, abort: true }),
      z.refine((name) => [ours, ...aliases].includes(name), `the only backend is "${ours}"`),
    ),
  );

export function readConfig<T>(schema: z.core.$ZodType<T>, rule: Rule): T {
  const parsed = z.safeParse(schema, rule.config, IN_ENGLISH);
  if (!parsed.success) throw new CannotCheck(describeIssues(parsed.error, ["config"]));
  return parsed.data;
}

/** What to hand to a user's code. A shadow rule gets a copy, so that what it changes reaches no other rule or tool. */
export const valueFor = ({ shadow }: Pick<Rule, "shadow">, value: unknown) =>
  shadow ? snapshot(value) : value;
