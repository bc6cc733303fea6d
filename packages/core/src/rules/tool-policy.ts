import { type Decide, type Decision, toolPolicy as definition } from "../checks/builtins/tool-policy.ts";
import type { Conditions } from "../checks/conditions.ts";
import type { GuardrailContext, Rule } from "../model/rule.ts";
import { type BuiltinOptions, builtin } from "./builtins.ts";

/** A Standard Schema, such as zod's, as far as its type goes. */
interface SchemaOf<Output> {
  readonly "~standard": { readonly version: 1; readonly types?: { readonly output: Output } | undefined };
}

interface Outcome {
  action: Decision["action"];
  reason_code: string;
}

interface Decided<Context> {
  decide: Decide<Context>;
  /** Validates and types the context. False says that none is needed. */
  context?: SchemaOf<Context> | false;
}

interface Listed {
  /**
   * The first whose globs match the tool's name, and whose conditions hold, decides. If a condition's value is missing
   * or of another type, the call doesn't run.
   *
   * @example
   * { tools: "refund", when: { "arguments.usd": { above: 50 } }, action: "ask", reason_code: "large" }
   */
  rules?: readonly (Outcome & { tools: string | readonly string[]; when?: Conditions })[];
  default: Outcome;
}

/**
 * Allows, blocks, denies or asks about each tool call, from its arguments and the run's trusted context. If `decide`
 * throws, hangs, gives anything else or has no context, the rule is errored, and the tool doesn't run.
 *
 * @example
 * toolPolicy({
 *   version: "support-1",
 *   context: z.object({ tenant: z.string() }),
 *   decide: (call, { tenant }) =>
 *     call.arguments.tenant === tenant
 *       ? { action: "allow", reasonCode: "own_tenant" }
 *       : { action: "block", reasonCode: "other_tenant" },
 * });
 */
export function toolPolicy<Context = GuardrailContext>(
  options: BuiltinOptions & { version: string; maxDenials?: number } & (Decided<Context> | Listed),
): Rule {
  if (Object(options).decide !== undefined && typeof Object(options).decide !== "function")
    throw new TypeError('Rule "tool_policy": decide: expected a function');
  const parameters = ["version", "decide", "context", "rules", "default", "maxDenials"];
  return builtin(definition, { name: "tool_policy", position: "tool_call" }, parameters, options);
}
