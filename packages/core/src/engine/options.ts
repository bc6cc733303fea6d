import type { Meter, Tracer } from "@opentelemetry/api";
import * as z from "zod/mini";
import type { Grounds } from "../checks/check.ts";
import type { Judge } from "../checks/judges/judge.ts";
import type { NativeRe2 } from "../detect/pattern/types.ts";
import type { ProposedCall } from "../model/app-tools.ts";
import { type GuardrailContext, type Reply, STREAM_MODES, type StreamMode } from "../model/rule.ts";
import { optionalFunction, optionalReply, parseStrictly, strictObject } from "../model/strict.ts";
import { DEFAULT_LIMITS, type Limits } from "../payload/limits.ts";
import type { Firing } from "./firing.ts";
import type { LabelsOption } from "./labels.ts";
import type { GuardrailResult } from "./result.ts";
import { markingJudge } from "./scope.ts";

/** What a person needs to know to approve a call. The guard's `approve` gets it, and a LangGraph interrupt holds it. */
export interface ApprovalRequest extends ProposedCall, Partial<Grounds> {
  reasonCode: string;
  policyVersion: string;
}

export type Sink = (firing: Firing, local: { text: string; result: GuardrailResult }) => unknown;

export interface GuardOptions {
  /**
   * Called for every firing, passes included. The second argument is the only way that judged text
   * leaves a guard, so keep it local. If this throws, no verdict changes. In a list, each is called
   * whatever becomes of the others.
   */
  onFiring?: Sink | readonly Sink[];
  /** Says whose run it is, on its firings, spans and metrics. A function is asked once a run. Keep the values few. */
  labels?: LabelsOption;
  /** Where metrics go. By default the global meter. */
  meter?: Meter;
  /** The model for rules that need one: `judgeWith(model)` from an adapter, or your own. Without it they are errored. */
  judge?: Judge;
  /** Answers a tool policy's `ask`, in place of the framework's pause. It may take as long as it needs. */
  approve?: (request: ApprovalRequest, context: GuardrailContext) => boolean | PromiseLike<boolean>;
  /**
   * Called just before a paused call runs on an approval. Give true only the first time that you see an `id`,
   * in any process. Anything else stops the run.
   */
  claimApproval?: (
    approval: ApprovalRequest & { id: string },
    context: GuardrailContext,
  ) => boolean | PromiseLike<boolean>;
  /** Where spans go. By default the framework's tracer, or else the global one. */
  tracer?: Tracer;
  /**
   * When a stream's text is released, under the rules that don't say. By default `hold`, and `sentence` under a rule
   * with `find`. Here `sentence` leaves a rule that needs the whole answer on `hold`.
   */
  stream?: StreamMode;
  /** Puts in shadow each rule that doesn't say, so that it only records what it would have done. */
  shadow?: boolean;
  /** Lets the judges of a gate work at the same time. The first halt in the rules' order still decides. */
  concurrent?: boolean;
  /** Images, audio and PDFs can't be read. `allow` (the default) judges a placeholder; `block` makes the rule errored. */
  media?: "allow" | "block";
  /** Makes adapters apply masks and overrides. By default they answer them with a stop. */
  rewrite?: boolean;
  /** Makes an adapter end a stopped run with this assistant text. By default the stop is thrown. */
  reply?: Reply;
  /** How many calls tool policies may deny in one run, before the next denial is a stop. 3 by default. */
  maxDenials?: number;
  /** How often `guard.run` may ask the model again: 0 to 5, and 1 by default. */
  maxReasks?: number;
  limits?: Partial<Limits>;
  /** The default export of the `re2` package, to match whole texts with native code. Verdicts are the same. */
  re2?: NativeRe2;
}

/** `setTimeout` fires at once for any longer delay. */
export const LONGEST_TIMER = 2 ** 31 - 1;

const positiveInt = z.int().check(z.positive());

const optionsSchema = strictObject({
  onFiring: z.optional(
    z.pipe(
      z.custom<Sink | readonly Sink[]>(
        (sinks) => [sinks].flat().every((sink) => typeof sink === "function"),
        "expected a function, or a list of them",
      ),
      z.transform((sinks) => [sinks].flat()),
    ),
  ),
  labels: z.optional(
    z.custom<LabelsOption>(
      (labels) => Object(labels) === labels && !Array.isArray(labels),
      "expected a function of the context that gives an object, or such an object",
    ),
  ),
  meter: z.optional(
    z.custom<Meter>(
      (meter) => typeof Object(meter).createCounter === "function",
      "expected an OpenTelemetry meter",
    ),
  ),
  judge: z.optional(
    z.pipe(
      optionalFunction<Judge>(),
      z.transform((judge) => judge && markingJudge(judge)),
    ),
  ),
  approve: optionalFunction<GuardOptions["approve"]>(),
  claimApproval: optionalFunction<GuardOptions["claimApproval"]>(),
  tracer: z.optional(
    z.custom<Tracer>((tracer) => Object(tracer) === tracer, "expected an OpenTelemetry tracer"),
  ),
  stream: z.optional(z.enum(STREAM_MODES)),
  shadow: z.optional(z.boolean()),
  concurrent: z.optional(z.boolean()),
  media: z._default(z.enum(["allow", "block"]), "allow"),
  re2: optionalFunction<NativeRe2>(),
  rewrite: z.optional(z.boolean()),
  reply: optionalReply<Reply>(),
  maxDenials: z._default(z.int().check(z.gte(0)), 3),
  maxReasks: z._default(z.int().check(z.gte(0), z.lte(5)), 1),
  limits: z._default(
    strictObject({
      maxTextLength: z._default(positiveInt, DEFAULT_LIMITS.maxTextLength),
      maxDepth: z._default(positiveInt, DEFAULT_LIMITS.maxDepth),
      timeoutMs: z._default(z.number().check(z.positive(), z.lte(LONGEST_TIMER)), DEFAULT_LIMITS.timeoutMs),
    }),
    DEFAULT_LIMITS,
  ),
});

export type Settings = z.output<typeof optionsSchema>;

export function readOptions(options: GuardOptions = {}): Settings {
  return parseStrictly(optionsSchema, options, "Guard options");
}
