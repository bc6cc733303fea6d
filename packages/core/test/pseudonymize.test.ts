import {
  createGuard,
  guardrail,
  openaiModeration,
  pseudonymize,
  withGuardrailContext,
} from "@fourgates/core";
import { loadPolicy } from "@fourgates/core/node";
import { expect, test } from "vitest";
import { effects, fileWith, judgeSaying, stopOf, travelled, typed } from "./support.ts";

/** What the model got for a text, and what the reader got for its answer. By default the model repeats its input. */
async function roundTrip(rules, text, answer?, options?) {
  let sent: string;
  const { output, firings } = await createGuard(rules, options).run(text, ([{ content }]) => {
    sent = content;
    return answer ?? content;
  });
  return { sent, output, firings };
}

const named = pseudonymize({
  values: { name: ["Ann Lee", "Ann", "José Núñez", "李雷"], "member id": "77-1204" },
});

test.each([
  ["a@example.com, b@example.com, a@example.com", "[EMAIL_1], [EMAIL_2], [EMAIL_1]"],
  ["Call 415-555-0132 about 4111 1111 1111 1111", "Call [PHONE_1] about [CREDIT_CARD_1]"],
  [
    "Ann Lee, Ann and ANN were planning Anna's day",
    "[NAME_1], [NAME_2] and [NAME_3] were planning Anna's day",
  ],
  ["我是李雷。", "我是[NAME_1]。"],
  ['{"to": "Jos\\u00e9 N\\u00fa\\u00f1ez\\nAnn"}', '{"to": "[NAME_1]\\n[NAME_2]"}'],
  ["Ann+Lee, Ann%20Lee and x77-1204y", "[NAME_1], [NAME_2] and x[MEMBER_ID_1]y"],
  ["Is [EMAIL_1] like a@example.com?", "Is [EMAIL_1] like [EMAIL_2]?"],
])("G18: %j goes out as %j, and comes back as it was", async (text, hidden) => {
  expect(await roundTrip(named, text)).toMatchObject({ sent: hidden, output: text });
});

test.each([
  "[a](https://x.test/?q=[EMAIL_1])",
  "![a](/x/(b)/[EMAIL_1])",
  "![a](\n<https://x.test/ [EMAIL_1]>)",
  "[1]: \n /x?[EMAIL_1]",
  '<img alt="a>b" src = "/x y?[EMAIL_1]">',
  "<img src=[EMAIL_1]>",
  "<p style='background: url( [EMAIL_1])'>",
  "https://[EMAIL_1].x.test",
  "//x.test/[EMAIL_1]",
  "x.test/?[EMAIL_1]",
  "mailto:[EMAIL_1]",
  "https&#58;&#47;&#47;x/[EMAIL_1]",
])("G18: the placeholder in %j stays, since it is in an address", async (answer) => {
  expect((await roundTrip(named, "a@example.com", answer)).output).toBe(answer);
});

test.each([
  "See https://x.test/a or write to [EMAIL_1].",
  "[[EMAIL_1]](https://x.test) (or [EMAIL_1])",
  "<b>[EMAIL_1]</b>",
  "To: <[EMAIL_1]>",
  "1<x and [EMAIL_1]",
  "**Email:** [EMAIL_1]",
])("G18: the placeholder in %j is in no address", async (answer) => {
  expect((await roundTrip(named, "a@example.com", answer)).output).toBe(
    answer.replaceAll("[EMAIL_1]", "a@example.com"),
  );
});

test("G18: finders and the context add values, even inside a word", async () => {
  const find = [
    async (text) => [{ kind: "name", start: text.indexOf("Kim"), end: text.indexOf("Kim") + 3 }],
    () => [],
  ];
  const rule = pseudonymize({ entities: [], find, values: ({ city }) => ({ city: [city, undefined, " "] }) });
  const { sent, firings } = await withGuardrailContext({ city: "Oslo" }, () =>
    roundTrip(rule, "KimLee of Oslo, a@example.com"),
  );
  expect(sent).toBe("[NAME_1]Lee of [CITY_1], a@example.com");
  expect(effects(firings)).toEqual(["pseudonymize:rewritten"]);
});

test("G18: neither a judge nor a moderation service gets a value, in guard.run or guard.check", async () => {
  const judge = judgeSaying({ verdict: "PASS" });
  const inputs = [];
  const create = async ({ input }) => inputs.push(input) && { results: [{ flagged: false, categories: {} }] };
  const rules = [
    named,
    typed("llm_judge", { prompt: "Be kind." }),
    openaiModeration({ position: "input", client: { moderations: { create } } }),
  ];
  await roundTrip(rules, "Ann at a@example.com", undefined, { judge });
  await createGuard(rules, { judge }).check("output", { owner: "José Núñez" });
  expect(inputs).toEqual(["[NAME_1] at [EMAIL_1]"]);
  expect(judge.asked.map(({ user }) => user.split("\n")[1])).toEqual([
    "[NAME_1] at [EMAIL_1]",
    '{"owner": "[NAME_1]"}',
  ]);
});

