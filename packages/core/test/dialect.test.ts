import { createRequire } from "node:module";
import { runGuardrail } from "@fourgates/core";
import { describe, expect, test, vi } from "vitest";
import { regex } from "./support.ts";

/** Undefined unless its binary has been built, which `corepack pnpm build:re2` does. */
function nativeRe2() {
  try {
    return createRequire(import.meta.url)("re2");
  } catch {
    return undefined;
  }
}

const RE2 = nativeRe2();
const raw = String.raw;

/** A pattern, texts that it matches and texts that it doesn't, as Python's `regex` package has it. */
const LINEAR = [
  ["(?i)secret", ["SeCreT"], ["secre"]],
  ["a(?i)b|c", ["aB", "C"], ["Ab"]],
  ["(?i:a)b(?-i:c)", ["Abc"], ["ABc"]],
  ["(?s)a.b", ["a\nb"], ["ab"]],
  ["a.b", ["a\rb", "a😀b"], ["a\nb"]],
  ["(?m)^b$", ["a\nb\nc"], ["ab\nc"]],
  ["(?x) a \\  b # comment\n [ ] c{1, 2}", ["a b cc"], ["abc"]],
  [raw`(?P<area>\d{3})-(?<rest>\d+)(?#note)`, ["123-4", "१२३-४"], ["12-3"]],
  [raw`\Aa\Z`, ["a"], ["a\n", "ba"]],
  ["a$", ["a", "a\n"], ["a\n\n", "ab"]],
  [raw`\bcaf\w\b`, ["un café!"], ["cafés", "écafé"]],
  [raw`\Bé`, ["café"], ["é"]],
  [raw`(?a)\w\b`, ["aé"], ["é"]],
  [raw`x[^\W\d]y`, ["xéy"], ["x1y", "x-y"]],
  [raw`a\sb\S`, ["a\u0085bc", "a\vbc"], ["a\x1cbc", "a b "]],
  [raw`\p{Letter}\p{Greek}\P{Lu}\pN\p{Script=Han}\p{IsCyrillic}`, ["aαb1漢ж"], ["aαB1漢ж"]],
  [raw`\u0041\x42\103\U0001F600\t`, ["ABC😀\t"], ["ABC"]],
  [raw`[]a-][^]][[:alpha:]][a-\d]`, ["]xé-"], ["]]é-"]],
  ["^a{,2}b{", ["aab{", "b{"], ["aaab{"]],
  [raw`\-\#\"\é`, ['-#"é'], ["-"]],
  ["key", ["\ud800key", "\0key"], ["\ud800"]],
];

const BACKTRACKING = [
  ["foo(?!bar)", ["foobaz"], ["foobar"]],
  [raw`(?<=\$)\d+(?=\b)`, ["$5"], ["5", "$5é"]],
  [raw`(?i)\b(\w+) \1\b`, ["The the"], ["the then"]],
  [raw`(?P<q>['"]).*(?P=q)`, ["'a'"], ["'a\""]],
  ["(?>a+)ab|c++c|d*+e", ["dde"], ["aaab", "ccc"]],
  ["^a{1001}$", ["a".repeat(1001)], ["a".repeat(1000)]],
];

describe.each([
  ["re2js", undefined],
  ["native re2", RE2],
])("on %s", (engine, re2) => {
  test.skipIf(engine !== "re2js" && !re2).each([...LINEAR, ...BACKTRACKING])(
    "%j",
    async (pattern, matching, others) => {
      const rule = regex(pattern, { config: { should_match: true } });
      for (const text of [...matching, ...others]) {
        expect([text, await runGuardrail(rule, text, { re2 })]).toMatchObject([
          text,
          { errored: false, passed: matching.includes(text) },
        ]);
      }
    },
  );
});

test("the engine that is passed in does the matching", async () => {
  const test = vi.fn(() => true);
  const re2 = class {
    test = test;
  };
  expect((await runGuardrail(regex("a"), "b", { re2 })).passed).toBe(false);
  expect(test).toHaveBeenCalledWith("b");
});

test.each([
  "a**",
  "*a",
  "(a",
  "a)",
  "[a",
  "[z-a]",
  "a{2,1}",
  "a\\",
  raw`\q`,
  raw`\2(a)`,
  raw`\p{Nope}`,
  "(?(1)a|b)",
  "(?R)",
  "a{e<=1}",
])("G3: %s is errored, never read as something else", async (pattern) => {
  expect(await runGuardrail(regex(pattern), "a")).toMatchObject({
    errored: true,
    summary: expect.stringContaining("config.pattern"),
  });
});

test("a backtracking pattern masks, and is errored past its time limit", async () => {
  expect(
    (await runGuardrail(regex(raw`(?<=pin )\d+`, { action: "mask" }), "pin 12, no 3")).modifiedData,
  ).toBe("pin [REDACTED], no 3");
  const explosive = regex("(?=a)(a+)+b", { action: "warn", config: { timeout_seconds: 0.1 } });
  expect(await runGuardrail(explosive, "a".repeat(60))).toMatchObject({
    actionTaken: "blocked",
    summary: expect.stringContaining("time limit of 0.1 s"),
  });
});

test("G3: where no time limit can be enforced, a backtracking pattern is errored", async () => {
  vi.resetModules();
  const fresh = await import("@fourgates/core");
  using _ = vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
  expect(await fresh.runGuardrail(regex("a(?=b)"), "c")).toMatchObject({
    errored: true,
    summary: expect.stringContaining("node:vm"),
  });
});
