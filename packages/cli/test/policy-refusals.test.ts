import { expect, test } from "vitest";
import { check } from "../src/commands/check.ts";
import { mcp } from "../src/commands/mcp.ts";
import { checkOutputs, withParents } from "../src/output-files.ts";
import { folderWith, policyOf } from "./support.ts";

const outcome = { action: "allow", reason_code: "own" };
const when = { "arguments.tenant": { equals: { value_of: "context.tenant" } } };
const config = {
  builtin: "tool_policy",
  version: 1,
  rules: [{ tools: "*", when, ...outcome }],
  default: outcome,
};
const FILES = {
  "tenant.json": policyOf({ name: "tools", position: "tool_call", config }),
  "typo.json": policyOf({
    name: "typo",
    position: "tool_call",
    guardrail_type: "regex",
    config: { pattern: "(" },
  }),
  "child.yaml": "extends: typo.json",
};

test("check reports an inherited typo once, as an error", async () => {
  const { code, data } = await check(folderWith(FILES).path("child.yaml"));
  expect([code, JSON.stringify(data.warnings).includes("typo"), data.errors]).toEqual([
    1,
    false,
    [expect.stringContaining("missing closing )")],
  ]);
});

test("the gateway refuses a typo, a condition on the context, and a parent as its log", async () => {
  const { path } = folderWith(FILES);
  await expect(mcp(path("child.yaml"), [], {})).rejects.toThrow("missing closing )");
  await expect(mcp(path("tenant.json"), [], {})).rejects.toThrow(
    /context.tenant, .*no context; .*guardTransport/,
  );
  const named = [
    { name: "the policy", path: path("child.yaml"), use: "read" },
    { name: "--log", path: path("typo.json"), use: "updated" },
  ];
  await expect(withParents(named).then(checkOutputs)).rejects.toThrow("a file of their own");
});
