import { decidesCalls, type Rule } from "../model/rule.ts";
import { ruleFromJSON } from "../rules/from-json.ts";
import { configFaults, refuseMisplaced, sealRule } from "../rules/guardrail.ts";
import { withoutUnset } from "../rules/serialized.ts";
import { type Reading, warn } from "../rules/travelling-config.ts";
import type { Loaded } from "./loaded.ts";
import { readLocalModels } from "./local-policy.ts";
import { NO_RULES, policyFormat } from "./policy-format.ts";
import { YamlFile } from "./yaml-file.ts";

function readDocument(file: YamlFile) {
  const value = file.value();
  if (typeof value !== "object" || !value || Array.isArray(value)) throw file.error([], NO_RULES);
  // Keys that start with `x-` are a place to keep anchors.
  const parsed = policyFormat.safeParse(
    Object.fromEntries(Object.entries(value).filter(([key]) => !key.startsWith("x-"))),
  );
  if (parsed.success) return parsed.data;
  // A newer format explains every other fault, and a mistyped key explains a missing one.
  const { issues } = parsed.error;
  const issue = (issues.find(({ path }) => path[0] === "format") ??
    issues.find(({ code }) => code === "unrecognized_keys") ??
    issues[0]) as (typeof issues)[number];
  if (issue.code === "unrecognized_keys")
    throw file.error([...issue.path, ...issue.keys.slice(0, 1)], issue.message);
  throw file.error(
    issue.path,
    `${issue.path.findLast((step) => typeof step === "string")}: ${issue.message}`,
  );
}

export async function readPolicyFile(path: string, options: Reading): Promise<Loaded> {
  const file = await YamlFile.read(path);
  const document = readDocument(file);
  const version =
    typeof document.version === "number" ? file.typed("version") : (document.version ?? undefined);
  const { rewrite, reply, concurrent, shadow, max_denials } = document;
  const models = await readLocalModels(document.guardrails, file, path);
  const rules = document.guardrails.map((typed, index): Rule => {
    const { own, config = typed.config } = models[index] ?? {};
    const given = { ...typed, config };
    const isToolPolicy = decidesCalls(given.config?.builtin);
    const written = isToolPolicy
      ? {
          position: "tool_call",
          ...given,
          config: { ...withoutUnset({ version, max_denials }), ...given.config },
        }
      : { ...(given.config?.builtin === "pseudonymize" && { position: "input" }), ...given };
    const here = ["guardrails", index];
    const rule = ruleFromJSON({ rewrite, reply, concurrent, shadow, ...written }, options);
    const [fault] = configFaults({ type: rule.type, config: { ...rule.config, ...written.config } });
    if (fault) throw file.error([...here, "config", ...fault.path], fault.message);
    try {
      refuseMisplaced(rule);
    } catch (error) {
      throw file.error(here, (error as Error).message);
    }
    if (own) return sealRule({ ...rule, ...own });
    if (rule.type === "code" && !rule.config.builtin) {
      const why = "is a code rule without a function, so it will be errored; give it a guardrail_type";
      warn(options, file.error(here, `Rule ${JSON.stringify(rule.name)} ${why}`).message);
    }
    return rule;
  });
  return { version, rules, skipped: [] };
}
