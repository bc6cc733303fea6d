import {
  bannedTopics,
  findPii,
  guardrail,
  jsonValid,
  noPii,
  pseudonymize,
  type Rule,
  type RuleCall,
  type RuleFunction,
  type RuleOptions,
} from "@fourgates/core";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";
import type { Configs } from "../src/checks/config-types.ts";
import type { BuiltinName } from "../src/checks/rule-types.ts";
import type { ACTION_KEYS } from "../src/rules/guardrail.ts";

const name = "rule";
declare const options: RuleOptions;
declare const some: Partial<RuleOptions>;
declare const record: Record<string, unknown>;
declare const type: Rule["type"];
type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
declare const json: Json;

test("each rule type and builtin has a config, with the keys that all share", () => {
  expectTypeOf<keyof Configs>().toEqualTypeOf<Rule["type"] | BuiltinName>();
  expectTypeOf<keyof Configs["code"]>().toEqualTypeOf<(typeof ACTION_KEYS)[number]>();
});

test("a mistyped config key is refused", () => {
  // @ts-expect-error
  guardrail({ name, type: "regex", config: { patern: "a" } });
  // @ts-expect-error
  guardrail({ name, type: "regex", config: { pattern: "a", case_insensitiv: true } });
  // @ts-expect-error
  guardrail({ name, type: "regex", config: { pattern: "a", entities: ["email"] } });
  // @ts-expect-error
  guardrail({ name, type: "schema", config: { shema: {} } });
  // @ts-expect-error
  guardrail({ name, type: "classifier", config: { categories: { a: ["b"] }, block: ["a"] } });
  // @ts-expect-error
  guardrail({ name, type: "pii", config: { entites: ["email"] } });
  // @ts-expect-error
  guardrail({ name, type: "secrets", config: { exept: ["jwt"] } });
  // @ts-expect-error
  guardrail({ name, type: "llm_judge", config: { promt: "Is it kind?" } });
  // @ts-expect-error
  guardrail({ name, type: "llm_judge", config: { llm: { model: "a", temprature: 0 } } });
  // @ts-expect-error
  guardrail({ name, type: "content_safety", config: { treshold: 0.5 } });
  // @ts-expect-error
  guardrail({ name, type: "groundedness", config: { contextKey: "a" } });
  // @ts-expect-error
  guardrail({ name, type: "topic", config: { topic: ["a"] } });
  // @ts-expect-error
  guardrail({ name, fn: (text) => text === "", config: { mask_tokn: "#" } });
  // @ts-expect-error
  guardrail({ name, config: { builtin: "allowed_links", domain: ["a.test"] } });
  // @ts-expect-error
  guardrail({ name, config: { builtin: "json_vlaid" } });
  // @ts-expect-error
  guardrail({ name, type, config: { patern: "a" } });
  const config = { patern: "a" };
  // @ts-expect-error
  guardrail({ name, type: "regex", config });
});

test("so is one in the config or the llm of a builtin", () => {
  // @ts-expect-error
  noPii({ config: { mask_tokn: "#" } });
  // @ts-expect-error
  jsonValid({ config: { pattern: "a" } });
  // @ts-expect-error
  pseudonymize({ entites: [] });
  // @ts-expect-error
  bannedTopics({ topics: ["a"], llm: { modle: "a" } });
  noPii({ ...some, config: { mask_token: record.token, entities: ["email"] } });
  bannedTopics({ topics: ["a"], llm: record, config: record });
});

test("a config value of the wrong type is refused", () => {
  // @ts-expect-error
  guardrail({ name, type: "regex", config: { pattern: 5 } });
  // @ts-expect-error
  guardrail({ name, type: "regex", config: { pattern: ["a"] } });
  // @ts-expect-error
  guardrail({ name, type: "regex", config: { pattern: "a", should_match: "yes" } });
  // @ts-expect-error
  guardrail({ name, type: "regex", config: { pattern: "a", timeout_seconds: [] } });
  // @ts-expect-error
  guardrail({ name, type: "schema", config: { schema: "object" } });
  // @ts-expect-error
  guardrail({ name, type: "classifier", config: { categories: ["a"] } });
  // @ts-expect-error
  guardrail({ name, type: "pii", config: { entities: true } });
  // @ts-expect-error
  guardrail({ name, type: "secrets", config: { mask_token: 0 } });
  // @ts-expect-error
  guardrail({ name, type: "llm_judge", config: { llm: { max_tokens: "many" } } });
  // @ts-expect-error
  guardrail({ name, type: "content_safety", config: { threshold: true } });
  // @ts-expect-error
  guardrail({ name, type: "groundedness", config: { evidence: ["a"] } });
  // @ts-expect-error
  guardrail({ name, type: "topic", config: { topics: [1] } });
  // @ts-expect-error
  guardrail({ name, config: { builtin: "cost_limit", max_usd: "1" } });
});

