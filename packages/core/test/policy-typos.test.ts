import { utimesSync, writeFileSync } from "node:fs";
import { serve } from "@fourgates/conformance/serve";
import { createGuard } from "@fourgates/core";
import { loadPolicy } from "@fourgates/core/node";
import { expect, test } from "vitest";
import { fileWith, stopOf } from "./support.ts";

const GOOD = { name: "old", guardrail_type: "regex", config: { pattern: "old" } };
const TYPOS = [
  ["regex", { pattern: "(bar" }, "missing closing )"],
  ["pii", { entities: ["credit_cards"] }, "credit_cards"],
  ["schema", { schema: { type: "objekt" } }, "not a valid JSON Schema"],
];

/** A source of each kind, which holds the rules that `put` was last given. */
async function sourceOf(kind) {
  if (kind === "plane") {
    let body = {};
    const plane = await serve(() => ({ body }));
    const onPlane = ({ guardrail_type, ...rule }) => ({ ...rule, implementation_type: guardrail_type });
    const put = (version, rules) => {
      body = { version, guardrail_rules: rules.map(onPlane) };
    };
    return { location: plane.url, put, [Symbol.asyncDispose]: () => plane.close() };
  }
  const location = fileWith("", kind === "module" ? "policy.mjs" : "policy.yaml");
  function put(version, guardrails) {
    writeFileSync(
      location,
      (kind === "module" ? "export default " : "") + JSON.stringify({ version, guardrails }),
    );
    utimesSync(location, 0, Number(version));
  }
  return { location, put, async [Symbol.asyncDispose]() {} };
}

test.each(["file", "module", "plane"])(
  "a refresh from a %s refuses a typo, and takes its repair",
  async (kind) => {
    await using source = await sourceOf(kind);
    const warnings = [];
    source.put("1", [GOOD]);
    const policy = await loadPolicy(source.location, {
      apiKey: "key",
      onWarning: (said) => warnings.push(said),
    });
    const guard = createGuard(policy);
    for (const [index, [guardrail_type, config, why]] of TYPOS.entries()) {
      source.put(`${index + 2}`, [{ name: "typo", guardrail_type, config }]);
      await expect(policy.refresh()).rejects.toThrow(why);
      expect(warnings.splice(0)).toEqual([
        expect.stringMatching(/"typo" can check nothing.*last good policy/),
      ]);
      expect([policy.version, (await guard.check("output", "Hi")).data]).toEqual(["1", "Hi"]);
      await stopOf(guard.check("output", "old"));
    }
    source.put("9", [{ ...GOOD, config: { pattern: "new" } }]);
    await policy.refresh();
    expect([policy.version, (await guard.check("output", "old")).data]).toEqual(["9", "old"]);
  },
);

test.each(TYPOS)(
  "a first load warns of a %s rule's typo, with its line",
  async (guardrail_type, config, why) => {
    const warnings = [];
    const path = fileWith(`guardrails:\n- ${JSON.stringify({ name: "typo", guardrail_type, config })}`);
    const policy = await loadPolicy(path, { onWarning: (said) => warnings.push(said) });
    expect(warnings).toEqual([expect.stringMatching(/policy.yaml:2: Rule "typo" can check nothing/)]);
    expect(warnings[0]).toContain(why);
    expect(await stopOf(createGuard(policy).check("output", "{}"))).toMatchObject({ errored: true });
  },
);

test("a faulty rule that is in force keeps no other change out, unless it changes itself", async () => {
  await using source = await sourceOf("file");
  const faulty = { name: "typo", guardrail_type: "regex", config: { pattern: "(" }, on_error: "allow" };
  source.put("1", [faulty]);
  const policy = await loadPolicy(source.location, { onWarning() {} });
  source.put("2", [GOOD, faulty]);
  await policy.refresh();
  source.put("3", [GOOD, { ...faulty, on_error: "block" }]);
  await expect(policy.refresh()).rejects.toThrow("can check nothing");
  expect(policy.version).toBe("2");
});
