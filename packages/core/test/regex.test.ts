import { runGuardrail } from "@fourgates/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { regex } from "./support.ts";

test.each([
  ["INT-\\d+", {}, "see INT-42.", false],
  ["INT-\\d+", {}, "see int-42.", true],
  ["INT-\\d+", { case_insensitive: true }, "see int-42.", false],
  ["é|x", { case_insensitive: true }, "É", false],
  ["^OK", { should_match: true }, "OK then", true],
  ["^OK", { should_match: true }, "not OK", false],
  ["OK", { should_match: true }, "", false],
  ["^$", {}, "", false],
  ["^b", {}, "a\nb", true],
  ["(?m)^b$", {}, "a\nb\nc", false],
  ["a.b", {}, "a\nb", true],
  ["(?s)a.b", {}, "a\nb", false],
  ["^.$", {}, "😀", false],
  ["\\bcat\\b", {}, "concat", true],
  ["\\p{Greek}", {}, "aβ", false],
  ["a", { timeout_seconds: "soon" }, "b", true],
])("%s with %j on %j passes: %s", async (pattern, config, text, passed) => {
  expect(await runGuardrail(regex(pattern, { config }), text)).toMatchObject({ passed, errored: false });
});

test("a local message names the pattern, on a pass too", async () => {
  expect((await runGuardrail(regex("a+"), "a")).message).toBe("Pattern matched: a+");
  expect((await runGuardrail(regex("a+"), "b")).message).toBe("Pattern not matched: a+");
});

test("G3: an invalid pattern says what is wrong with it", async () => {
  expect((await runGuardrail(regex("(a"), "a")).summary).toMatch(/config\.pattern .*missing closing \)/);
});

test.each(["(a+)+$", "(a|aa)*b", "(.*a){12}b"])(
  "%s, which makes a backtracking engine hang, gets a verdict",
  async (pattern) => {
    expect(await runGuardrail(regex(pattern), `${"a".repeat(100_000)}!`)).toMatchObject({
      passed: true,
      errored: false,
    });
  },
);

test("G2: verdicts and masks agree with the native engine", async () => {
  const atom = fc.constantFrom("a", "b", "[ab]", "[^a#]", "\\s", "😀", "(a|ab)", "(?:ba|b)");
  const piece = fc.oneof(
    {
      weight: 5,
      arbitrary: fc
        .tuple(atom, fc.constantFrom("", "", "*", "+", "?", "+?", "{1,2}"))
        .map((parts) => parts.join("")),
    },
    { weight: 1, arbitrary: fc.constantFrom("^", "$", "\\b") },
  );
  const branch = fc
    .tuple(fc.array(piece, { maxLength: 2 }), atom, fc.array(piece, { maxLength: 2 }))
    .map((parts) => parts.flat().join(""));
  const patterns = fc.array(branch, { minLength: 1, maxLength: 2 }).map((branches) => branches.join("|"));
  const texts = fc.string({ unit: fc.constantFrom("a", "b", " ", "😀"), maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(patterns, texts, async (pattern, text) => {
      const native = new RegExp(pattern, "gu");
      // Matches that touch become one token.
      const expected = text.replace(native, "#").replace(/#+/g, "#");
      const result = await runGuardrail(
        regex(pattern, { action: "mask", config: { mask_token: "#" } }),
        text,
      );
      expect(result).toMatchObject({ passed: expected === text, errored: false });
      // A token can make a new word boundary, and with it a new match.
      if (!result.passed) expect(result.modifiedData).toBe(expected.search(native) < 0 ? expected : null);
    }),
    { seed: 2, numRuns: 500 },
  );
});
