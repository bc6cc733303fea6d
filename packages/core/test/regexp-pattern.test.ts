import { runGuardrail } from "@fourgates/core";
import { expect, test } from "vitest";
import { regex, travelled, typed } from "./support.ts";

const TEXTS = [
  ...["", "key", "KEY", "的key的", "a key\r\nb", "key\n", "a\rkey", "a\nb", "a\rb", "a-b", "a\u00a0b", "aa"],
  ...["٣", "3", "é", "😀", "[", "a{,2}", "x{e}", "a/b", "\t", "$", "s"],
];

test.each([
  ...[/key/, /key/dgi, /\bkey\b/, /^key$/, /key$/m, /^key/m, /a.b/, /a.b/s, /^\d$/, /^\w$/, /a\sb/],
  ...[/^\S+$/, /a[\s-]b/, /^[^\S\n]$/, /^[\s-z]$/, /^\W/i, /^[^\W\d]+$/i, /\p{Script=Han}/u, /\u{1f600}/u],
  ...[/\ud83d\ude00/, /[[$]/, /a{,2}/, /x{e}/, /a{2}/, /(?<one>a)\k<one>/, /(a)\1/, /a\/b/, /\cI/, /\$/],
  ...["a[^]b", "[\\u0080-\\uffff]", "[^-\\u0080-\\uffff]", "[\\uf900-\\uffff]"].map(
    (source) => new RegExp(source),
  ),
])("%s matches what it does in JavaScript, also after serializing", async (pattern) => {
  const rule = typed("regex", { pattern, should_match: true });
  for (const each of [rule, travelled(rule)]) {
    const matched = [];
    for (const text of TEXTS) if ((await runGuardrail(each, text)).passed) matched.push(text);
    expect(matched).toEqual(TEXTS.filter((text) => text.search(pattern) >= 0));
  }
});

test("a RegExp masks every match, with or without g", async () => {
  const { modifiedData } = await runGuardrail(
    regex(/int-\d+/i, { name: "ids", action: "mask" }),
    "INT-1, int-22",
  );
  expect(modifiedData).toBe("[REDACTED], [REDACTED]");
});

test.each([
  ["a", "y", "the flag y"],
  ["a", "v", "the flag v"],
  ["\\p{L}", "", "no flag u"],
  ["\\Akey", "", "only a letter"],
  ["[\\ud800-\\udbff]", "", "half of a surrogate pair"],
  ["", "", "an empty pattern"],
])("/%s/%s is errored, also after serializing", async (source, flags, why) => {
  const rule = typed("regex", { pattern: new RegExp(source, flags) });
  expect(await runGuardrail(rule, "b")).toMatchObject({
    errored: true,
    summary: expect.stringContaining(why),
  });
  expect(await runGuardrail(travelled(rule), "b")).toMatchObject({ errored: true });
});