test("a code rule needs a check", () => {
  // @ts-expect-error
  guardrail({ name });
  // @ts-expect-error
  guardrail({ name, type: "code", position: "input" });
  // @ts-expect-error
  guardrail({ name, config: { mask_token: "#" } });
  // @ts-expect-error: its type was left out
  guardrail({ name, config: { pattern: "a" } });
  guardrail({ name, find: findPii });
  guardrail({ name, find: (text) => findPii(text), config: { mask_token: "#" } });
  guardrail({ name, config: { builtin: "json_valid" } });
  guardrail({
    name,
    fn(text, call) {
      expectTypeOf([text, call] as const).toEqualTypeOf<readonly [string, RuleCall]>();
      return true;
    },
  });
});

test("the other options are still checked", () => {
  // @ts-expect-error
  guardrail({ name, type: "regx" });
  // @ts-expect-error
  guardrail({ name, type: "pii", postion: "input" });
  // @ts-expect-error
  guardrail({ name, fn: () => "yes" });
  // @ts-expect-error
  guardrail({});
});

test("aliases, and values that the run time coerces, compile", () => {
  guardrail({ name, type: "regex", config: { pattern: /a/i, timeout_seconds: "2", should_match: null } });
  guardrail({ name, type: "regex", config: { pattern: process.env.PATTERN, mask_token: null } });
  guardrail({ name, type: "schema", config: { json_schema: { type: "object" } } });
  guardrail({ name, type: "schema", config: { schema: z.object({ id: z.string() }) } });
  guardrail({
    name,
    type: "classifier",
    config: { categories: { a: "b", c: ["d"] as const }, blocked: "a" },
  });
  guardrail({ name, type: "pii", config: { entities: "EMAIL", backend: "Regex", allow: () => "a" } });
  guardrail({ name, type: "secrets", config: { allow: (context) => String(context.key) } });
  guardrail({ name, type: "content_safety", config: { categories: { S1: "0.2" }, threshold: "0.5" } });
  guardrail({ name, type: "topic", config: { topics: ["a", { name: "b" }], mode: "Allow", llm: null } });
  const config = {
    builtin: "tool_policy",
    version: 1,
    rules: [{ tools: "a", when: { "arguments.usd": { above: 5 } }, action: "ask", reason_code: "a" }],
    default: { action: "block", reason_code: "b" },
  };
  guardrail({ name, config });
  guardrail({
    name,
    config: { builtin: "flow_policy", version: "1", tools: { a: null, b: { secret: true } } },
  });
});

test("what has a wide type is left to the run time", () => {
  guardrail(options);
  guardrail(noPii());
  guardrail(JSON.parse("{}"));
  guardrail({ name, ...some });
  guardrail({ name, type: "regex", ...some, config: { pattern: "a", ...some.config } });
  guardrail({ name, type });
  guardrail({ name, type, config: { pattern: "a" } });
  guardrail({ name, type: Math.random() > 0.5 ? "pii" : "secrets", config: { allow: ["a"] } });
  guardrail({ name, config: record });
  guardrail({ name, config: JSON.parse("{}") });
  guardrail({ name, type: "regex", config: record });
  guardrail({ name, type: "regex", config: {} as Record<string, string> });
  guardrail({ name, type: "regex", config: { pattern: record.pattern, should_match: json } });
  guardrail({ name, type: "classifier", config: { categories: record, blocked: [record.name] } });
  guardrail({ name, type: "llm_judge", config: { llm: { max_tokens: record.tokens } } });
  interface Words {
    insults: string[];
  }
  guardrail({ name, type: "classifier", config: { categories: {} as Words } });
  guardrail({} as { name: string; fn?: RuleFunction });
  const mixed = [
    { name, fn: () => true },
    { name, type: "regex", config: { pattern: "a" } },
    { name, type: "pii", config: { entities: ["email"] } },
    { name, config: { builtin: "json_valid" } },
  ] as const;
  for (const each of mixed) guardrail(each);
  expectTypeOf(mixed.map(guardrail)).toEqualTypeOf<Rule[]>();
  expectTypeOf([options].map(guardrail)).toEqualTypeOf<Rule[]>();
});

test("functions and types that are built on it compile", () => {
  interface Owned extends RuleOptions {
    name: `team-${string}`;
  }
  const given: Parameters<typeof guardrail>[0] = { name, type: "regex", config: { pattern: "a" } };
  const make: (options: Owned) => Rule = guardrail;
  const wrappers = [
    () => guardrail(given),
    () => make({ ...(given satisfies RuleOptions), name: "team-a" }),
    <Options extends RuleOptions>(all: Options) => guardrail(all),
    <Options extends Partial<RuleOptions>>(rest: Options) => guardrail({ ...rest, name }),
    <Type extends Rule["type"]>(type: Type, config = {}) => guardrail({ name, type, config }),
    <Config extends Record<string, unknown>>(config: Config) => guardrail({ name, config }),
    <Config extends { pattern: string }>(config: Config) => guardrail({ name, type: "regex", config }),
    <Pattern extends string>(pattern: Pattern) => guardrail({ name, type: "regex", config: { pattern } }),
    <Check extends RuleFunction>(fn: Check) => guardrail({ name, fn }),
  ];
  expectTypeOf(wrappers).toExtend<((given: never) => Rule)[]>();
});
