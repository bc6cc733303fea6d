import * as z from "zod";
import { advice } from "../../model/advice.ts";
import type { CallTo, ProposedCall } from "../../model/app-tools.ts";
import { CannotCheck } from "../../model/cannot-check.ts";
import { type GuardrailContext, NO_CONTEXT, type Rule } from "../../model/rule.ts";
import { strictObject } from "../../model/strict.ts";
import { glob, matchesGlobs } from "../../model/tool-scope.ts";
import { type RuleTypeDefinition, readConfig, type Verdict, valueFor } from "../check.ts";
import { type Conditions, conditionsSchema, isInContext, pathsIn } from "../conditions.ts";
import { oneOrMany } from "../config.ts";
import { historyOf } from "../flow/conversation.ts";
import { meetsConditions, type Undecided } from "../meets-conditions.ts";
import { isStandardSchema } from "../standard-schema.ts";
import { isThenable } from "../thenable.ts";

const DECISIONS = ["allow", "block", "ask", "deny"] as const;

/** What a tool policy says of one call. `block` stops the run, `deny` only the call, and `ask` waits for an approval. */
export interface Decision {
  action: (typeof DECISIONS)[number];
  /** An identifier, such as `other_tenant`. It goes into errors, firings and spans, so never put data in it. */
  reasonCode: string;
}

/** What the conversation holds. Reading it where the history can't be seen makes the rule errored. */
export interface History {
  /** The tools whose results the model has seen, earlier turns included. */
  readonly toolsRead: readonly string[];
}

/**
 * A tool policy's function. If it throws, or gives anything but a decision, the rule is errored. With the type of the
 * app's tools as `Tools`, testing `call.tool` narrows `call.arguments` to what that tool's schema has parsed.
 *
 * Nothing has parsed the arguments of a tool that isn't in `Tools`, such as one that the model made up. They may also
 * be unparsed for a tool that a client or the provider runs, under LangChain's callback handler alone, and in `guard.check`.
 *
 * @example
 * const decide: Decide<GuardrailContext, typeof tools> = (call) =>
 *   call.tool === "refund" && call.arguments.usd <= 50
 *     ? { action: "allow", reasonCode: "small" }
 *     : { action: "ask", reasonCode: "other" };
 */
export type Decide<Context = GuardrailContext, Tools = unknown> = (
  // `Required` has two such functions compared by shape, so that one for any tools also serves for some.
  call: Required<CallTo<Tools>>,
  context: Context,
  history: History,
) => Decision | PromiseLike<Decision>;

const IDENTIFIER = /^[A-Za-z][\w.:-]{0,63}$/;
const AN_IDENTIFIER = "a letter, then up to 63 letters, digits or any of _ . : -";
const NO_VERSION = "expected the policy's version, which goes into each record";

const outcome = {
  action: z.enum(DECISIONS),
  reason_code: z.string(`expected ${AN_IDENTIFIER}`).regex(IDENTIFIER, `expected ${AN_IDENTIFIER}`),
};

/** The config keys of every rule that decides whether a call may run. */
export const policyShape = {
  version: z.union([z.string().min(1, NO_VERSION), z.number()], NO_VERSION),
  max_denials: z.int().min(0).optional(),
};

export const configSchema = z
  .object({
    ...policyShape,
    rules: z
      .array(
        strictObject({
          tools: oneOrMany(glob, "expected globs").refine((globs) => globs.length > 0, "name a tool"),
          when: conditionsSchema.optional(),
          ...outcome,
        }),
      )
      .optional(),
    default: z.optional(strictObject(outcome)),
    decide: z.unknown().optional(),
    context: z.unknown().optional(),
  })
  .refine(({ decide, default: stated }) => decide ?? stated, {
    path: ["default"],
    error:
      "state what happens to any other tool, as in { action: block, reason_code: not_listed }, or give decide",
  })
  .refine(({ decide, rules, default: stated }) => !decide || !(rules ?? stated), {
    path: ["decide"],
    error: "give either this, or rules and a default",
  });

type Config = z.output<typeof configSchema>;

type Decider = (
  call: ProposedCall,
  context: unknown,
  history: History,
  alias: string | undefined,
) => Verdict | Promise<Verdict>;

/**
 * Trying the next entry could allow the call, so it is blocked. A gap in the context is the app's fault and makes the
 * rule errored, unless `onError` would then let the call run.
 */
