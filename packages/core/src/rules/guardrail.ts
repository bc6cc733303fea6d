import * as z from "zod/mini";
import { registerAllTypes } from "../checks/all-types.ts";
import { LLM_KEYS } from "../checks/judges/judge.ts";
import {
  BUILTIN_NAMES,
  definitionOf,
  isBuiltinName,
  judgesStarts,
  TYPE_NAMES,
} from "../checks/rule-types.ts";
import { advice } from "../model/advice.ts";
import {
  ACTIONS,
  decidesCalls,
  type Finder,
  isPseudonymizer,
  POSITIONS,
  type Position,
  type Reply,
  type Rule,
  type RuleFunction,
  type RuleType,
  SEVERITIES,
  STREAM_MODES,
} from "../model/rule.ts";
import {
  IN_ENGLISH,
  optionalFunction,
  optionalReply,
  parseStrictly,
  strictObject,
  unknownKeys,
} from "../model/strict.ts";
import { glob, someGlobs } from "../model/tool-scope.ts";
import type { CheckedOptions, RuleOptions } from "./checked-options.ts";

const BUILT = Symbol.for("fourgates.rule");
export const ACTION_KEYS = ["mask_token", "override_message", "tripwire_message"] as const;

/** The options that mean something only at some gates. */
const GATES_OF = {
  tools: ["tool_call", "tool_result"],
  exceptTools: ["tool_call", "tool_result"],
  system: ["input"],
  finalOnly: ["output"],
  stream: ["output"],
} as const satisfies Record<string, readonly Position[]>;

const ruleSchema = strictObject({
  name: z.string().check(z.trim(), z.minLength(1, "expected a name")),
  type: z._default(z.enum(TYPE_NAMES), "code"),
  position: z._default(z.enum(POSITIONS), "output"),
  config: z._default(z.record(z.string(), z.unknown()), {}),
  blocking: z._default(z.boolean(), true),
  shadow: z.optional(z.boolean()),
  onError: z._default(z.enum(["block", "allow"]), "block"),
  action: z._default(z.enum(ACTIONS), "block"),
  severity: z._default(z.nullable(z.enum(SEVERITIES)), null),
  floor: z._default(z.boolean(), false),
  description: z._default(z.string(), ""),
  tools: z.optional(someGlobs),
  exceptTools: z.optional(z.array(glob)),
  history: z.optional(z.enum(["new", "all"])),
  system: z.optional(z.boolean()),
  finalOnly: z.optional(z.boolean()),
  stream: z.optional(z.enum(STREAM_MODES)),
  concurrent: z.optional(z.boolean()),
  rewrite: z.optional(z.boolean()),
  reply: optionalReply<Reply>(),
  fn: optionalFunction<RuleFunction>(),
  find: optionalFunction<Finder>(),
  origin: z.optional(z.literal("plane")),
});

export const ruleOptionKeys = Object.keys(ruleSchema.shape).filter((key) => key !== "origin");

export function misplacedOptions(rule: Rule): (keyof typeof GATES_OF)[] {
  const keys = Object.keys(GATES_OF) as (keyof typeof GATES_OF)[];
  return keys.filter((key) => rule[key] && !(GATES_OF[key] as readonly Position[]).includes(rule.position));
}

function refuseSentences(rule: Rule): void {
  if (rule.stream === "sentence" && !judgesStarts(rule))
    throw new TypeError(
      `Rule "${rule.name}": it requires something of the whole answer, which a part of the answer can't show, so it ` +
        `can't judge by sentence; set stream to "hold" or "after"`,
    );
}

export function refuseMisplaced(rule: Rule): void {
  refuseSentences(rule);
  if (decidesCalls(rule.config.builtin) && rule.position !== "tool_call")
    throw new TypeError(`Rule "${rule.name}": a tool policy judges calls; set position to tool_call`);
  if (isPseudonymizer(rule) && (!rule.blocking || rule.action !== "block"))
    throw new TypeError(
      `Rule "${rule.name}": pseudonymize always puts in its placeholders; remove action and blocking`,
    );
  if (isPseudonymizer(rule) && rule.shadow)
    throw new TypeError(
      `Rule "${rule.name}": pseudonymize can't run in shadow, where the model would get the real values; ` +
        "set its shadow to false, or see what it would find with a pii rule in shadow",
    );
  const [key] = misplacedOptions(rule);
  if (!key) return;
  const option = key === "exceptTools" ? advice.exceptTools : key;
  throw new TypeError(
    `Rule "${rule.name}": ${option} has no effect at the ${rule.position} gate; ` +
      `set position to ${GATES_OF[key].join(" or ")}`,
  );
}

