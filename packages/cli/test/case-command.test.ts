import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { probe } from "@fourgates/cli";
import { createGuard, guardrail } from "@fourgates/core";
import { firingLog } from "@fourgates/core/node";
import { expect, test } from "vitest";
import { caseCommand } from "../src/commands/case.ts";
import { folderWith, lines } from "./support.ts";

const TEXT = ' Café, "one";\n- two: #\t😀\u2028 ';
const firing = (more = {}) => ({
  ...{ format: 1, name: "own", position: "tool_result", errored: false, effect: "blocked" },
  ...{ toolName: "read", text: TEXT, ...more },
});

function logged(line, files = {}) {
  const folder = folderWith({ log: lines(line), ...files });
  const add = (name, options = {}, number = "1") =>
    caseCommand(folder.path("log"), number, folder.path(name), options);
  const cases = async (name) =>
    (await probe(guardrail({ name: "any", fn: () => true }), folder.path(name))).rules.cases;
  return { ...folder, add, cases };
}

test.each([
  ["input", "Order INT-12 is late", undefined],
  ["tool_call", { tool: "search", arguments: { query: "Order INT-12" } }, "search"],
])(
  "a false alarm at %s becomes a case that fails until its rule is mended",
  async (position, payload, tool) => {
    const rule = (pattern) => guardrail({ name: "ticket", type: "regex", position, config: { pattern } });
    const { path } = folderWith();
    const guard = createGuard(rule("INT-\\d+"), { onFiring: firingLog(path("log"), { capture: true }) });
    await guard.check(position, tool ? { tool, arguments: {} } : "Hello");
    await expect(guard.check(position, payload)).rejects.toThrow("ticket");
    await guard.flush();
    await caseCommand(path("log"), "2", path("cases.yaml"), { note: "An order" });
    expect(await probe(rule("INT-\\d+"), path("cases.yaml"))).toMatchObject({
      status: "findings",
      rules: { cases: [{ outcome: "false block", gate: position, note: "An order", ...(tool && { tool }) }] },
    });
    expect((await probe(rule("INT-\\d{5}"), path("cases.yaml"))).status).toBe("passed");
  },
);

test.each(["c.jsonl", "c.yaml", "c.json", "c.csv", "c.tsv"])(
  "a new %s is its owner's alone, and gets a case once",
  async (name) => {
    const { add, cases, path } = logged(firing());
    expect([(await add(name, { note: "No" })).data.added, (await add(name)).data.added]).toEqual([
      true,
      false,
    ]);
    expect(await cases(name)).toMatchObject([
      { text: TEXT, expect: "allow", gate: "tool_result", tool: "read", note: "No" },
    ]);
    expect([statSync(path(name)).mode & 0o777, readdirSync(path(".")).sort()]).toEqual([
      0o600,
      [name, "log"],
    ]);
    await expect(add(name, { expect: "block" })).rejects.toThrow(/has the same text, but expects allow/);
  },
);

test.each([
  ["c.jsonl", '\ufeff{"text": "a",  "expect": "block"}', ""],
  ["c.yaml", "# Ours\r\n- text: a # first\r\n  expect: block\r\n", "# The end\r\n"],
  ["c.yaml", "cases:\n    - { text: a, expect: block } # first\n", "\nowner: me\n"],
  ["c.yaml", "cases:\n- expect: block\n  text: |-\n    a", ""],
  ["c.yaml", "cases: [{text: a, expect: block}", ", ] # one\n"],
  ["c.json", '{\n  "cases": [\n    {"text": "a", "expect": "block"}', "\n  ]\n}\n"],
  ["c.csv", "Title\r\nOwner;Expect;Text;Tool;Gate\r\nme;block;a;;", ""],
  ["c.tsv", "\ufefftext\texpect\tgate\ttool\na\tblock\n", "", "utf16le"],
])("%s %# keeps all that it held", async (name, head, tail, encoding = "utf8") => {
  const { add, cases, path } = logged(firing(), { [name]: Buffer.from(head + tail, encoding) });
  chmodSync(path(name), 0o644);
  expect((await add(name)).text()).toContain("others can read it");
  const now = readFileSync(path(name), encoding);
  expect([now.slice(0, head.length), now.slice(now.length - tail.length)]).toEqual([head, tail]);
  expect((await cases(name)).map(({ text }) => text)).toEqual(["a", TEXT]);
  expect(statSync(path(name)).mode & 0o777).toBe(0o644);
});

test.each([
  [{ effect: "none" }, {}, "block"],
  [{ effect: "asked" }, {}, "allow"],
  [{ format: 2, shadow: true, effect: "observed", wouldHave: "blocked" }, {}, "allow"],
  [{ format: 2, shadow: true, effect: "none", wouldHave: "none" }, {}, "block"],
  [{ errored: true, text: "\ufffd\r\u0000" }, { expect: "block" }, "block"],
])("the firing %j with %j expects %s", async (fields, options, expected) => {
  const { add, cases } = logged(firing(fields));
  await add("c.yaml", options);
  expect(await cases("c.yaml")).toMatchObject([{ expect: expected, text: fields.text ?? TEXT }]);
});

test.each([
  [{ effect: "warned" }, /until the rule is enforced/],
  [{ reasonCode: "other" }, /give the case a context/],
  [{ reasonCode: "untraced_link", taintedBy: "read" }, /Give the case a history/],
])("a firing with %j, which its case may not repeat, gets a warning", async (fields, message) => {
  expect((await logged(firing(fields)).add("c.yaml")).text()).toMatch(message);
});

test.each([
  [{ text: undefined }, "c.yaml", "1", /log:1: .*no captured text.*capture: true/],
  [{ errored: true }, "c.yaml", "1", /give --expect/],
  [{ format: 3 }, "c.yaml", "1", /upgrade it/],
  [{ position: "door" }, "c.yaml", "1", /not a firing/],
  [{}, "c.yaml", "2", /has 1 line, so there is no line 2/],
  [{}, "c.yaml", "0", /not a line's number/],
  [{}, "c.txt", "1", /ends in .jsonl/],
  [{}, "none/c.yaml", "1", /its folder doesn't exist/],
  [{ text: "a\rb" }, "c.csv", "1", /CSV can't hold this text exactly/],
])("%j into %s from line %s is refused", async (fields, name, number, message) => {
  const { add, path } = logged(firing(fields));
  await expect(add(name, {}, number)).rejects.toThrow(message);
  expect(existsSync(path(name))).toBe(false);
});

test("a CSV file without a column that the case needs is left alone", async () => {
  const { add, read } = logged(firing(), { "c.csv": "text,expect\n" });
  await expect(add("c.csv")).rejects.toThrow("add gate and tool to its header");
  expect(read("c.csv")).toBe("text,expect\n");
});
