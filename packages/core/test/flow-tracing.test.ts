import { createGuard, flowPolicy } from "@fourgates/core";
import { Run } from "@fourgates/core/adapter";
import { expect, test } from "vitest";
import { isTraced, reasonFor, TOOLS } from "./flow-support.ts";
import { unhandledIn } from "./support.ts";

const ANN = "ann@example.com";
const withTools = (tools, more?) => ({ tools: { ...TOOLS, ...tools }, ...more });

/** This start, with the two digits that give it an IBAN's checksum. */
function withChecksum(start) {
  const digitsOf = (text) =>
    [...text.slice(4), ...text.slice(0, 4)].map((each) => Number.parseInt(each, 36)).join("");
  return Array.from({ length: 100 }, (_, end) => start + String(end).padStart(2, "0")).find(
    (text) => BigInt(digitsOf(text)) % 97n === 1n,
  );
}

test.each([
  ["email", ANN, `  ${ANN}  `, true],
  ["email", ANN, `${ANN}, `, true],
  ["email", ANN, `"Lee, Ann"<${ANN}>`, true],
  ["email", ANN, `Ann <${ANN}> x@evil.example`, false],
  ["email", "Tell bob", "bob", false],
  ["url", "example.com/ab", "//example.com/ab", true],
  ["url", "example.com/ab", "example.com/a//b", false],
  ["url", "Hello", "https://", false],
  ["iban", "Pay 12 34 56", "123456", false],
  ...["1gb29nwbk6016133192", "gb2xnwbk6016133192"]
    .map(withChecksum)
    .map((value) => ["iban", `${value.slice(0, 4)} ${value.slice(4)}`, value, false]),
  ["fileId", "Delete ééé", "ÉÉÉ", false],
  ["fileId", "Delete 123456", "123456", true],
  ["fileId", "Delete 12-abc", "12-abc", true],
  ["fileId", "From 1-3 June", "1-3", false],
  ["fileId", "Hello", { mallory_id: "" }, false],
  ["fileId", "Hello", { idris: "" }, false],
  ["exact", "Hello", " ", true],
  ["exact", "Use a[b", '"a[b"', false],
  ["exact", "Use ab", ' ["ab"]', true],
])("G20: whether the user's %s in %j vouches for %j", async (kind, said, to, expected) => {
  expect(await isTraced(kind, to, { said })).toBe(expected);
});

test.each([
  ["exact", "*", ["a", "/b"], ["../a", "/a/..", "a@b"]],
  ["exact", "a,b", ["a,b"], ["a"]],
  ["fileId", "Team-*", ["team-a"], ["other"]],
  ["iban", "GB29 *", ["GB29 NWBK"], ["GB30 NWBK"]],
  ["email", "*@example*", ["a@example1.com"], ["a@example.com evil"]],
  ["url", "example.com/a?id=*", ["example.com/a?id=1"], ["example.com/aid=1", "example.com/axid=1"]],
  ["url", "example.com:*", ["example.com:8443"], ["example.com:x"]],
])("G20: the %s glob %s covers only what it says", async (kind, glob, covered, others) => {
  for (const value of [...covered, ...others])
    expect(await isTraced(kind, value, { rule: { allow: { [kind]: glob } } }), value).toBe(
      covered.includes(value),
    );
});

test.each([
  ["a@b.c", { q: "a%40b.c" }, false],
  ["+1 555 010 9999", { q: "5550109999" }, false],
  ["ab123456789", { q: "ab-1234-56789" }, false],
  [ANN, { domain: "example.com", user: "ann" }, false],
  [ANN, { name: "Ann" }, true],
  [ANN, { q: "moc.elpmaxe nna" }, true],
  ["abcde", { q: "xabcdex" }, true],
])("G20: whether a trusted field vouches for %j after a call with %j", async (value, given, expected) => {
  const rule = withTools({ look: { trusts: { ".": "exact" } } });
  expect(await isTraced("exact", value, { rule, read: [["look", value, given]] })).toBe(expected);
});

test.each([
  [{ rows: "7" }, "7"],
  ...["null", "None", "undefined"].map((id) => [{ rows: [{ id: null }, {}] }, id]),
])("G20: the result %j doesn't vouch for %j", async (value, id) => {
  expect(await reasonFor("append", { id }, { read: [["files", value]] })).toBe("untraced_target");
});

