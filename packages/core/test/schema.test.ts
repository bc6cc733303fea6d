import { runGuardrail } from "@fourgates/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { typed } from "./support.ts";

const check = (schema, payload) => runGuardrail(typed("schema", { schema }), payload);
const draft = (name) => `http://json-schema.org/${name}/schema#`;

test.each([
  [{ prefixItems: [{ type: "integer" }], items: false }, "[1]", "[1, 2]"],
  [{ $schema: draft("draft-07"), items: [{ type: "integer" }], additionalItems: false }, "[1]", "[1, 2]"],
  [{ $schema: draft("draft-04"), maximum: 2, exclusiveMaximum: true }, "1", "2"],
  [
    { $schema: "https://json-schema.org/draft/2019-09/schema", unevaluatedProperties: false },
    "{}",
    '{"a": 1}',
  ],
  [{ $id: "tree", type: "array", items: { $ref: "tree" } }, "[[]]", "[[1]]"],
  [{ $id: "tree", type: "string", format: "email", "x-note": 1 }, '"no address"', "1"],
  [{ $async: true, type: "string" }, '"a"', "1"],
  [{ required: ["constructor"] }, '{"constructor": 1}', "{}"],
  [{ uniqueItems: true }, '[{"a": 1}, {"a": "1"}]', '[{"a": 1, "b": 2}, {"b": 2, "a": 1}]'],
  [{ pattern: "^(a+)+$" }, '"aa"', `"${"a".repeat(50)}b"`],
  [
    { properties: { a: { pattern: "(?i)^x" }, b: { pattern: "^y" } } },
    { a: "X", b: "y" },
    { a: "X", b: "x" },
  ],
  [z.object({ id: z.number().refine(async (id) => id > 0) }), '{"id": 1}', { id: 0 }],
])("schema %# passes %j and fails %j", async (schema, valid, invalid) => {
  expect(await check(schema, valid)).toMatchObject({ passed: true, errored: false });
  expect(await check(schema, invalid)).toMatchObject({ passed: false, errored: false });
});

test("G5: violations are listed by path in the local result, and only counted in the summary", async () => {
  const schema = { required: ["id"], additionalProperties: { type: "integer" } };
  const { message, summary, metadata } = await check(schema, { "z/hidden": "", b: "", a: "" });
  expect(message).toMatch(/^Schema violations: <root>: .*id.*; a: must be integer; b: must be integer$/);
  expect(metadata.violations.at(-1)).toEqual({
    path: "z/hidden",
    message: "must be integer",
    validator: "type",
  });
  expect(summary).toBe("Schema violations: 4");
});

test("text that isn't JSON fails, and JSON past the limit on depth is errored", async () => {
  expect(await check({ type: "array" }, "hidden")).toMatchObject({
    passed: false,
    errored: false,
    summary: "Invalid JSON",
  });
  expect((await check({ type: "array" }, "[".repeat(300) + "]".repeat(300))).message).toContain(
    "limits.maxDepth",
  );
});
