import { readFileSync } from "node:fs";
import { conformanceTests } from "@fourgates/conformance";
import { expect, test } from "vitest";
import { PAGE, PAGE_FILES } from "./page.ts";
import { adapter } from "./under-test.ts";

const FILES = ["agent.ts", "read.ts", "run-guarded.ts", "under-test.ts", "conformance.test.ts"];

test("the page shows each file of the adapter", () => {
  expect(Object.keys(PAGE_FILES)).toEqual(FILES);
});

test.each(FILES)("the page's %s is the one that is tested", (file) => {
  const tested = readFileSync(new URL(file, import.meta.url), "utf8");
  // The page uses Node's own runner, which needs no install.
  expect(PAGE_FILES[file]).toBe(tested.replace('from "vitest"', 'from "node:test"'));
});

test("the page names each export of the kit", () => {
  const baseline = readFileSync("conformance/api-baseline.txt", "utf8");
  const names = /core\/adapter exports (.*)/.exec(baseline)[1].split(", ");
  expect(names).toContain("Run");
  expect(names.filter((name) => !new RegExp(`\`(?:new )?${name}\\b`).test(PAGE))).toEqual([]);
});

test("the page counts the cases that its adapter keeps and skips", () => {
  const tests = conformanceTests(adapter);
  const skipped = tests.filter(({ skip }) => skip).length;
  expect(PAGE).toContain(`passes ${tests.length - skipped} cases and skips ${skipped}`);
});
