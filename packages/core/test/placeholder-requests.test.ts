import { createGuard, firingsOf, pseudonymize } from "@fourgates/core";
import { orThrow, Run } from "@fourgates/core/adapter";
import { describe, expect, test, vi } from "vitest";
import { assistant, callPart, read, requestIn, result, SITE, sent, user } from "./prompts.ts";
import { cut } from "./streaming.ts";
import { judgeSaying, stopOf, typed, unhandledIn } from "./support.ts";

const ANN = "ann@example.com";
const runOf = (options?) => new Run(createGuard(pseudonymize(options)));
const finding = (pattern) => (text) =>
  [...text.matchAll(pattern)].map(({ index, 0: value }) => ({
    kind: "name",
    start: index,
    end: index + value.length,
  }));
const hidden = async (options, text) => (await sent(pseudonymize(options), [user(text)]))[0].content[0].text;

describe("G18: a request has placeholders", () => {
  test("in each part that alone holds a value, and in its settings", async () => {
    const promptWith = ([, text, name, args, data, number]) => [
      user(text, { type: "file", mediaType: "image/png", data: "AAAA", filename: name }),
      assistant(callPart({ to: args })),
      result({ rows: [data], card: number, count: 3 }),
    ];
    const values = [..."abcde"].map((name) => `${name}@example.com`);
    const placeholders = [1, 2, 3, 4, 5].map((count) => `[EMAIL_${count}]`);
    const settings = { description: values[0], seed: 4111111111111111 };
    expect(await requestIn(runOf(), promptWith([...values, settings.seed]), { settings })).toMatchObject({
      messages: promptWith([...placeholders, "[CREDIT_CARD_1]"]),
      settings: { ...settings, description: placeholders[0] },
    });
  });

  test("in its author's name", async () => {
    const message = { ...read([{ ...user("Hi"), name: ANN }])[0], author: ANN };
    expect((await orThrow(runOf().request({ messages: [message] }, SITE))).messages[0].name).toBe(
      "[EMAIL_1]",
    );
  });

  test("for a name in any case in what is said, but in a setting only as it was given", async () => {
    const run = runOf({ values: { name: " Max ", id: "ab-1" } });
    const [opaque, said] = ["AAAAAAAAAA/Max/AAAAAAAAAA", ["text", "content", "filename", "title"]];
    const settings = {
      text: "max",
      a: "Max",
      b: "ask max",
      c: opaque,
      d: "AB-1",
      e: "Maxs",
      f: `${opaque}.`,
      g: `.${opaque}`,
    };
    const prompt = [
      {
        ...user("Hi"),
        texts: "max",
        subtext: "max",
        ...Object.fromEntries(
          said.map((key) => [
            key === "content" ? "inner" : key,
            key === "content" ? { content: "max" } : "max",
          ]),
        ),
      },
      result({ who: "max", type: "max" }),
    ];
    const request = await requestIn(run, prompt, { settings });
    const isHidden = (fields) =>
      Object.keys(fields).filter((key) => JSON.stringify(fields[key]).includes("_"));
    expect(isHidden(request.settings)).toEqual(["a", "b", "d", "f", "g"]);
    expect(isHidden(request.messages[0])).toEqual(["text", "inner", "filename", "title"]);
    expect(isHidden(request.messages[1].content[0].output.value)).toEqual(["who"]);
  });

  test.each([
    [["Ann"], "Anns, anns, Annsy, Anna, JoAnn, Ann2", "[NAME_1]s, anns, Annsy, Anna, JoAnn, [NAME_1]2"],
    [["Zaza", "Émile"], "zAZA éMILE", "[NAME_1] [NAME_2]"],
    [["123", "1234567"], "91234 x123 912345679", "91234 x[NAME_1] 9[NAME_2]9"],
    [["abc@def", "Annabel"], "xabc@defx xAnnabel", "x[NAME_1]x xAnnabel"],
    [["Ann Lee", "Lee Wu", "Lee"], "Ann Lee Wu, Ann Lee", "[NAME_1], [NAME_2]"],
    [["Ann Lee Wu", "Lee"], "Ann Lee Wu", "[NAME_1]"],
    [["İlker"], "ilker", "[NAME_1]"],
    [["Ann", "Bob"], "ann and Bob", "[NAME_1] and [NAME_2]"],
    [["李雷", "王芳"], "李雷王芳", "[NAME_1][NAME_2]"],
    [["Ａnn", "Bob"], "Ｂob and Ann", "[NAME_1] and [NAME_2]"],
  ])("for the values %j in %j", async (name, text, expected) => {
    expect(await hidden({ values: { name } }, text)).toBe(expected);
  });

  test("for what a finder has found inside a word, although it is a known word too", async () => {
    const options = { values: { name: "Kim" }, find: finding(/(?<=Mc)Kim|Lee(?=ds)| Wu /g) };
    expect(await hidden(options, "McKim Leeds Wu Wuhan")).toBe("Mc[NAME_1] [NAME_2]ds [NAME_3] Wuhan");
    expect(await hidden({ find: finding(/(?<=Mc)Kim|Kim$/g) }, "McKim Kim")).toBe("Mc[NAME_1] [NAME_1]");
  });

  test("for findings in any order, and for one that runs over several strings", async () => {
    const find = [finding(/Bob/g), finding(/Ann.*Lee/g)];
    const [message] = await sent(pseudonymize({ find }), [
      result(["Hi", "Dear Ann", "Lee here", "and Bob too", "Bye"]),
    ]);
    expect(message).toEqual(result(["Hi", "Dear [NAME_1]", "[NAME_2] here", "and [NAME_3] too", "Bye"]));
  });

  test("that keep their numbers when a later message shows a value in an earlier one", async () => {
    const find = finding(/(?<=Mr )\w+/g);
    expect(await sent(pseudonymize({ find }), [user("Lee and Mr Wu"), user("Mr Lee")])).toEqual([
      user("[NAME_2] and Mr [NAME_1]"),
      user("Mr [NAME_2]"),
    ]);
  });

  test("for SSNs by default, and runs a finder once for each text", async () => {
    const find = vi.fn(() => []);
    const run = runOf({ find });
    for (const _ of [1, 2])
      expect((await requestIn(run, [user("SSN 536-22-8145")])).messages).toEqual([user("SSN [SSN_1]")]);
    expect(find.mock.calls.filter(([text]) => text.includes("SSN"))).toHaveLength(1);
  });

  test("only if it holds a value", async () => {
    const run = runOf();
    expect((await requestIn(run, [user("Hi")])).restoring).toBeUndefined();
    expect(await firingsOf(run.link({}))).toMatchObject([{ passed: true, effect: "none" }]);
  });
});