test("G18: a re-ask has placeholders too", async () => {
  const sent = [];
  const short = guardrail({
    name: "short",
    action: "reask",
    fn: (text) => ({ passed: text.length < 9, message: `"${text}" is long` }),
  });
  await createGuard([named, short]).run("a@example.com", (messages) =>
    sent.push(messages) === 1 ? "[EMAIL_1]" : "Fine",
  );
  expect(JSON.stringify(sent[1])).toMatch(/^[^@]*"\[EMAIL_1\]\\" is long[^@]*$/);
});

test.each([
  ["values that throw", pseudonymize({ values: () => JSON.parse("{") })],
  ["asynchronous values", pseudonymize({ values: async () => ({}) })],
  ["a finder with wrong offsets", pseudonymize({ find: () => [{ kind: "name", start: 0, end: 99 }] })],
  ["a function that was serialized", travelled(pseudonymize({ values: () => ({ name: "Ann" }) }))],
])("G3: with %s, nothing is sent", async (_, rule) => {
  expect(await stopOf(createGuard(rule).run("Ann", () => expect.unreachable()))).toMatchObject({
    errored: true,
  });
});

test.each([
  [{ entities: ["emial"] }, /unknown entity "emial"/],
  [{ entities: [] }, /hides nothing/],
  [{ restore: ["a"] }, /did you mean "restoreIn"/],
  [{ blocking: false }, /remove action and blocking/],
])("the options %j are refused at once", (options, message) => {
  expect(() => pseudonymize(options)).toThrow(message);
});

test("a policy file can pseudonymize, rewrite, reply and deny, and a guard writes the same out", async () => {
  const { rules } = await loadPolicy(
    fileWith(`version: "1"
rewrite: true
reply: Sorry.
max_denials: 1
guardrails:
  - { name: hide, config: { builtin: pseudonymize, restore_in: [sendEmail] } }
  - { name: cards, guardrail_type: pii, action: mask, rewrite: false, reply: No cards. }
  - { name: tools, config: { builtin: tool_policy, default: { action: deny, reason_code: read_only } } }
`),
  );
  expect(rules).toMatchObject([
    { position: "input", reply: "Sorry." },
    { rewrite: false, reply: "No cards." },
    { rewrite: true, config: { max_denials: 1 } },
  ]);
  expect((await roundTrip(rules, "a@example.com", "Hi")).sent).toBe("[EMAIL_1]");
  expect((await stopOf(createGuard(rules).check("tool_call", { tool: "a", arguments: {} }))).message).toMatch(
    /denied/,
  );
  expect(createGuard(named, { reply: "Sorry." }).toJSON().guardrails).toMatchObject([{ reply: "Sorry." }]);
});

test("a mistyped builtin is named as the cause, and not its keys", async () => {
  const path = fileWith(
    "guardrails:\n  - { name: hide, config: { builtin: pseudonymise, restore_in: [a] } }",
  );
  await expect(loadPolicy(path)).rejects.toThrow(/unknown builtin "pseudonymise"/);
});

const hiding = (values) =>
  loadPolicy(
    fileWith(`guardrails:\n  - { name: hide, config: { builtin: pseudonymize, values: ${values} } }`),
  );

test("a policy file takes known values from each run's context, and still does after serializing", async () => {
  const { rules } = await hiding(
    "{ name: [{ value_of: context.user.name }, Bo], pet: { value_of: context.pets } }",
  );
  const sentFor = (rule, context) =>
    withGuardrailContext(context, async () => (await roundTrip(rule, "Ann, Bo, Cy and Rex")).sent);
  expect(await sentFor(rules, { user: { name: "Ann" }, pets: ["Rex"] })).toBe(
    "[NAME_1], [NAME_2], Cy and [PET_1]",
  );
  expect(await sentFor(travelled(rules[0]), { user: { name: "Cy" }, pets: [] })).toBe(
    "Ann, [NAME_1], [NAME_2] and Rex",
  );
});

test.each([undefined, {}, { nmae: "Ann" }, { name: { first: "Ann" } }])(
  "nothing is sent if the context %j has no strings where a value should be",
  async (context) => {
    const policy = await hiding("{ name: { value_of: context.name } }");
    const run = () => createGuard(policy).run("Ann", () => expect.unreachable());
    expect(await stopOf(context ? withGuardrailContext(context, run) : run())).toMatchObject({
      errored: true,
      message: expect.stringContaining("at context.name"),
    });
  },
);

test.each(["context.name", "[context.name]", "{ value_of: name }", "{ valueof: context.name }"])(
  "%s would hide no name, so the rule says what to write",
  async (written) => {
    const run = async () => createGuard(await hiding(`{ name: ${written} }`)).run("Ann", () => "Hello");
    await expect(withGuardrailContext({ name: "Ann" }, run)).rejects.toThrow(/value_of/);
  },
);

test("a known value may hold the word context", async () => {
  const rule = pseudonymize({ values: { host: ["my.context.org", "context.org team"] } });
  expect((await roundTrip(rule, "my.context.org and the context.org team")).sent).toBe(
    "[HOST_1] and the [HOST_2]",
  );
});

test("values that aren't strings by their kind are errored, with what to give", async () => {
  const guard = createGuard(pseudonymize({ values: () => ["Ann"] }));
  await expect(guard.run("Ann", () => expect.unreachable())).rejects.toThrow(
    /must give strings by their kind/,
  );
});
