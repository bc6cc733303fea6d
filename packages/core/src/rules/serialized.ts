import type { Rule, RuleType } from "../model/rule.ts";
import { asRule } from "./guardrail.ts";
import { writeConfig } from "./travelling-config.ts";

/** A rule as the FastAIAgent Python SDK writes it, with our additions where they are set. */
export interface SerializedRule {
  name: string;
  guardrail_type: RuleType;
  position: Rule["position"];
  config: Record<string, unknown>;
  blocking: boolean;
  description: string;
  on_error: Rule["onError"];
  action: Rule["action"];
  severity: Rule["severity"];
  floor: boolean;
  tools?: string[];
  except_tools?: string[];
  history?: "new" | "all";
  system?: boolean;
  final_only?: boolean;
  stream?: Rule["stream"];
  shadow?: boolean;
  concurrent?: boolean;
  rewrite?: boolean;
  reply?: string;
}

export function withoutUnset<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

/**
 * A rule as plain JSON data. Functions don't travel: a rule that had one, as its `fn` or in its config,
 * is errored when it runs after `ruleFromJSON`.
 */
export function ruleToJSON(given: Rule): SerializedRule {
  const rule = asRule(given);
  return withoutUnset({
    name: rule.name,
    guardrail_type: rule.type,
    position: rule.position,
    config: writeConfig(rule),
    blocking: rule.blocking,
    description: rule.description,
    on_error: rule.onError,
    action: rule.action,
    severity: rule.severity,
    floor: rule.floor,
    tools: rule.tools?.slice(),
    except_tools: rule.exceptTools?.slice(),
    history: rule.history,
    system: rule.system,
    final_only: rule.finalOnly,
    stream: rule.stream,
    shadow: rule.shadow,
    concurrent: rule.concurrent,
    rewrite: rule.rewrite,
    reply: typeof rule.reply === "string" ? rule.reply : undefined,
  });
}