describe("G18: nothing is sent", () => {
  test.each([
    { previousResponseId: "1" },
    { a: 1, providerOptions: { openai: { previous_response_id: "1" } } },
    { previous_interaction_id: "1" },
    { b: null, conversation: "1" },
  ])("with the stored history %j", async (settings) => {
    expect((await stopOf(requestIn(runOf({ onError: "allow" }), [user("Hi")], { settings }))).errored).toBe(
      true,
    );
  });

  test("but other settings are no stored history", async () => {
    const settings = {
      conversation: null,
      conversations: 1,
      myconversation: 1,
      metadata: { conversation: 1 },
      a: { b: { c: { conversation: 1 } } },
    };
    expect((await requestIn(runOf(), [user("Hi")], { settings })).settings).toBe(settings);
  });

  test("where a request can't be changed", async () => {
    expect((await stopOf(requestIn(runOf(), [user(ANN)], { site: {} }))).errored).toBe(true);
  });

  test("if a message is too long to read", async () => {
    expect(
      (await stopOf(sent(pseudonymize(), [user(`Mail ${ANN}`)], { limits: { maxTextLength: 9 } }))).errored,
    ).toBe(true);
  });

  test("to a judge, if a finder fails", async () => {
    const judge = judgeSaying({ verdict: "PASS" });
    const rules = [pseudonymize({ find: () => JSON.parse("{") }), typed("llm_judge", {})];
    await stopOf(createGuard(rules, { judge }).check("output", "Ann"));
    expect(judge.asked).toEqual([]);
  });
});

test("G18: a judge doesn't get a value that only another message shows for what it is", async () => {
  const judge = judgeSaying({ verdict: "PASS" });
  const rules = [
    pseudonymize({ find: finding(/(?<=Mr )\w+/g) }),
    typed("llm_judge", {}, { position: "input" }),
  ];
  await sent(rules, [user("Lee is here"), user("Mr Lee")], { judge });
  expect(judge.asked.map((request) => request.user.split("\n")[1])).toEqual([
    "[NAME_1] is here",
    "Mr [NAME_1]",
  ]);
});

