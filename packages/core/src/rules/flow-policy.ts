import { flowPolicy as definition } from "../checks/builtins/flow-policy.ts";
import type { ToolLabels } from "../checks/flow/labels.ts";
import type { ArgumentPath, Glob, ToolName } from "../model/app-tools.ts";
import type { GuardrailContext, Rule } from "../model/rule.ts";
import { type BuiltinOptions, builtin } from "./builtins.ts";

type Globs = Readonly<Record<string, string | undefined | readonly (string | undefined)[]>>;

interface LabelsWith<Path extends string> extends Omit<ToolLabels, "to" | "target"> {
  /** The arguments that name a destination. */
  to?: { readonly [Key in Path | "."]?: string };
  /** The arguments that name what is acted on. */
  target?: { readonly [Key in Path | "."]?: string };
}

type LabelsByTool<Tools> =
  string extends ToolName<Tools>
    ? Readonly<Record<string, ToolLabels>>
    : {
        readonly [Name in ToolName<Tools> | Glob]?: Name extends ToolName<Tools>
          ? LabelsWith<ArgumentPath<Tools, Name>>
          : ToolLabels;
      };

interface FlowOptions<Labels> extends Omit<BuiltinOptions<"flow_policy">, "tools"> {
  version: string;
  /** Each tool's labels. The keys are globs, and the first match holds. A tool without labels is untrusted. */
  tools: Labels;
  /** The destinations that are always fine, as globs by kind. */
  allow?: Globs | ((context: GuardrailContext) => Globs);
  /** What happens to a call that can't be traced. `ask` by default. */
  otherwise?: "ask" | "deny" | "block";
  maxDenials?: number;
}

/**
 * Once a conversation holds an untrusted result, lets a call through only if its destinations trace to the user, the
 * allow-list or a trusted field. It needs no model. Where the history can't be seen, it is errored.
 *
 * To have tool names and arguments checked, give the type of the app's tools: `flowPolicy<typeof tools>(…)`.
 *
 * @example
 * flowPolicy({
 *   version: "desk-1",
 *   tools: { readTicket: { untrusted: true }, sendEmail: { effect: "write", to: { recipients: "email" } } },
 * });
 */
export function flowPolicy<Tools = unknown>(options: FlowOptions<LabelsByTool<Tools>>): Rule {
  const parameters = ["version", "tools", "allow", "otherwise", "maxDenials"];
  return builtin(
    definition,
    { name: "flow_policy", position: "tool_call" },
    parameters,
    options as Omit<typeof options, "tools">,
  );
}
