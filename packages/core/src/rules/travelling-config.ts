// What happens to a rule's config on its way into JSON, and out of it.
import { LLM_KEYS } from "../checks/judges/judge.ts";
import { writeRegExp } from "../checks/regexp-pattern.ts";
import { isBuiltinName } from "../checks/rule-types.ts";
import { isStandardSchema } from "../checks/standard-schema.ts";
import { decidesCalls, type Rule, type RuleType } from "../model/rule.ts";

/** Options for reading a rule that was written elsewhere. */
export interface Reading {
  /** The hosts, each with or without a port, that a rule's `llm.base_url` may name. None by default. */
  judgeHosts?: readonly string[];
  /** Told of what was dropped or assumed. `console.warn` by default. */
  onWarning?: (message: string) => void;
}

export function warn(options: Reading | undefined, message: string): void {
  if (options?.onWarning) options.onWarning(message);
  else console.warn(`Fourgates: ${message}`);
}

/** The builtins that the Python SDK writes as `code` rules, and that are types here. */
const TYPE_OF = new Map<string, RuleType>([
  ["no_pii", "pii"],
  ["no_secrets", "secrets"],
]);

/** The parameters that the Python SDK leaves out when it writes each builtin. */
const LEFT_BEHIND = new Map([
  ["no_pii", ["entities"]],
  ["no_prompt_injection", ["mode", "llm"]],
  ["toxicity_check", ["mode", "threshold", "llm"]],
  ["openai_moderation", ["model"]],
  ["grounded", ["reference", "threshold", "llm"]],
  ["cost_limit", ["prices"]],
  ["banned_topics", ["mode"]],
  ["allowed_topics", ["mode"]],
]);

/** The Python SDK has no tool policy, and doesn't pseudonymize. */
const hasBuiltinName = ({ type, name, config }: Rule) =>
  type === "code" &&
  config.builtin === undefined &&
  !decidesCalls(name) &&
  name !== "pseudonymize" &&
  (TYPE_OF.has(name) || isBuiltinName(name));

/** What can't travel is written as a value that no config accepts, here or in the Python SDK. */
export function writeConfig(rule: Rule): Record<string, unknown> {
  const config = hasBuiltinName(rule) ? { ...rule.config, builtin: false } : rule.config;
  const json = JSON.stringify(config, function (key, value) {
    if (isStandardSchema(this[key])) return "a Standard Schema";
    if (rule.type === "regex" && key === "pattern" && value instanceof RegExp) return writeRegExp(value);
    return typeof value === "function" ? { function: true } : value;
  });
  return JSON.parse(json);
}

/** The Python SDK writes a builtin as a `code` rule with its name. What we write says which it is, or that it is none. */
export function armByName(rule: Rule, options: Reading | undefined): Rule {
  if (!hasBuiltinName(rule) || rule.config.code) return rule;
  const { name, config } = rule;
  const parameters = LEFT_BEHIND.get(name);
  if (parameters?.every((key) => config[key] === undefined)) {
    warn(
      options,
      `Rule "${name}" is armed by its name, but its parameters (${parameters.join(", ")}) didn't travel, so it has ` +
        "the defaults. Write it out in full to choose them.",
    );
  }
  const type = TYPE_OF.get(name);
  return type ? { ...rule, type } : { ...rule, config: { builtin: name, ...config } };
}

function isAllowedUrl(url: unknown, hosts: readonly string[] = []): boolean {
  const parsed = typeof url === "string" ? URL.parse(url) : null;
  return [hosts].flat().some((host) => [parsed?.host, parsed?.hostname].includes(host.toLowerCase()));
}

/** A rule's author must not be able to choose where the judged text and the app's key go. */
export function withSafeLlm(rule: Rule, options: Reading | undefined): Rule {
  const { llm } = rule.config;
  if (typeof llm !== "object" || !llm || Array.isArray(llm)) return rule;
  const kept = Object.entries(llm).filter(([key, value]) => {
    const isUrl = key === "base_url" && value !== null;
    if (isUrl ? isAllowedUrl(value, options?.judgeHosts) : LLM_KEYS.includes(key)) return true;
    const why = isUrl ? "its host is not in the option judgeHosts" : "a rule may not set it";
    warn(
      options,
      `Rule ${JSON.stringify(rule.name)}: ${JSON.stringify(`llm.${key}`)} is ignored, since ${why}.`,
    );
    return false;
  });
  return { ...rule, config: { ...rule.config, llm: Object.fromEntries(kept) } };
}