describe("G18: values come back", () => {
  async function shown(replies, { isJson = false, kind = "text", size = 3, name = "Ann" } = {}) {
    const run = runOf({ values: { name } });
    const parts = [];
    for (const reply of [replies].flat()) {
      const { restoring } = await requestIn(run, [user(name)]);
      const gate = run.reply(SITE, { restoring, isJson });
      for (const text of cut(reply, [size]))
        parts.push(...(await orThrow(gate.push([{ kind, block: 0, text, part: text, rewrite: String }]))));
      parts.push(...(await orThrow(gate.end())));
    }
    return parts.join("");
  }

  test("only to the tools in restoreIn", async () => {
    const guard = createGuard([pseudonymize({ restoreIn: "send*" }), pseudonymize({ name: "second" })]);
    const { restoring } = await requestIn(new Run(guard), [user(ANN)]);
    const args = (to) => ({ to: [to], [to]: 1 });
    expect(restoring.arguments("sendEmail", args("[EMAIL_1]"))).toEqual(args(ANN));
    expect(restoring.arguments("fetch", args("[EMAIL_1]"))).toEqual(args("[EMAIL_1]"));
  });

  test.each([1, 3, 99])("in chunks of %i, but not for what only looks like a placeholder", async (size) => {
    expect(await shown("Hi [NAME_1], [NAME_2] and [NAME_1] [NA", { size })).toBe(
      "Hi Ann, [NAME_2] and Ann [NA",
    );
    expect(await shown("[NAME_1] //x.test/[NAME_1]/[NAME_1] [NAME_1]", { size })).toBe(
      "Ann //x.test/[NAME_1]/[NAME_1] Ann",
    );
  });

  test.each([
    "http:%",
    "a&#47;%",
    "&#35;%",
    "a) [a](/x?%)",
    "[a](/x\\)%)",
    "[1]: </x\\> %>",
    "<img src=//x<%>",
    '<img src="/x>%">',
    "x.te/%",
    "&#350;%",
    // These are no links, so the bare address in them goes on past the bracket.
    ...["", "a\n", "[a\n", "\\[a", "[`a", "[a](b)"].map((start) => `${start}](http://x.test/a)%`),
  ])("but not into the address in %j", async (form) => {
    const text = form.replace("%", "[NAME_1]");
    for (const size of [1, 99]) expect(await shown(text, { size })).toBe(text);
  });

  test.each([
    "and/or%",
    ...["34", "39", "0039", "160"].map((code) => `&#${code};%`),
    "a=%",
    "<b>a=%",
    "[1]: see this %",
    "[1]:/x %",
    "[a b](http://x.test)%",
    "[a](</x>) %",
    '<a b="c=d">%',
    '<a b="c\\">%',
    "<a b='//x'>%",
    "//x.test<b>%",
  ])("after the end of an address, or what is none, in %j", async (form) => {
    expect(await shown(form.replace("%", "[NAME_1]"))).toBe(form.replace("%", "Ann"));
  });

  test("for the tenth value too", async () => {
    const name = [..."abcdefghij"].map((letter) => `Mr ${letter}`);
    const { restoring } = await requestIn(runOf({ values: { name }, restoreIn: "*" }), [user(name.join())]);
    expect(restoring.arguments("any", ["[NAME_10]"])).toEqual(["Mr j"]);
  });

  test("but not into an address that a broken escape in JSON starts", async () => {
    expect(await shown('"/\\q[NAME_1]"', { isJson: true })).toBe('"/\\q[NAME_1]"');
  });

  test("but not into an address that an earlier reply began", async () => {
    expect(await shown(["![a](/x?", "[NAME_1]) [NAME_1]"])).toBe("![a](/x?[NAME_1]) Ann");
  });

  test("but not into an address that a value itself began", async () => {
    expect(await shown("[NAME_1][NAME_1]", { name: "x.test/" })).toBe("x.test/[NAME_1]");
  });

  test.each([{ isJson: true }, { kind: "answer" }])(
    "escaped into JSON, whose addresses are read unescaped: %j",
    async (form) => {
      const json = (name) =>
        String.raw`["${name}","x\u002etest\u002f[NAME_1]","${name}","<a b=\"c [NAME_1]\">","//x.test\n${name}"]`;
      expect(await shown(json("[NAME_1]"), { ...form, name: 'A "B"' })).toBe(json('A \\"B\\"'));
    },
  );
});

test("G18: an entity that is asked for is hidden, and a message may have no source", async () => {
  expect(await hidden({ entities: ["ip"] }, `From 203.0.113.9, ${ANN}`)).toBe(`From [IP_1], ${ANN}`);
  const messages = [{ role: "user", texts: [{ text: ANN }] }];
  const run = runOf();
  expect((await orThrow(run.request({ messages }, SITE))).restoring).toBeDefined();
  expect(await firingsOf(run.link({}))).toMatchObject([{ passed: false, effect: "rewritten" }]);
});

test("G18: a setting has placeholders for a value in any case, unless that is a plain word", async () => {
  const { settings } = await requestIn(runOf({ values: { line2: "ab-c" } }), [], { settings: { a: "AB-C" } });
  expect(settings).toEqual({ a: "[LINE2_1]" });
});

test.each([{ values: { "1st": "a" } }, { values: { "a]": "a" } }, { find: "names" }])(
  "the options %j are refused",
  (options) => {
    expect(() => pseudonymize(options)).toThrow(/config|values|find/);
  },
);

test("values that reject leave no unhandled rejection", async () => {
  const values = () => Promise.reject(new Error("down"));
  expect(await unhandledIn(() => stopOf(hidden({ values }, "Hi")))).toEqual([]);
});

test.each([
  ["Well, ask ANN L", 5],
  ["Well, ask Ann Lee", 0],
  ["Well, ask JoAnn L", 0],
  ["Mail xann@ex", 6],
  ["Ann", 3],
  ["McKi", 2],
  ["Nothing of it", 0],
])("G18: %j ends in %i characters of an unfinished value", async (text, length) => {
  const run = runOf({ values: { name: "Ann Lee" }, find: finding(/(?<=Mc)Kim|(?<=x)ann@example/g) });
  await requestIn(run, [user("McKim xann@example")]);
  expect(run.state.pseudonyms.unfinishedIn(text)).toBe(length);
});
