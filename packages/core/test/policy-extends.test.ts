import { mkdirSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createGuard } from "@fourgates/core";
import { hasChanged } from "@fourgates/core/internal";
import { loadPolicy } from "@fourgates/core/node";
import { expect, test } from "vitest";
import { fileWith, stopOf } from "./support.ts";

const rule = (name, more = "") => `- { name: ${name}, guardrail_type: secrets, ${more} }\n`;
const listing = (...rules) => `guardrails:\n${rules.join("")}`;

function policyAmong(content, others = {}) {
  const path = fileWith(content);
  const beside = (name) => join(dirname(path), name);
  for (const [name, text] of Object.entries(others)) {
    mkdirSync(dirname(beside(name)), { recursive: true });
    writeFileSync(beside(name), text);
  }
  return { path, beside };
}
const load = (content, others) => loadPolicy(policyAmong(content, others).path);

test("parents come first, each path is relative to its file, and a shared parent counts once", async () => {
  const { rules, version } = await load(`extends: [teams/a.yaml, b.json]\n${listing(rule("own"))}`, {
    "teams/a.yaml": `version: a\nextends: ../base.yaml\n${listing(rule("a"))}`,
    "b.json": '{ "extends": "./base.yaml" }',
    "base.yaml": listing(rule("base"), rule("base", "position: input")),
  });
  expect([version, rules.map(({ name }) => name)]).toEqual([undefined, ["base", "base", "a", "own"]]);
});

test("a replacement takes the place of every inherited rule of its name, and settles a clash", async () => {
  const { rules } = await load(
    `extends: [a.yaml, b.yaml]\n${listing(rule("x", "replace: true, action: warn"))}`,
    {
      "a.yaml": listing(rule("x", "position: [input, output]"), rule("y")),
      "b.yaml": listing(rule("x")),
    },
  );
  expect(rules.map(({ name, position, action }) => `${name} ${position} ${action}`)).toEqual([
    "x output warn",
    "y output block",
  ]);
});

test("a key at the top reaches inherited rules that lack it, and never a child's rules", async () => {
  const tools = "- { name: t, config: { builtin: tool_policy, default: { action: allow, reason_code: a } } }";
  const { rules } = await load(`extends: a.yaml\nversion: 1.10\nreply: Ours\n${listing(rule("own"))}`, {
    "a.yaml": `rewrite: true\n${listing(rule("x", "reply: Its own"), tools)}`,
  });
  expect(rules.map(({ reply, rewrite, config }) => [reply, rewrite, config.version])).toEqual([
    ["Its own", true, undefined],
    ["Ours", true, "1.10"],
    ["Ours", undefined, undefined],
  ]);
});

const X = listing(rule("x"));
const twoOf = (a, b = X) => ({ "a.yaml": a, "b.yaml": b });