/** The keys of a config that a user mistyped. For most types, its values are read when the rule runs. */
export function configFaults(
  rule: Pick<Rule, "type" | "config">,
): { path: PropertyKey[]; message: string }[] {
  const { config } = rule;
  const { isReadEarly, config: schema } = definitionOf(rule);
  const issues = (isReadEarly && z.safeParse(schema, config, IN_ENGLISH).error?.issues) || [];
  const keys = new Set([...(rule.type === "code" ? ["builtin"] : []), ...Object.keys(schema.shape)]);
  const unknownIn = (object: object, known: readonly string[], path: string[], what: string) =>
    Object.keys(object)
      .filter((key) => !known.includes(key))
      .map((key) => ({ path: [...path, key], message: `${what}: ${unknownKeys([key], known)}` }));
  const unknown = unknownIn(config, [...keys, ...ACTION_KEYS], [], `config of type ${rule.type}`);
  // A mistyped builtin explains why its keys are unknown.
  if (
    unknown.length > 0 &&
    rule.type === "code" &&
    typeof config.builtin === "string" &&
    !isBuiltinName(config.builtin)
  ) {
    const message = `config.builtin: unknown builtin ${JSON.stringify(config.builtin)}; the builtins are ${BUILTIN_NAMES.join(", ")}`;
    return [{ path: ["builtin"], message }];
  }
  return [
    ...unknown,
    ...(typeof config.llm === "object" ? unknownIn(config.llm ?? {}, LLM_KEYS, ["llm"], "config.llm") : []),
    ...ACTION_KEYS.filter((key) => typeof (config[key] ?? "") !== "string").map((key) => ({
      path: [key],
      message: `config.${key}: expected a string`,
    })),
    ...issues.map(({ path, message }) => ({ path, message: `config.${path.join(".")}: ${message}` })),
  ];
}

/** Freezes a rule whose fields are known to be sound. */
export function sealRule(rule: Rule): Rule {
  const sealed = { ...rule, config: Object.freeze({ ...rule.config }) };
  return Object.freeze(Object.defineProperty(sealed, BUILT, { value: true }));
}

/**
 * Builds a rule. A mistyped option or config key doesn't compile, and throws a TypeError that names it. A config value
 * that can check nothing, such as an empty pattern, makes the rule errored when it runs. The type parameters are
 * inferred, so leave them out.
 *
 * @example
 * guardrail({ name: "short", position: "input", fn: (text) => text.length < 4000 });
 * guardrail({ name: "contacts", action: "mask", find: (text) => findPii(text, { entities: ["email"] }) });
 * guardrail({ name: "ticket-id", type: "regex", config: { pattern: "INT-\\d+" }, action: "warn" });
 */
export function guardrail<
  Key extends PropertyKey = keyof RuleOptions,
  Type extends RuleType = "code",
  Builtin extends string = never,
  ConfigKey extends PropertyKey = never,
  Config = object,
>(options: CheckedOptions<Key, Type, Builtin, ConfigKey, Config>): Rule {
  registerAllTypes();
  return readRule(options as RuleOptions);
}

/** Builds a rule of a type that is registered already. */
export function readRule(options: RuleOptions): Rule {
  const what = typeof options?.name === "string" ? `Rule "${options.name}"` : "Rule";
  const rule = parseStrictly(ruleSchema, options, what);
  const [fault] = configFaults(rule);
  if (fault) throw new TypeError(`${what}: ${fault.message}`);
  if (rule.fn && rule.find) throw new TypeError(`${what}: a rule has one check; remove fn or find`);
  const own = rule.fn ? "fn" : rule.find && "find";
  if (own && rule.config.builtin)
    throw new TypeError(`${what}: a builtin runs no ${own}; remove ${own} or config.builtin`);
  if (own && rule.type !== "code")
    throw new TypeError(`${what}: only a code rule runs its ${own}; remove ${own} or type`);
  // A rule without a position may be on its way to `atGates`, so its guard has the last word.
  if (options.position) refuseMisplaced(rule);
  else refuseSentences(rule);
  return sealRule(rule);
}

/** The rule itself if `guardrail` made it. Anything else, such as an edited copy, is read as its options. */
export function asRule(rule: Rule): Rule {
  if (typeof rule === "function")
    throw new TypeError("Expected a rule, got a function; call it to get its rule");
  if (rule instanceof Promise) throw new TypeError("Expected a rule, got a promise; await it first");
  if (!(rule as { [BUILT]?: true } | undefined)?.[BUILT]) return readRule(rule);
  // A missing type is refused now, since `onError: "allow"` would let it pass when the rule runs.
  definitionOf(rule);
  return rule;
}