function verdictOnUndecided({ path, why }: Undecided, context: unknown, { onError }: Rule): Verdict {
  const reason =
    isInContext(path) && context === NO_CONTEXT
      ? `a condition reads ${path}, but there is no context; ${advice.toGiveContext}`
      : `a condition reads ${path}, which ${why}`;
  if (isInContext(path) && onError === "block") throw new CannotCheck(reason);
  const reasonCode = isInContext(path) ? "invalid_context" : "invalid_argument";
  const message = `The call is not allowed: ${reason}`;
  return { passed: false, reasonCode, message, summary: message };
}

function deciderOf({ decide, rules = [], default: otherwise }: Config, rule: Rule): Decider {
  if (typeof decide === "function")
    return (call, context, history) => whenReady(decide(call, context, history), verdictOn);
  if (!otherwise) throw new CannotCheck("decide is not a function; one doesn't survive serializing");
  return (call, context, _history, alias) => {
    const values = { arguments: call.arguments, context: context as GuardrailContext };
    for (const { tools, when = {}, action, reason_code } of rules) {
      const answer = matchesGlobs(tools, call.tool, alias) && meetsConditions(when as Conditions, values);
      if (answer === true) return verdictOn({ action, reasonCode: reason_code });
      if (answer) return verdictOnUndecided(answer, context, rule);
    }
    return verdictOn({ action: otherwise.action, reasonCode: otherwise.reason_code });
  };
}

/** The first path in the context that a tool policy's conditions read, if they read any. */
export function contextReadBy({ config }: Rule): string | undefined {
  const rules = config.builtin === "tool_policy" ? configSchema.safeParse(config).data?.rules : undefined;
  return rules?.flatMap(({ when = {} }) => pathsIn(when as Conditions)).find(isInContext);
}

function contextReaderOf({ context: schema, decide }: Config): (context: GuardrailContext) => unknown {
  if (schema === false || !decide) return (context) => context;
  if (schema !== undefined && !isStandardSchema(schema))
    throw new CannotCheck("config.context: expected a Standard Schema, such as zod's, or false");
  const valueIn = (result: { issues?: unknown; value?: unknown }) => {
    if (!result.issues && "value" in result) return result.value;
    throw new CannotCheck("the run's context doesn't fit the policy's schema", {
      cause: JSON.stringify(result.issues),
    });
  };
  return (context) => {
    if (context === NO_CONTEXT)
      throw new CannotCheck(`it has no context; ${advice.toGiveContext}, or set context: false`);
    return schema ? whenReady(schema["~standard"].validate(context), valueIn) : context;
  };
}

function whenReady<T, U>(value: T | PromiseLike<T>, next: (value: T) => U | Promise<U>): U | Promise<U> {
  return isThenable(value) ? Promise.resolve(value).then(next) : next(value);
}

function verdictOn(decision: Decision): Verdict {
  const { action, reasonCode } = Object(decision);
  if (!DECISIONS.includes(action))
    throw new CannotCheck('decide must give { action: "allow", "block", "ask" or "deny", reasonCode }');
  if (typeof reasonCode !== "string" || !IDENTIFIER.test(reasonCode))
    throw new CannotCheck(`decide gave no reasonCode that is an identifier: ${AN_IDENTIFIER}`);
  if (action === "allow") return { passed: true, reasonCode };
  const message = `${action === "ask" ? "The call needs approval" : "The call is not allowed"}: ${reasonCode}`;
  return {
    passed: false,
    asks: action === "ask",
    denies: action === "deny",
    reasonCode,
    message,
    summary: message,
  };
}

export const toolPolicy: RuleTypeDefinition = {
  config: configSchema,
  isReadEarly: true,
  compile(rule) {
    const config = readConfig(configSchema, rule);
    const [decide, readContext] = [deciderOf(config, rule), contextReaderOf(config)];
    return {
      policyVersion: String(config.version),
      maxDenials: config.max_denials,
      judge({ value, content }, { tool, context, facts }) {
        if (tool === undefined) throw new CannotCheck("the payload names no tool; pass { tool, arguments }");
        const call = { tool, arguments: Object(valueFor(rule, value)).arguments };
        const history = historyOf(facts?.conversation);
        return whenReady(readContext(context), (trusted) =>
          decide(call, trusted, history, content.toolAlias),
        );
      },
    };
  },
};
