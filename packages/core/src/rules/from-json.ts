import * as z from "zod";
import { registerAllTypes } from "../checks/all-types.ts";
import { TYPE_NAMES } from "../checks/rule-types.ts";
import { ACTIONS, POSITIONS, type Rule, SEVERITIES, STREAM_MODES } from "../model/rule.ts";
import { parseStrictly, replyText } from "../model/strict.ts";
import { isGlob } from "../model/tool-scope.ts";
import { sealRule } from "./guardrail.ts";
import { withoutUnset } from "./serialized.ts";
import { armByName, type Reading, withSafeLlm } from "./travelling-config.ts";

/** As in Python, where an empty list or object is false. */
export function isTruthy(value: unknown): boolean {
  return typeof value === "object" && value ? Object.keys(value).length > 0 : Boolean(value);
}

const orDefault = <T>(schema: z.ZodType<T>, fallback: T) =>
  schema.nullish().transform((value) => value ?? fallback);
const ifSet = <T>(schema: z.ZodType<T>) => schema.nullish().transform((value) => value ?? undefined);
const globs = z.array(z.string().refine(isGlob, "expected a glob"));

const serializedSchema = z.object({
  name: z.string(),
  guardrail_type: z.enum(TYPE_NAMES).default("code"),
  position: z.enum(POSITIONS).default("output"),
  config: orDefault(z.record(z.string(), z.unknown()), {}),
  // The Python SDK reads null as false, which silently turns a rule into an observer.
  blocking: z
    .unknown()
    .optional()
    .transform((blocking) => isTruthy(blocking ?? true)),
  description: z.string().catch(""),
  on_error: z.enum(["block", "allow"]).catch("block"),
  action: z.enum(ACTIONS).catch("block"),
  severity: z.enum(SEVERITIES).nullable().catch(null),
  floor: z.unknown().optional().transform(isTruthy),
  tools: ifSet(globs.min(1, "an empty list covers no tool; leave it out to cover all")),
  except_tools: ifSet(globs),
  history: ifSet(z.enum(["new", "all"])),
  system: ifSet(z.boolean()),
  final_only: ifSet(z.boolean()),
  stream: ifSet(z.enum(STREAM_MODES)),
  shadow: ifSet(z.boolean()),
  concurrent: ifSet(z.boolean()),
  rewrite: ifSet(z.boolean()),
  reply: z.optional(z.nullish(replyText)).transform((text) => text ?? undefined),
});

/**
 * Reads a rule that `ruleToJSON` or the Python SDK wrote. Unknown keys are ignored, and an unknown action
 * or `on_error` reads as `block`. A missing name, or an unknown type or position, throws a TypeError.
 */
export function ruleFromJSON(json: unknown, options?: Reading): Rule {
  registerAllTypes();
  const { guardrail_type, on_error, except_tools, final_only, ...same } = parseStrictly(
    serializedSchema,
    json,
    "Serialized rule",
  );
  const rule = withoutUnset({
    ...same,
    type: guardrail_type,
    onError: on_error,
    exceptTools: except_tools,
    finalOnly: final_only,
  });
  return sealRule(withSafeLlm(armByName(rule, options), options));
}
