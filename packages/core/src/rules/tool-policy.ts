import { type Decide, type Decision, toolPolicy as definition } from "../checks/builtins/tool-policy.ts";
import type { Conditions, Operators } from "../checks/conditions.ts";
import type { ArgumentPath, NameOrGlob, ToolName } from "../model/app-tools.ts";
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

interface Decided<Context, Tools> {
  decide: Decide<Context, Tools>;
  /** Validates and types the context. False says that none is needed. */
  context?: SchemaOf<Context> | false;
}

type ConditionsOn<Path extends string> = string extends Path
  ? Conditions
  : { readonly [Key in `arguments.${Path}` | `context.${string}`]?: Operators };

interface Entry<Name, When> extends Outcome {
  tools: Name | readonly Name[];
  when?: When;
}

interface Listed<Tools> {
  /**
   * The first whose globs match the tool's name, and whose conditions hold, decides. If a condition's value is missing
   * or of another type, the call doesn't run.
   *
   * @example
   * { tools: "refund", when: { "arguments.usd": { above: 50 } }, action: "ask", reason_code: "large" }
   */
  rules?: readonly Entry<NameOrGlob<Tools>, ConditionsOn<ArgumentPath<Tools, ToolName<Tools>>>>[];
  default: Outcome;
}

interface PolicyOptions<Name extends string> extends BuiltinOptions<"tool_policy"> {
  version: string;
  maxDenials?: number;
  /** The tools that the policy covers, as names or globs. All tools by default. */
  readonly tools?: readonly Name[];
  /** The tools that the policy leaves alone, as names or globs. */
  readonly exceptTools?: readonly Name[];
}

/**
 * Allows, blocks, denies or asks about each tool call, from its arguments and the run's trusted context. If `decide`
 * throws, hangs, gives anything else or has no context, the rule is errored, and the tool doesn't run.
 *
 * To have tool names and arguments checked, give the type of the app's tools: `toolPolicy<Context, typeof tools>(…)`.
 * A model can still call a tool that isn't among them, so `decide` has to answer for any other name too.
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
export function toolPolicy<Context = GuardrailContext, Tools = unknown>(
  options: PolicyOptions<NameOrGlob<Tools>> & (Decided<Context, Tools> | Listed<Tools>),
): Rule {
  if (Object(options).decide !== undefined && typeof Object(options).decide !== "function")
    throw new TypeError('Rule "tool_policy": decide: expected a function');
  const parameters = ["version", "decide", "context", "rules", "default", "maxDenials"];
  return builtin(definition, { name: "tool_policy", position: "tool_call" }, parameters, options);
}
