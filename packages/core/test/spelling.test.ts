import { createGuard, runGuardrail } from "@fourgates/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { passing, regex } from "./support.ts";

const id = regex("ID \\d{3}-\\d{2}", { action: "mask", config: { mask_token: "#" } });
const masked = async (payload: unknown) => (await createGuard(id).check("output", payload)).data;
const FOUND = { passed: false, errored: false };

test.each([
  ["full-width forms", "ＩＤ １２３－４５"],
  ["Arabic-Indic digits", "ID ١٢٣-٤٥"],
  ["mathematical digits", "ID 𝟏𝟐𝟑-𝟜𝟝"],
  ["zero-width characters", "I\u200bD 1\u200d2\ufeff3-4\u00ad5"],
  ["other dashes and spaces", "ID\u00a0123\u201345"],
  ["a minus and an ideographic space", "ID\u3000123\u221245"],
  ["JSON escapes", "\\u0049D 123\\u002d4\\u0035"],
  ["JSON escapes, escaped again", "\\\\u0049D 123-45"],
  ["escaped look-alikes", "ID \\uff11\\u200b2\\ud835\\udfd1-45"],
])("G7: %s hide no value, and the mask leaves the rest byte for byte", async (_, value) => {
  const around = (text: string) => `ﬁ\u200b\\n１😀 ${text}\u200b \\u00e9Ａ`;
  expect(await masked(around(value))).toBe(around("#"));
  expect(await masked({ a: [around(value)], b: "Ａ" })).toEqual({ a: [around("#")], b: "Ａ" });
});

test("G7: any mix of spellings is masked, and nothing else changes", async () => {
  const escaped = (text: string) => `\\u${text.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const wide = (text: string) => (text === " " ? "\u3000" : String.fromCharCode(text.charCodeAt(0) + 0xfee0));
  const spelled = (text: string) => fc.constantFrom(text, wide(text), escaped(text), escaped(wide(text)));
  const value = fc
    .tuple(fc.tuple(...[..."ID 123-45"].map(spelled)), fc.constantFrom("", "\u200b", "\\u200d"))
    .map(([units, glue]) => units.join(glue));
  const filler = fc.string({
    unit: fc.constantFrom("a", " ", "ﬃ", "\u200b", "😀", "\\n", "\\u00e9", "\n", "𝐀", "\ud800"),
  });
  await fc.assert(
    fc.asyncProperty(filler, value, filler, value, filler, async (a, first, b, second, c) => {
      expect(await masked(`${a}${first}${b}.${second}${c}`)).toBe(`${a}#${b}.#${c}`);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test.each([
  ["a value with a line break", "a\\nb", { note: "a\nb" }],
  ["a value with quotes", 'say "hi"', ['say "hi"']],
  ["a value outside ASCII", "José", { name: "José" }],
  ["a key", "^token$", { token: 1 }],
  ["a number", "^4471$", { pin: 4471 }],
  ["a bigint", "^4471$", [4471n]],
  ["a whole value", "^rm ", { arguments: { command: "rm -rf" } }],
  ["a whole value in JSON text", "^rm ", '{"command": "rm -rf"}'],
  ["a whole value in JSON inside JSON", "^rm ", { body: JSON.stringify({ inner: '["rm -rf"]' }) }],
  ["a content block", "^INT-1$", [{ type: "text", text: "INT\u20111" }]],
  ["a Map", "INT", new Map([["a", "INT"]])],
  ["a Set", "INT", new Set(["INT"])],
  ["an error's cause", "INT", new Error("failed", { cause: new Error("INT") })],
  ["what toJSON gives", "INT", { toJSON: () => ({ a: "INT" }) }],
  ["text that only looks escaped", "C:\\\\new", "C:\\new"],
  ["JSON text as Python spells it", '"name": "Jos\\\\u00e9", "n": 1e-07', { name: "José", n: 1e-7 }],
  ["a look-alike value after its key", '"pin": "\\d{4}"', { pin: "４４\u200b７１" }],
  ["a look-alike key before its value", '"admin": true', { "ad\u200bmin": true }],
])("G7: a pattern finds %s", async (_, pattern, payload) => {
  expect(await runGuardrail(regex(pattern), payload)).toMatchObject(FOUND);
  expect(await runGuardrail(regex(pattern), { other: "text" })).toMatchObject({ passed: true });
});

test("G7: folding doesn't help a text to meet a requirement", async () => {
  expect(await runGuardrail(regex("^OK$", { config: { should_match: true } }), "ＯＫ")).toMatchObject(FOUND);
});

test.each([
  [
    { b: [1, 0.5, 1e-7, 1e16, null, true], a: 'é😀\n"\x7f' },
    '{"b": [1, 0.5, 1e-07, 1e+16, null, true], "a": "\\u00e9\\ud83d\\ude00\\n\\"\\u007f"}',
  ],
  [{ gone: undefined, empty: [{}, []] }, '{"empty": [{}, []]}'],
  ["Ａ\u200b", "Ａ\u200b"],
])("a fn reads %j as Python would write it, and a string as it is", async (payload, text) => {
  const echo = passing({ fn: (message) => ({ passed: true, message }) });
  expect((await runGuardrail(echo, payload)).message).toBe(text);
});
