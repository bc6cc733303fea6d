import { chmodSync, statSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { events } from "../src/commands/events.ts";
import { excerptOf, excerptOfRewrite } from "../src/page/excerpt.ts";
import { firingsOf } from "./firings.ts";
import { folderWith, SSN } from "./support.ts";

const blocked = (name, more) => ({ name, effect: "blocked", ...more });
const inShadow = (wouldHave, more) => ({
  ...{ name: "new", shadow: true, wouldHave, effect: wouldHave === "none" ? "none" : "observed" },
  ...more,
});

async function eventsOf(log, options = {}) {
  const { path, read } = folderWith({ log });
  const { data, text } = await events(path("log"), { ...options, html: path("page.html") });
  return { ...data, text: text(), page: read("page.html") };
}

const LOG = firingsOf(
  { format: 1, name: "quiet" },
  blocked("one-gate", { format: 1 }),
  blocked("one-gate", { labels: { tenant: "acme", plan: "a=b" } }),
  ...["input", "tool_call", "output"].map((position) =>
    blocked("spread", { position, labels: { tenant: "globex" } }),
  ),
  inShadow("none"),
  inShadow("blocked", { labels: { tenant: "acme" }, text: SSN }),
  inShadow("rewritten"),
  inShadow("blocked", { errored: true }),
);

test("rules are ranked by their blocks over all gates, and shadow rules are told apart", async () => {
  const { ranking, rules, shadow, outcomes, text } = await eventsOf(LOG);
  expect(ranking.map(({ rule, outcomes }) => [rule, outcomes.blocked])).toEqual([
    ["spread", 3],
    ["one-gate", 2],
    ["new", undefined],
    ["quiet", undefined],
  ]);
  expect(rules[0]).toMatchObject({ rule: "quiet", gate: "input", checks: 1 });
  expect(outcomes).toEqual({ passed: 2, blocked: 5, observed: 2, errored: 1 });
  expect(shadow).toEqual([
    { rule: "new", checks: 4, wouldHave: { passed: 1, blocked: 2, rewritten: 1 }, errored: 1 },
  ]);
  expect(text).toMatch(/would have done\n.*\n {2}new +4 +2 \(50.0%\).*\n {2}new couldn't run in 1 check/);
  expect(text).not.toContain("Latest failures");
});

test.each([
  [{ rule: ["one-gate", "quiet"] }, 3, [3, 2]],
  [{ effect: ["blocked"] }, 5, [6, 5, 4, 3, 2]],
  [{ effect: ["passed", "errored"] }, 3, [10]],
  [{ wouldHave: ["blocked"] }, 2, [10, 8]],
  [{ label: ["tenant=acme", "tenant=globex"] }, 5, [8, 6, 5, 4, 3]],
  [{ label: ["tenant=acme", "plan=a=b"] }, 1, [3]],
  [{ since: "2026-03-01 00:02", until: "2026-03-01T01:04:00+01:00" }, 2, [4, 3]],
  [{ since: "2m", rule: ["new"] }, 2, [10, 9]],
])("the filter %j keeps %i checks, and lists the lines of its failures", async (filter, count, lines) => {
  using _ = vi.spyOn(Date, "now").mockReturnValue(Date.parse("2026-03-01T00:10Z"));
  const { checks, failures, text, page } = await eventsOf(LOG, filter);
  expect([checks, failures.map(({ line }) => line)]).toEqual([count, lines]);
  expect(text).toMatch(new RegExp(`Latest failures\n.*\n  ${lines[0]} `));
  expect(text + JSON.stringify(failures)).not.toContain(SSN);
  expect(page).toContain(`line ${lines[0]} of the log`);
});

test.each([
  [{ effect: ["block"] }, /--effect block is no effect; choose from .*blocked/],
  [{ label: ["acme"] }, /needs a key and a value/],
  [{ since: "01/02/2026" }, /is not a time/],
  [{ until: "2026-02-30" }, /is not a time/],
  [{ since: "1h", until: "2h" }, /is not before/],
])("the filter %j is refused", async (filter, message) => {
  await expect(eventsOf(LOG, filter)).rejects.toThrow(message);
});

test("a filter that matches nothing says so", async () => {
  expect((await eventsOf(LOG, { rule: ["spraed"] })).warnings).toEqual([
    "The log has no rule named spraed. It has quiet, one-gate, spread, new.",
  ]);
  expect((await eventsOf(LOG, { label: ["tenant=x"] })).warnings).toEqual([
    "The log has 10 checks, and the filter matches none.",
  ]);
});

test.each([
  ["matches", null],
  ["matches", [null, [1]]],
  ["text", 7],
  ["result", { message: {} }],
  ["labels", null],
  ["wouldHave", {}],
  ["score", { toString: 0 }],
])("a line whose %s is %j is counted, with a warning", async (field, value) => {
  const { outcomes, warnings } = await eventsOf(firingsOf({}, blocked("a", { text: "Hi", [field]: value })));
  expect([outcomes, warnings]).toEqual([
    { passed: 1, blocked: 1 },
    [expect.stringContaining(`log:2: "${field}"`)],
  ]);
});

test("lines keep their numbers past blank, torn and unreadable ones, and past U+2028", async () => {
  const torn = Buffer.from('{"text":"é').subarray(0, -1);
  const rest = firingsOf({ time: "soon" }, blocked("é", { text: "a\u2028b" }), blocked("last"));
  const log = Buffer.concat([Buffer.from("\ufeff\r\n"), torn, Buffer.from(`\n${rest}`)]);
  const { failures, warnings } = await eventsOf(log);
  expect(failures.map(({ line, rule }) => `${line} ${rule}`)).toEqual(["5 last", "4 é"]);
  expect(warnings).toEqual([expect.stringContaining("log:2: skipped 2 lines")]);
});

test("a log that was converted to another encoding is refused", async () => {
  await expect(eventsOf(Buffer.from(firingsOf({}, { name: "é" }), "latin1"))).rejects.toThrow(
    "log:2: this line is not valid UTF-8",
  );
});

test.each([
  [{ text: SSN }, 0o600],
  [{}, 0o644],
])("a page of %j over a file that anyone can read has mode %i", async (captured, mode) => {
  const { path, read } = folderWith({ log: firingsOf({}, blocked("a", captured)), page: "x".repeat(99_999) });
  chmodSync(path("page"), 0o644);
  await events(path("log"), { html: path("page") });
  expect([statSync(path("page")).mode & 0o777, read("page").slice(-8)]).toEqual([mode, "</html>\n"]);
});

test("a busy rule leaves the others runs to open, and the page says what it left out", async () => {
  const busy = Array.from({ length: 800 }, () => blocked("busy"));
  const long = Array.from({ length: 150 }, () => blocked("busy", { runId: "long" }));
  const early = [blocked("rare"), { name: "clean" }, blocked("first", { runId: "long" })];
  const { page } = await eventsOf(firingsOf(...early, ...long, ...busy));
  for (const rule of ["rare", "clean", "first", "busy"]) expect(page).toContain(`<option value="${rule}">`);
  expect(page).toContain("51 earlier checks left out");
  expect(page).toContain("802 of 953 checks, and 801 of the 952 that didn&#39;t pass");
});

test("an excerpt shows a late match, accounts for every character, and splits none", () => {
  const text = `a${"😀".repeat(5000)}${SSN}${"b".repeat(5000)}`;
  const pieces = excerptOf(text, [[10_001, 10_012]]);
  expect(pieces.filter(({ isMatch }) => isMatch)).toEqual([{ text: SSN, isMatch: true }]);
  expect(pieces.reduce((sum, piece) => sum + (piece.cut ?? piece.text.length), 0)).toBe(text.length);
  expect(pieces.filter((piece) => piece.text?.isWellFormed() === false)).toEqual([]);
  expect(JSON.stringify(excerptOfRewrite(text.replace(SSN, "***"), text))).toContain("***");

  const many = Array.from({ length: 100 }, (_, index) => [index * 100, index * 100 + 1]);
  expect(excerptOf("x".repeat(10_000), many).at(-1)).toEqual({ cut: 6000, matches: 60 });
});

test("periods have a round length, and span the log evenly", async () => {
  const { periods, periodMs } = await eventsOf(firingsOf({}, { time: "2026-03-03T05:30:00Z" }, {}));
  expect([periodMs, periods.map(({ start, checks }) => [start, checks])]).toEqual([
    3_600_000,
    [
      ["2026-03-01T00:00:00.000Z", 2],
      ["2026-03-03T05:00:00.000Z", 1],
    ],
  ]);
});