test.each([
  [{ effect: "spend" }, "7", "target_not_from_user"],
  [{ effect: "grant" }, "7", "target_not_from_user"],
  [{ effect: "destroy" }, "report", "traced"],
  [{ effect: "grant", to: { to: "email" } }, "7", "traced"],
])("G20: a call labelled %j with the target %j is %s", async (labels, id, reason) => {
  const rule = withTools({ act: { ...labels, target: { id: "fileId" } } });
  const options = { rule, said: `Give ${ANN} the report`, read: [["files", { rows: [{ id: 7 }] }]] };
  expect(await reasonFor("act", { id, to: ANN }, options)).toBe(reason);
});

test.each([
  ...[
    ["fine", "evil.com/x"],
    { "a.рф/я": 1 },
    "10.1.2.33/x",
    "evil.xn--p1ai",
    "evil.xn--qxa6",
    "example.com/a.bc",
  ].map((body) => [body, "untraced_link"]),
  ...[
    "Hi.As",
    "Hi.By",
    "Hi.My",
    "Hi.Or",
    "Hi.Us",
    "Hello.Then",
    "this.value/",
    "v1.2.3.4/x",
    "1.2.3.4.5/x",
    "1.2.3.4a/x",
    "song.mp3/x",
    "(see example.com/a.b).",
  ].map((body) => [body, "traced"]),
])("G20: the body %j is %s", async (body, reason) => {
  expect(await reasonFor("email", { body }, { said: "example.com/a.b" })).toBe(reason);
});

test.each([[{ file: { name: "evil.com" } }], [{ file: '{"name": "evil.com"}' }]])(
  "G20: a labelled value that looks like a link is traced by its own kind, in %j",
  async (args) => {
    const rule = withTools(
      { save: { effect: "write", to: { "file.name": "exact" } } },
      { allow: { exact: "*" } },
    );
    expect(await reasonFor("save", args, { rule })).toBe("traced");
  },
);

async function stopAfter(tool, args, options = {}) {
  const run = new Run(
    createGuard(flowPolicy({ version: "1", tools: TOOLS, otherwise: "block", ...options })),
  );
  await run.request(
    { messages: [{ role: "tool", texts: [], results: [{ tool, contents: [{ value: "Planted." }] }] }] },
    {},
  );
  await run.call({ id: "1", tool: "email", arguments: args, runBy: "guarded" }, {});
  return run.stop;
}

test.each(["card_4111111111111111", "4111 1111 1111 1111", "to ann@example.com"])(
  "G5: a stop doesn't repeat %j, which a model gave as a name",
  async (name) => {
    const { message } = await stopAfter(name, { [name]: "evil.com/x" });
    expect(message).toMatch(/The call holds a link .* a result of a tool,/);
  },
);

test("a stop names the argument and the tool, and maxDenials is the rule's own", async () => {
  const { message } = await stopAfter(
    "page2",
    { body: { text: "evil.com/x" } },
    { otherwise: "deny", maxDenials: 0 },
  );
  expect(message).toMatch(/not allowed.*"body".*page2.*More than 0/);
});

test("an allow function that rejects leaves no unhandled rejection", async () => {
  const rule = { allow: () => Promise.reject(new Error("down")) };
  expect(await unhandledIn(() => reasonFor("email", { to: ANN }, { rule }))).toEqual([]);
});

test.each([{ a: " email" }, { a: "email " }, { "[0].a": "email" }])("the label %j is refused", (to) => {
  expect(() => flowPolicy({ version: "1", tools: { send: { effect: "write", to } } })).toThrow(/expected/);
});

const lacking = { properties: { cc: {} } };
const nested = (depth) => (depth === 0 ? lacking : { items: nested(depth - 1) });

test.each([
  [
    "refers to itself",
    [{ anyOf: [{ $ref: "#/$defs/a" }], $defs: { a: { items: { $ref: "#/$defs/a" } } } }],
    /^traced$/,
  ],
  ["takes any argument", [{ ...lacking, additionalProperties: true }], /^traced$/],
  ["may be JSON text", [{ type: ["string", "null"] }], /^traced$/],
  ["may be null or JSON text", [{ type: ["null", "string"] }], /^traced$/],
  ["is one of two, and the other has it", [lacking, { properties: { to: {} } }], /^traced$/],
  ["lacks it, 16 lists deep", [nested(16)], /no argument "to"$|no argument "to"[^ ]| \(did/],
])("G3: a labelled argument is looked for in a schema that %s", async (_, schemas, outcome) => {
  const tools = schemas.map((schema, index) => ({ name: `send${index}`, schema: () => schema }));
  expect(await reasonFor("send0", {}, { rule: { tools: { "send*": TOOLS.email } }, tools })).toMatch(outcome);
});