test.each([
  ["extends:\n- a.yaml\n- gone.yaml", twoOf(X), /policy.yaml:3: can't extend "gone.yaml": there is no file/],
  ["extends: policy.yaml", {}, /policy.yaml:1: .*cycle/],
  [
    "extends: a.yaml",
    twoOf("extends: b.yaml", "\nextends: a.yaml"),
    /b.yaml:2: .*a.yaml → .*b.yaml → .*a.yaml/,
  ],
  [
    "extends:\n- a.yaml\n- b.yaml",
    twoOf(X),
    /policy.yaml:3: two inherited .*"x", at .*a.yaml:2 and .*b.yaml:2/,
  ],
  [`extends: a.yaml\n${X}`, twoOf(X), /policy.yaml:3: .*inherited from .*a.yaml:2; .*replace: true/],
  [`extends: a.yaml\n${listing(rule("y", "replace: true"))}`, twoOf(X), /:3: no inherited rule is named "y"/],
  ["extends: a.yaml", twoOf(listing(rule("x", "config: { alow: a }"))), /a.yaml:2: .*unknown key "alow"/],
  ["extends: a.yaml", twoOf(""), /a.yaml:1: the policy has no rules/],
  ["extends: .", {}, /policy.yaml:1: can't extend ".": EISDIR/],
  ["extends: rules.mjs", {}, /:1: .*YAML or JSON file/],
  ["extends: a.yaml\nshadow: true", twoOf(X), /policy.yaml:2: .*no inherited ones/],
  ["extends: https://a.test/a.yaml", {}, /:1: .*YAML or JSON file/],
  ["extends: []", {}, /:1: extends: expected the path/],
  [`extends:\n${X}`, {}, /:1: extends: expected the path/],
  [listing(rule("x", "position: []")), {}, /:2: position: expected one of/],
  [listing(rule("x", "position: [input, ouput]")), {}, /:2: position: expected one of/],
  [listing(rule("x", "position: [input, output], tools: [a]")), {}, /:2: .*tools has no effect/],
  [
    "guardrails:\n- { name: p, position: [input, output], config: { builtin: pseudonymize } }",
    {},
    /remove position/,
  ],
])("bad file %# is refused with its line", async (content, others, message) => {
  await expect(load(content, others)).rejects.toThrow(message);
});

test("a cycle through a link is found", async () => {
  const { path, beside } = policyAmong("extends: again/policy.yaml");
  symlinkSync(dirname(path), beside("again"), "junction");
  await expect(loadPolicy(path)).rejects.toThrow("cycle");
});

test("a rule at several gates keeps each option where it applies", async () => {
  const { rules } = await load(
    listing(rule("x", "position: [input, tool_call, input], tools: [a], system: true")),
  );
  expect(rules.map(({ position, tools, system }) => [position, tools, system])).toEqual([
    ["input", undefined, true],
    ["tool_call", ["a"], undefined],
  ]);
});

test("a refresh reads a changed parent, and refuses its typo", async () => {
  const forbidding = (pattern) =>
    listing(`- { name: x, guardrail_type: regex, config: { pattern: "${pattern}" } }`);
  const { path, beside } = policyAmong("extends: a.yaml", { "a.yaml": forbidding("old") });
  utimesSync(beside("a.yaml"), 0, 0);
  const policy = await loadPolicy(path, { onWarning() {} });
  expect(hasChanged(policy)).toBe(false);
  writeFileSync(beside("a.yaml"), forbidding("(new"));
  await expect(policy.refresh()).rejects.toThrow(/a.yaml:2: Rule "x" can check nothing/);
  expect(hasChanged(policy)).toBe(true);
  writeFileSync(beside("a.yaml"), forbidding("new"));
  await policy.refresh();
  expect(hasChanged(policy)).toBe(false);
  await stopOf(createGuard(policy).check("output", "new"));
});

test("the stored sample that extends another opens whole", async () => {
  const { version, rules } = await loadPolicy(
    new URL("../../../conformance/stored/policy-1-extends.yaml", import.meta.url),
  );
  expect([version, ...rules.map(({ name, position }) => `${name} ${position}`)]).toEqual([
    "stored-2",
    "personal input",
    "json output",
    "tools tool_call",
    "secrets input",
    "secrets output",
  ]);
  expect(rules[2].config.rules[0].when["arguments.tenant"]).toEqual({
    equals: { value_of: "context.tenant" },
  });
});

test("a rule that two parents share has the keys of the first", async () => {
  const parents = twoOf("extends: base.yaml\nreply: First", "extends: base.yaml\nreply: Second");
  expect((await load("extends: [a.yaml, b.yaml]", { ...parents, "base.yaml": X })).rules).toMatchObject([
    { reply: "First" },
  ]);
});

test("G22: shadow at the top covers a file's own rules, and no inherited one", async () => {
  const { rules } = await load(`extends: a.yaml\nshadow: true\n${listing(rule("own"))}`, twoOf(X));
  expect(rules.map(({ shadow }) => shadow)).toEqual([undefined, true]);
});
