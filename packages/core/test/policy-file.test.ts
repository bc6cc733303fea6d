import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { atGates, createGuard, jsonValid, noPii } from "@fourgates/core";
import { loadPolicy } from "@fourgates/core/node";
import { expect, test } from "vitest";
import { fileWith, regex, stopOf } from "./support.ts";

const CLEAN = `version: 1.10
guardrails:
  - name: café
    guardrail_type: regex
    config:
      pattern: a+
    action: warn
`;
const RULES = [regex("a+", { name: "café", action: "warn" })];

test.each([
  ["YAML", CLEAN],
  ["a byte-order mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["lone carriage returns", CLEAN.replaceAll("\n", "\r")],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["comments and document marks", `# Ours\n---\nformat: 1\n${CLEAN.replace("warn", "warn # for now")}...\n`],
  [
    "anchors",
    "version: '1.10'\nx-base: &base { guardrail_type: regex, action: block }\nx-config: &a { pattern: a+ }\n" +
      "guardrails:\n  - { <<: *base, name: café, action: warn, config: *a }",
  ],
  ["JSON with tabs", JSON.stringify({ version: "1.10", ...createGuard(RULES).toJSON() }, null, "\t")],
])("a file with %s loads", async (_, content) => {
  expect(await loadPolicy(fileWith(content))).toMatchObject({ version: "1.10", rules: RULES, skipped: [] });
});

test("a JSON file may have comments", async () => {
  const path = fileWith(`// Ours\n${JSON.stringify(createGuard(RULES))} /* for now */`, "policy.json");
  expect((await loadPolicy(path)).rules).toEqual(RULES);
});

test("a thousand rules can share one anchor", async () => {
  const rules = Array.from({ length: 1000 }, (_, n) => `  - { <<: *base, name: r${n} }\n`);
  const path = fileWith(`x-base: &base { guardrail_type: secrets }\nguardrails:\n${rules.join("")}`);
  expect((await loadPolicy(pathToFileURL(path))).rules.filter(({ type }) => type === "secrets")).toHaveLength(
    1000,
  );
});

const bomb = (wrap) =>
  [
    "x-0: &a0 { k: v }",
    ...Array.from({ length: 40 }, (_, n) => `x-${n + 1}: &a${n + 1} ${wrap(`[*a${n}, *a${n}]`)}`),
  ].join("\n");

test.each([
  ["", /policy.yaml:1: the policy has no rules/],
  ["# Nothing yet\n", /:1: the policy has no rules/],
  ["version: 1\nguardrails: []", /:2: .*has no rules/],
  ["- name: a", /:1: .*under "guardrails:"/],
  [CLEAN.replace("guardrails", "guardrail"), /:2: unknown key "guardrail" \(did you mean "guardrails"/],
  [CLEAN.replace("action", "acton"), /:7: unknown key "acton" \(did you mean "action"/],
  [CLEAN.replace("guardrail_type", "type"), /:4: unknown key "type" \(did you mean "guardrail_type"/],
  [`${CLEAN}    onError: allow`, /:8: .*did you mean "on_error"/],
  [CLEAN.replace("pattern", "patterns"), /:6: .*did you mean "pattern"/],
  [CLEAN.replace("warn", "wran"), /:7: action: .*"warn"/],
  [`${CLEAN}    blocking: no`, /:8: blocking: expected true or false/],
  [`${CLEAN}    action: block`, /:8: the key "action" is repeated/],
  [`${CLEAN}    tools: [a]`, /:3: .*tools has no effect at the output gate/],
  ["x-a: &a\n  acton: warn\nguardrails:\n  - { <<: *a, name: a }", /:2: unknown key "acton"/],
  [
    "guardrails:\n- name: a\n  guardrail_type: llm_judge\n  config:\n    llm:\n      api_key: hidden",
    /:6: config.llm: unknown key "api_key"(?!.*hidden)/,
  ],
  [`format: 2\nrules: []`, /:1: format: .*reads format 1/],
  [CLEAN.replace("a+", "!important"), /:6: .*quotes/],
  [CLEAN.replace("a+", "*.exe"), /:6: this alias has no anchor/],
  [CLEAN.replace("    action", "\taction"), /:7: .*indentation/],
  [`${CLEAN}---\n${CLEAN}`, /:8: a second document/],
  [Buffer.from(CLEAN, "latin1"), /:3: .*save the file as UTF-8/],
  ["guardrails: &a [*a]", /:1: this alias has no anchor/],
  [bomb((list) => list), /aliases make the file larger/],
  [bomb((list) => `{ <<: ${list} }`), /aliases make the file larger/],
  [CLEAN.padEnd(5 * 2 ** 20), /policy.yaml can't be loaded: it is larger than the limit of 4 MiB/],
])("bad file %# is refused", async (content, message) => {
  await expect(loadPolicy(fileWith(content))).rejects.toThrow(message);
});

test("a missing file and a mistyped option are named", async () => {
  await expect(loadPolicy("missing.yaml")).rejects.toThrow(/missing.yaml can't be loaded: ENOENT/);
  await expect(loadPolicy("missing.yaml", { apikey: "" })).rejects.toThrow('did you mean "apiKey"');
  const loading = loadPolicy(fileWith(CLEAN));
  expect(() => createGuard(loading)).toThrow("await it first");
  await loading;
});

test("a custom code rule loads with a warning, and its code is never run", async () => {
  const warnings = [];
  const path = fileWith("guardrails:\n  - name: own\n    config: { code: globalThis.ran = true }");
  const policy = await loadPolicy(path, { onWarning: (said) => warnings.push(said) });
  expect(await stopOf(createGuard(policy).check("output", "Hi"))).toMatchObject({ errored: true });
  expect([warnings, globalThis.ran]).toEqual([[expect.stringMatching(/:2: .*will be errored/)], undefined]);
});

test("a serialized guard is a policy file", async () => {
  const rules = [jsonValid(), noPii({ entities: ["iban"] })];
  expect((await loadPolicy(fileWith(JSON.stringify(createGuard(rules)), "policy.json"))).rules).toEqual(
    rules,
  );
});

test.each([
  "export default [own];",
  "export default { guardrails: [own] };",
  "export const guardrails = [[own]];",
])("a module may say %s", async (exported) => {
  const source = `const own = { name: "own", fn: (text) => text !== "no" }; export const version = 2; ${exported}`;
  const policy = await loadPolicy(fileWith(source, "policy.mjs"));
  expect([policy.version, (await stopOf(createGuard(policy).check("output", "no"))).errored]).toEqual([
    "2",
    false,
  ]);
});

test("a module without rules is refused", async () => {
  await expect(loadPolicy(fileWith("export const other = 1;", "policy.mjs"))).rejects.toThrow(
    "exports no rules",
  );
});

test("a refresh reaches the next run, through atGates too, and never a run under way", async () => {
  const forbidding = (pattern) => JSON.stringify(createGuard(regex(pattern)));
  const path = fileWith(forbidding("old"));
  const policy = await loadPolicy(path);
  const guard = createGuard(atGates([policy], "input", "output"));
  const { output } = await guard.run("Hi", async () => {
    writeFileSync(path, forbidding("new"));
    await policy.refresh();
    return "new";
  });
  expect(output).toBe("new");
  await stopOf(guard.check("input", "new"));
  expect((await guard.check("input", "old")).data).toBe("old");
});
