import * as z from "zod";
import { oneOrMany } from "../checks/config.ts";
import { TYPE_NAMES } from "../checks/rule-types.ts";
import { ACTIONS, POSITIONS, SEVERITIES, STREAM_MODES } from "../model/rule.ts";
import { replyText, strictObject } from "../model/strict.ts";
import { glob, someGlobs } from "../model/tool-scope.ts";

/** At the top of a file, these stand for every rule that doesn't set its own. */
const forEveryRule = {
  shadow: z.boolean("expected true or false").optional(),
  concurrent: z.boolean("expected true or false").optional(),
  rewrite: z.boolean("expected true or false").optional(),
  reply: z.optional(replyText),
};

const A_GATE = `expected one of ${POSITIONS.map((gate) => `"${gate}"`).join(", ")}, or a list of them`;
const A_PARENT = "expected the path of a policy file, or a list of them";

/** A serialized rule as a person writes it, so unlike in `ruleFromJSON`, nothing is guessed. */
const writtenRule = strictObject({
  name: z.string("expected the rule's name").trim().min(1, "expected the rule's name"),
  guardrail_type: z.enum(TYPE_NAMES).optional(),
  position: oneOrMany(z.enum(POSITIONS), A_GATE)
    .refine((gates) => gates.length > 0, A_GATE)
    .optional(),
  replace: z.boolean("expected true or false").optional(),
  config: z.record(z.string(), z.unknown()).nullish(),
  blocking: z.boolean("expected true or false").optional(),
  description: z.string().nullish(),
  on_error: z.enum(["block", "allow"]).optional(),
  action: z.enum(ACTIONS).optional(),
  severity: z.enum(SEVERITIES).nullish(),
  floor: z.boolean("expected true or false").optional(),
  tools: z.optional(someGlobs),
  except_tools: z.array(glob).optional(),
  history: z.enum(["new", "all"]).optional(),
  system: z.boolean("expected true or false").optional(),
  final_only: z.boolean("expected true or false").optional(),
  stream: z.enum(STREAM_MODES).optional(),
  ...forEveryRule,
});

export type WrittenRule = z.output<typeof writtenRule>;

export const NO_RULES = 'the policy has no rules; list them under "guardrails:"';

export const policyFormat = strictObject({
  $schema: z.string().optional(),
  format: z
    .literal(1, "this version of Fourgates reads format 1; upgrade it, or correct the number")
    .optional(),
  extends: oneOrMany(z.string().min(1, A_PARENT), A_PARENT)
    .refine((paths) => paths.length > 0, A_PARENT)
    .optional(),
  version: z.union([z.string(), z.number()], "expected a string or a number").nullish(),
  ...forEveryRule,
  max_denials: z.int("expected a whole number").min(0).optional(),
  guardrails: z.array(writtenRule, NO_RULES).nullish(),
});
