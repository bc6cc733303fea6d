import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { z } from "zod";
import { BUILTINS, RULE_TYPES } from "../src/checks/all-types.ts";
import { localModelFormat } from "../src/node/local-policy.ts";
import { policyFormat } from "../src/node/policy-format.ts";
import { ACTION_KEYS } from "../src/rules/guardrail.ts";

const jsonSchemaOf = (schema) => z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });

function configOf({ config }, more = {}) {
  const actions = Object.fromEntries(ACTION_KEYS.map((key) => [key, z.string().optional()]));
  const { $schema: _, ...schema } = jsonSchemaOf(z.strictObject({ ...config.shape, ...actions, ...more }));
  // The file's own version stands in for a tool policy's.
  schema.required &&= schema.required.filter((key) => key !== "version");
  return { properties: { config: { ...schema, type: ["object", "null"] } } };
}

const having = (key, schema) => ({ required: [key], properties: { [key]: schema } });
// biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword
const when = (condition, consequence) => ({ if: condition, then: consequence });

function editorSchema() {
  const schema = {
    ...jsonSchemaOf(policyFormat),
    title: "Fourgates policy",
    patternProperties: { "^x-": {} },
    anyOf: [{ required: ["extends"] }, having("guardrails", { type: "array", minItems: 1 })],
  };
  const { code: _, ...types } = RULE_TYPES;
  const { find_names } = localModelFormat.shape;
  const { $schema: __, ...localModels } = jsonSchemaOf(localModelFormat);
  schema.properties.guardrails.anyOf[0].items.allOf = [
    ...Object.entries(types).map(([type, definition]) =>
      when(having("guardrail_type", { const: type }), configOf(definition)),
    ),
    ...Object.entries(BUILTINS).map(([name, definition]) =>
      when(
        having("config", { type: "object", ...having("builtin", { const: name }) }),
        configOf(definition, { builtin: z.string(), ...(name === "pseudonymize" && { find_names }) }),
      ),
    ),
    { properties: { config: { ...localModels, type: ["object", "null"] } } },
  ];
  return schema;
}

test("the shipped JSON Schema is that of the format; --update writes it again", async () => {
  await expect(`${JSON.stringify(editorSchema())}\n`).toMatchFileSnapshot("../policy.schema.json");
});

test("the JSON Schema knows each type's config", () => {
  const validate = new Ajv2020({ strict: false }).compile(editorSchema());
  const accepts = (rule) => validate({ "x-anchors": 1, guardrails: [{ name: "a", ...rule }] });
  expect(accepts({ guardrail_type: "regex", config: { pattern: "a", mask_token: "#" } })).toBe(true);
  expect(accepts({ guardrail_type: "pii", config: null })).toBe(true);
  expect(accepts({ config: { builtin: "allowed_domains", domains: ["a.test"] } })).toBe(true);
  expect(accepts({ guardrail_type: "regex", config: { patern: "a" } })).toBe(false);
  expect(accepts({ config: { builtin: "allowed_domains" } })).toBe(false);
  expect(accepts({ config: { builtin: "allowed_links", domains: ["a.test"] } })).toBe(true);
  expect(accepts({ config: { builtin: "allowed_links" } })).toBe(false);
  expect(accepts({ config: { builtin: "no_system_prompt_leak" } })).toBe(true);
  expect(accepts({ config: { builtin: "no_system_prompt_leak", txt: "a" } })).toBe(false);
  expect(accepts({ config: { classify: { label: "insult", threshold: 0.8 } } })).toBe(true);
  expect(accepts({ config: { classify: { lable: "insult" } } })).toBe(false);
  expect(accepts({ config: { builtin: "pseudonymize", find_names: {} } })).toBe(true);
  expect(accepts({ config: { builtin: "json_valid", find_names: {} } })).toBe(false);
  expect(accepts({ action: "wran" })).toBe(false);
});

test("the JSON Schema knows extends, lists of gates and conditions", () => {
  const accepts = new Ajv2020({ strict: false }).compile(editorSchema());
  const outcome = { action: "ask", reason_code: "a" };
  const asking = (when) => {
    const rules = [{ tools: "a", when, ...outcome }];
    return { guardrails: [{ name: "a", config: { builtin: "tool_policy", rules, default: outcome } }] };
  };
  const good = [
    { extends: "base.yaml" },
    { extends: ["a.yaml"], guardrails: [{ name: "a", replace: true, position: ["input", "output"] }] },
    asking({ "arguments.usd": { above: 50 }, "arguments.id": { equals: { value_of: "context.id" } } }),
  ];
  const bad = [
    {},
    { guardrails: [] },
    { guardrails: [{ name: "a", position: ["inptu"] }] },
    ...[{ abvoe: 50 }, { above: "50" }, {}].map((operators) => asking({ "arguments.usd": operators })),
    asking({ usd: { above: 50 } }),
  ];
  expect([good.filter((each) => !accepts(each)), bad.filter((each) => accepts(each))]).toEqual([[], []]);
});
