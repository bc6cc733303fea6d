import { stat } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { ruleFromJSON } from "../rules/from-json.ts";
import { refuseMisplaced } from "../rules/guardrail.ts";
import { deriveFrom } from "../rules/lists.ts";
import type { Reading } from "../rules/travelling-config.ts";
import type { Source } from "./loaded.ts";

/** Reads a module that exports its rules: by default, or as `guardrails` beside a `version`. */
export async function readPolicyModule(path: string, options: Reading): Promise<Source> {
  const changed = (await stat(path)).mtimeMs;
  // Node never loads one URL twice.
  const module = await import(/* @vite-ignore */ `${pathToFileURL(path)}?changed=${changed}`);
  const policy = module.default ?? module;
  const listed = Array.isArray(policy) || policy.name ? policy : (policy.guardrails ?? policy.rules ?? []);
  const given = [listed].flat().map((rule) => (rule?.guardrail_type ? ruleFromJSON(rule, options) : rule));
  const rules = deriveFrom(given, (list) => list)();
  rules.forEach(refuseMisplaced);
  if (rules.length === 0)
    throw new Error("it exports no rules; export a list of them by default, or as guardrails");
  const version = policy.version ?? module.version;
  return {
    version: version == null ? undefined : String(version),
    rules,
    skipped: [],
    files: new Map([[path, changed]]),
  };
}
