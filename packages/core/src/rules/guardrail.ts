import { z } from "zod";
import { RULE_TYPES } from "../checks/rule-types.ts";
import {
  ACTIONS,
  POSITIONS,
  type Position,
  type Rule,
  type RuleFunction,
  type Rules,
  type RuleType,
  SEVERITIES,
} from "./rule.ts";
import { callable, parseStrictly, strictObject, unknownKeys } from "./strict.ts";
import { isGlob } from "./tool-scope.ts";

export type RuleOptions = Pick<Rule, "name"> & Partial<Rule>;

const BUILT = Symbol.for("fourgates.rule");
const ACTION_KEYS = ["mask_token", "override_message", "tripwire_message"];

/** The options that mean something only at some gates. */
const GATES_OF = {
  tools: ["tool_call", "tool_result"],
  exceptTools: ["tool_call", "tool_result"],
  system: ["input"],
  finalOnly: ["output"],
} as const satisfies Record<string, readonly Position[]>;

const glob = z.string().min(1).refine(isGlob, "expected a glob whose ranges run upwards, as [a-z] does");

const ruleSchema = strictObject({
  name: z.string().trim().min(1, "expected a name"),
  type: z.enum(Object.keys(RULE_TYPES) as RuleType[]).default("code"),
  position: z.enum(POSITIONS).default("output"),
  config: z.record(z.string(), z.unknown()).default({}),
  blocking: z.boolean().default(true),
  onError: z.enum(["block", "allow"]).default("block"),
  action: z.enum(ACTIONS).default("block"),
  severity: z.enum(SEVERITIES).nullable().default(null),
  floor: z.boolean().default(false),
  description: z.string().default(""),
  tools: z.array(glob).min(1, "an empty list covers no tool; leave it out to cover all").optional(),
  exceptTools: z.array(glob).optional(),
  history: z.enum(["new", "all"]).optional(),
  system: z.boolean().optional(),
  finalOnly: z.boolean().optional(),
  fn: callable<RuleFunction>().optional(),
});

export const ruleOptionKeys = Object.keys(ruleSchema.shape);

function misplacedOptions(rule: Rule): (keyof typeof GATES_OF)[] {
  const keys = Object.keys(GATES_OF) as (keyof typeof GATES_OF)[];
  return keys.filter((key) => rule[key] && !(GATES_OF[key] as readonly Position[]).includes(rule.position));
}

function refuseMisplaced(rule: Rule): void {
  const [key] = misplacedOptions(rule);
  if (!key) return;
  throw new TypeError(
    `Rule "${rule.name}": ${key} has no effect at the ${rule.position} gate; ` +
      `set position to ${GATES_OF[key].join(" or ")}`,
  );
}

/** Freezes a rule whose fields are known to be sound. */
export function sealRule(rule: Rule): Rule {
  const sealed = { ...rule, config: Object.freeze({ ...rule.config }) };
  return Object.freeze(Object.defineProperty(sealed, BUILT, { value: true }));
}

/**
 * Builds a rule. A mistyped option throws a TypeError that names it. A config value that can check
 * nothing, such as an empty pattern, makes the rule errored when it runs.
 *
 * @example
 * guardrail({ name: "short", position: "input", fn: (text) => text.length < 4000 });
 * guardrail({ name: "ticket-id", type: "regex", config: { pattern: "INT-\\d+" }, action: "warn" });
 */
export function guardrail(options: RuleOptions): Rule {
  const what = typeof options?.name === "string" ? `Rule "${options.name}"` : "Rule";
  const rule = parseStrictly(ruleSchema, options, what);
  const known = [...RULE_TYPES[rule.type].configKeys, ...ACTION_KEYS];
  const unknown = Object.keys(rule.config).filter((key) => !known.includes(key));
  if (unknown.length > 0)
    throw new TypeError(`${what}: config of type ${rule.type}: ${unknownKeys(unknown, known)}`);
  const notText = ACTION_KEYS.find((key) => typeof (rule.config[key] ?? "") !== "string");
  if (notText) throw new TypeError(`${what}: config.${notText}: expected a string`);
  if (rule.fn && rule.type !== "code") {
    throw new TypeError(`${what}: only a code rule runs its fn; remove fn or type`);
  }
  // A rule without a position may be on its way to `atGates`, so `listRules` has the last word.
  if (options.position) refuseMisplaced(rule);
  return sealRule(rule);
}

/** The rule itself if `guardrail` made it. Anything else, such as an edited copy, is read as its options. */
export function asRule(rule: Rule): Rule {
  if (typeof rule === "function")
    throw new TypeError("Expected a rule, got a function; call it to get its rule");
  return (rule as { [BUILT]?: true } | undefined)?.[BUILT] ? rule : guardrail(rule);
}

function built(rules: Rules): Rule[] {
  return Array.isArray(rules) ? rules.flatMap(built) : [asRule(rules as Rule)];
}

/** Flattens nested lists into rules that are ready to run. */
export function listRules(rules: Rules): Rule[] {
  const list = built(rules);
  list.forEach(refuseMisplaced);
  return list;
}

/**
 * Copies a rule to the gates named, or to all four. Each copy keeps the options that apply at its gate.
 *
 * @example
 * atGates(rule, "input", "tool_result");
 */
export function atGates(rules: Rules, ...gates: (Position | readonly Position[])[]): Rule[] {
  const named = gates.length === 0 ? POSITIONS : gates.flat();
  const positions = parseStrictly(
    z.array(z.enum(POSITIONS)).min(1, "name at least one gate"),
    named,
    "atGates",
  );
  return built(rules).flatMap((rule) =>
    [...new Set(positions)].map((position) => {
      const copy = { ...rule, position };
      for (const key of misplacedOptions(copy)) delete copy[key];
      return sealRule(copy);
    }),
  );
}
