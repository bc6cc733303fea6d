import { createGuard, firingsOf } from "@fourgates/core";
import { orThrow, Run } from "@fourgates/core/adapter";
import { describe, expect, test, vi } from "vitest";
import { isSignedReasoning, replaceIn } from "../src/adapter/replace.ts";
import { spread } from "../src/payload/edits.ts";
import { holdsArguments, withArguments, withChanges, withoutRespellings } from "../src/run/write-back.ts";
import { assistant, callPart, read, requestIn, result, SITE, sent, user } from "./prompts.ts";
import { GATES, passing, regex, stopOf } from "./support.ts";

const X = "[REDACTED]";
const masking = (position, pattern = "BAD") => regex(pattern, { position, action: "mask", rewrite: true });
const overriding = (position) =>
  passing({
    position,
    action: "override",
    rewrite: true,
    fn: (text) => !text.includes("BAD"),
    config: { override_message: "No." },
  });
const file = (text) => ({ type: "file", mediaType: "text/plain", data: btoa(text) });

describe("G17: in a prompt", () => {
  const promptWith = (word) => [
    user(`a ${word}`, "fine", file(`b ${word}`)),
    assistant(`c ${word}`, callPart({ q: [word], n: 1 })),
    result({ rows: [{ [word]: word }], n: 1 }),
  ];

  test("a mask reaches each part of each request, and leaves the caller's objects alone", async () => {
    const [run, prompt] = [new Run(createGuard(GATES.map((gate) => masking(gate)))), promptWith("BAD")];
    for (const _ of [1, 2]) expect((await requestIn(run, prompt)).messages).toEqual(promptWith(X));
    expect(prompt).toEqual(promptWith("BAD"));
    const [copy] = read(prompt);
    run.rewriteAgain(copy);
    expect(copy.source.value).toEqual(promptWith(X)[0]);
  });

  test("an override takes the place of a message or a result, in past turns too", async () => {
    const rest = [assistant("Fine."), user("Next")];
    expect(await sent(overriding("input"), [user("BAD"), ...rest])).toEqual([user("No."), ...rest]);
    expect(
      await sent(regex("BAD", { action: "override", rewrite: true, config: { override_message: "No." } }), [
        assistant("a", "BAD"),
      ]),
    ).toEqual([assistant("No.", "")]);
    const past = [assistant(callPart({})), result("BAD"), ...rest];
    expect((await sent(overriding("tool_result"), past))[1]).toEqual(result("No."));
  });

  test("an earlier rewrite is repeated without a second verdict", async () => {
    const onFiring = vi.fn();
    const run = new Run(createGuard(masking("input"), { onFiring }));
    for (const _ of [1, 2]) await requestIn(run, [user("BAD")]);
    expect(onFiring).toHaveBeenCalledTimes(1);
  });

  test.each([
    [
      "signed reasoning",
      "output",
      assistant({ type: "reasoning", text: "BAD", providerOptions: { a: { signature: "s" } } }),
    ],
    ["a file's name", "input", user("BAD", { ...file("fine"), filename: "BAD.txt" })],
  ])("a match in %s is a stop", async (_, position, message) => {
    expect((await stopOf(sent(masking(position), [message]))).message).toContain("faithfully");
  });

  test("a result that the caller has seen already is a stop", async () => {
    await stopOf(sent(masking("tool_result"), [result("BAD")], {}, { hasShownResults: true }));
  });

  test.each([
    ["still finds the match", () => [{ value: "BAD" }]],
    ["finds one more part", (value) => [{ value }, ...(value === X ? [{ value: "BAD" }] : [])]],
    ["finds the match in another spelling", (value) => [{ value, spellings: ["fine", "BAD"] }]],
    ["finds it in a spelling that has changed", (value) => [{ value, spellings: [`${value} BAD`] }]],
    ["throws", (value) => (value === X ? JSON.parse("{") : [{ value }])],
  ])("a result is a stop if its reader then %s", async (_, read) => {
    const returned = { id: "1", tool: "look", contents: read("BAD"), source: { value: "BAD", read } };
    const stop = await stopOf(
      orThrow(new Run(createGuard(masking("tool_result"))).afterTool(returned, SITE)),
    );
    expect(stop.message).toContain("faithfully");
  });
});

describe("G17: in a framework's own objects, a change", () => {
  const changed = (root) =>
    withChanges(
      root,
      new Map([
        ["BAD", X],
        [7, X],
      ]),
    );
  const masked = (root) =>
    replaceIn(root, (value) => (typeof value === "string" ? value.replace("BAD", "OK") : value));
  const bytes = (text) => new TextEncoder().encode(text);
  const dataUrl = (text) => `data:text/plain;base64,${btoa(text)}`;
  const DATA = ["value", "input", "args", "arguments", "result", "artifact"];
  const NAMES = [
    "type",
    "role",
    "toolName",
    "required",
    "lc_namespace",
    "status",
    "format",
    "$ref",
    "itemId",
    "call_id",
    "mediaType",
    "mime_type",
  ];
  const OF_A_TOOL = [
    "args",
    "input",
    "arguments",
    "parameters",
    "inputSchema",
    "input_schema",
    "tool_call_id",
  ];

  test("leaves names and settings alone", () => {
    for (const key of NAMES) expect(changed({ [key]: "BAD" }), key).toEqual({ [key]: "BAD" });
    for (const key of OF_A_TOOL) expect(changed({ name: "BAD", [key]: 1 }).name, key).toBe("BAD");
    for (const key of ["index", "values", "myvalue", "content"])
      expect(changed({ [key]: 7 }), key).toEqual({ [key]: 7 });
    expect(changed({ type: "content", value: [{ index: 7 }] }).value).toEqual([{ index: 7 }]);
    expect(masked({ BAD: 1 })).toEqual({ BAD: 1 });
  });

  test("reaches any other field", () => {
    for (const key of ["text", "name", "types", "prototype", "myIdea"])
      expect(changed({ [key]: "BAD" }), key).toEqual({ [key]: X });
    expect(changed({ text: "BAD", args: {} }).text).toBe(X);
    expect(changed("BAD")).toBe(X);
  });

  test("reaches names, numbers and keys in a tool's data", () => {
    for (const key of DATA)
      expect(changed({ [key]: [{ role: "BAD", n: 7 }] }), key).toEqual({ [key]: [{ role: X, n: X }] });
    expect(changed({ tool_call_id: "1", content: { role: "BAD" }, index: 7 })).toEqual({
      tool_call_id: "1",
      content: { role: X },
      index: 7,
    });
    expect(changed({ value: { type: "BAD" } })).toEqual({ value: { type: "BAD" } });
    expect(changed({ value: { BAD: 1 } })).toEqual({ value: { BAD: 1 } });
    expect(masked({ value: { BAD: 1 } })).toEqual({ value: { OK: 1 } });
    expect(masked({ value: { type: "thinking", signature: "s", text: "BAD" } }).value.text).toBe("OK");
  });

  test.each([
    ...["data", "url", "image", "image_url", "file_data", "blob"].map((key) => (text) => ({
      [key]: dataUrl(text),
    })),
    ...["mediaType", "mimeType", "mime_type", "media_type"].map((key) => (text) => ({
      [key]: "text/csv",
      data: btoa(text),
    })),
    (text) => ({ mediaType: "text/plain", data: { type: "data", data: btoa(text) } }),
    (text) => ({ mediaType: "text/plain", data: bytes(text) }),
    (text) => ({ mediaType: "text/plain", data: `${text}!` }),
    (text) => ({ mediaType: "text/plain", metadata: text, database: text }),
    (text) => ({ mediaType: "image/png", url: `https://a.test/${text}` }),
    (text) => ({ type: "text", media_type: "text/plain", data: text }),
    (text) => ({ source_type: "text", mime_type: "text/plain", data: text }),
    (text) => ({ data: text }),
    (text) => ({ url: new URL(dataUrl(text)) }),
    (text) => ({ url: new URL(`https://a.test/${text}`) }),
    (text) => ({ value: { mimeType: "image/png", data: text } }),
    (text) => ({ value: { mimeType: "text/plain", data: btoa(text) } }),
    (text) => ({ value: { data: bytes(text) } }),
    (text) => ({ stdout: bytes(text) }),
    (text) => ({ value: { data: bytes(text + " and on".repeat(200)) } }),
    (text) => ({ mediaType: "text/plain", data: bytes(`\0\0${text}`) }),
    (text) => ({ value: { text, [Symbol.for("copy")]: { [text]: 1 }, [Symbol.for("tag")]: "BAD" } }),
    (text) => ({ text, [Symbol.for("copy")]: { text }, [Symbol.for("none")]: null }),
    (text) => ({ list: ["fine", text], none: null }),
  ])("reaches the text in shape %#", (shape) => {
    expect(masked(shape("BAD"))).toEqual(shape("OK"));
  });

  test("copies nothing that it doesn't reach", () => {
    const cycle = { list: ["fine"], url: new URL("https://a.test"), out: bytes("fine"), value: new Date(0) };
    const media = [
      { mediaType: "image/png", data: "BAD" },
      { value: { mediaType: "image/png", data: "BAD".padEnd(1024, "A") } },
      { mediaType: "text/plain", data: bytes("fine") },
    ];
    Object.assign(cycle, { cycle, media });
    expect(masked(cycle)).toBe(cycle);
    const binary = new Uint8Array([0xff, 0, 0xfe]);
    expect(replaceIn(binary, (value) => (typeof value === "string" ? "OK" : value))).toBe(binary);
  });

  test("keeps an instance's class, and reads its JSON where a model would", () => {
    class Note {
      #text = "BAD";
      title = "BAD";
      toJSON = () => ({ text: this.#text });
    }
    const copy = masked(new Note());
    expect(copy).toBeInstanceOf(Note);
    expect(Object.getOwnPropertyDescriptor(copy, "title")).toEqual({
      value: "OK",
      enumerable: true,
      writable: true,
      configurable: true,
    });
    expect(masked({ value: new Note() })).toEqual({ value: { text: "OK" } });
    const itself = { text: "BAD", toJSON: () => itself };
    expect(masked({ value: itself }).value.text).toBe("OK");
  });
});

test.each([
  [{ type: "thinking", signature: "s" }, true],
  [{ type: "reasoning", a: { b: { encrypted_content: "s" }, c: null } }, true],
  [{ thought: true, thoughtSignature: "s" }, true],
  [{ type: "reasoning", signature: "" }, false],
  [{ type: "reasoning", a: { b: { c: { signature: "s" } } } }, false],
  [{ type: "text", signature: "s" }, false],
  [{ type: ["thinking"], signature: "s" }, false],
])("G17: %j is signed reasoning: %s", (block, isSigned) => {
  expect(isSignedReasoning(block)).toBe(isSigned);
});

test("G17: new arguments reach each form of their call, and no other call", () => {
  const others = [
    { name: "other", args: { q: "BAD" } },
    { name: "look", args: { q: "fine" } },
    { value: { name: "look", args: { q: "BAD" } } },
  ];
  const formsOf = (args) => [
    { toolName: "look", input: args },
    { name: "look", args },
    { name: "look", arguments: JSON.stringify(args) },
    { type: "input_json_delta", input: JSON.stringify(args) },
    ...others,
  ];
  for (const after of [{ q: X }, {}])
    expect(withArguments(formsOf({ q: "BAD" }), "look", '{"q": "BAD"}', after)).toStrictEqual(formsOf(after));
  expect(withArguments({ name: "look", input: "BAD" }, "look", "BAD", X).input).toBe(X);
});

test("G17: an invalid call's error goes with the arguments that it quotes", () => {
  const call = { name: "look", args: "{BAD", error: "Function look arguments {BAD are not valid JSON." };
  expect(withArguments(call, "look", "{BAD", X)).toEqual({
    name: "look",
    args: X,
    error: "The arguments are not valid.",
  });
  expect(withArguments({ name: "look", args: "{BAD" }, "look", "{BAD", X)).toStrictEqual({
    name: "look",
    args: X,
  });
});

test.each([
  [{ a: [{ args: { q: "BAD" } }], b: 1 }, true],
  [{ partial: '{"q":"BAD"}' }, true],
  [{ args: { q: "fine" }, other: { q: "BAD" } }, false],
])("G17: %j still holds a call's old arguments: %s", (message, holds) => {
  expect(holdsArguments(message, { q: "BAD" })).toBe(holds);
});

test("G17: the fields that spell a reply out again are dropped, unless they are a tool's data", () => {
  const spelled = Object.fromEntries(
    [
      "logprobs",
      "logprobsResult",
      "logprobs_result",
      "parsed",
      "output_parsed",
      "parsed_arguments",
      "__raw_response",
    ].map((key) => [key, "BAD"]),
  );
  const kept = { unparsed: 1, parsedAt: 1, args: spelled };
  expect(withoutRespellings({ ...spelled, ...kept })).toStrictEqual(kept);
});

test.each([
  [
    ["One. ", "Two BAD. ", "Three."],
    ["One. ", "Two X. ", "Three."],
  ],
  [
    ["BAD and then a long enough tail. ", "BAD two."],
    ["X and then a long enough tail. ", "X two."],
  ],
  [
    ["One BAD", "A long enough start, BAD."],
    ["One X", "A long enough start, X."],
  ],
  [
    ["One BAD", "BAD"],
    ["No.", ""],
  ],
  [
    ["BAD", "Two."],
    ["", "Two."],
  ],
  [
    ["A long enough start, BAD, and a long enough tail. ", "BAD"],
    ["A long enough start, X, and a long enough tail. ", "X"],
  ],
  [
    ["ha ".repeat(9), "BAD"],
    ["ha ".repeat(9), "X"],
  ],
])("G17: the blocks %j become %j", (blocks, shares) => {
  expect(spread(blocks, shares.join(""))).toEqual(shares);
});

describe("G17: in a reply", () => {
  const gateOf = (rules) => new Run(createGuard(rules)).reply(SITE);
  const event = (text, kind = "text", block = 0) => ({
    kind,
    block,
    text,
    part: text,
    withText: String,
    rewrite: String,
  });
  const push = async (gate, ...events) => (await orThrow(gate.push(events))).join("");

  test("a mask reaches every copy of a block and of a call, and the stored copy's id goes", async () => {
    const replyWith = (word) => {
      const call = { name: "look", arguments: JSON.stringify({ q: word }) };
      return {
        blocks: [{ text: `a ${word}` }, { text: "" }],
        echo: `a ${word}`,
        empty: "",
        call: { ...call, copy: call },
      };
    };
    const [gate, reply] = [
      gateOf(masking("output")),
      { ...replyWith("BAD"), itemId: "1", logprobs: ["BAD"] },
    ];
    expect(gate.edits.applyTo(reply)).toBe(reply);
    const [block, empty] = reply.blocks;
    await orThrow(
      gate.end({
        events: ["a B", "AD"].map((text) => ({
          ...event(text),
          rewrite: (each) => gate.edits.addText(block, each),
        })),
      }),
    );
    gate.edits.addText(empty, "");
    gate.edits.setArguments(reply.call, "look", { q: "BAD" }, { q: X });
    expect(gate.edits.applyTo(reply)).toStrictEqual(replyWith(X));
  });

  test("what a stream has released is shared out among its blocks", () => {
    const { edits } = gateOf([]);
    const blocks = [{ text: "One. " }, { text: "BAD" }, { text: "" }];
    edits.setTexts(blocks, `One. ${X}`);
    expect(edits.applyTo({ blocks, empty: "" })).toEqual({
      blocks: [{ text: "One. " }, { text: X }, { text: "" }],
      empty: "",
    });
  });

  test("each block keeps its own share, and other parts keep their places", async () => {
    const events = [
      event("One "),
      event("two. "),
      { kind: "other", part: "|" },
      event("BAD", "text", 1),
      event("!", "text", 1),
    ];
    expect(await orThrow(gateOf(masking("output")).end({ events }))).toEqual([
      "One two. ",
      "",
      "|",
      `${X}!`,
      "",
    ]);
  });

  test.each([
    ["reasoning that is signed", "reasoning", { isSigned: true }],
    [
      "reasoning with a signed block",
      "reasoning",
      { blocks: [{ type: "text" }, { type: "thinking", signature: "s" }] },
    ],
    ["an answer that its adapter then refuses", "text", { fits: () => false }],
    ["an answer that then fails its schema", "answer", { schema: { maxLength: 3 } }],
  ])("a mask in %s is a stop, and nothing of it is shown", async (_, kind, ending) => {
    const gate = gateOf(masking("output"));
    const shown = await push(gate, event('"BAD" and on', kind));
    expect((await stopOf(orThrow(gate.end(ending)))).message).toContain("faithfully");
    if (kind !== "text") expect(shown).toBe("");
  });

  test.each([
    ["text beside signed reasoning", "text", { isSigned: true }],
    [
      "reasoning before an answer with a schema",
      "reasoning",
      { blocks: [{ type: "reasoning" }], fits: () => false },
    ],
    [
      "an answer that still fits",
      "answer",
      { fits: () => true, schema: { type: "string", pattern: "^\\[" } },
    ],
  ])("a mask in %s is applied", async (_, kind, ending) => {
    expect(
      await orThrow(gateOf(masking("output")).end({ events: [event('"BAD"', kind)], ...ending })),
    ).toEqual([`"${X}"`]);
  });

  test("clean reasoning flows to its end, and so does the text behind it", async () => {
    const gate = gateOf(masking("output"));
    expect([await push(gate, event("Think B", "reasoning")), await push(gate, event("a BAD one. "))]).toEqual(
      ["Think ", `Ba ${X} one. `],
    );
  });

  test("from a mask at the end of reasoning, all is held, in its order", async () => {
    const gate = gateOf(masking("output", "BAD\\w*"));
    expect(await push(gate, event("BAD", "reasoning"), event(" Fine. "), event("More", "reasoning"))).toBe(
      "",
    );
    expect((await orThrow(gate.end())).join("")).toBe(`${X} Fine. More`);
  });

  test("an override holds the whole stream, even beside a mask", async () => {
    const gate = gateOf([
      masking("output", "other"),
      regex("BAD", { action: "override", rewrite: true, config: { override_message: "No." } }),
    ]);
    expect([
      await push(gate, event("Fine so far. ")),
      await push(gate, event("BAD")),
      await orThrow(gate.end()),
    ]).toEqual(["", "", ["No.", ""]]);
  });
});

describe("G17: beside a rewrite", () => {
  const threeParts = (word) => {
    const read = (value) => value.map((each) => ({ value: each }));
    const source = { value: ["fine", word, "too"], read };
    return { id: "1", tool: "look", contents: read(source.value), source };
  };

  test("a later rule reads each part of a result as it now is", async () => {
    const [returned, rules] = [
      threeParts("BAD"),
      [masking("tool_result"), regex("BAD", { position: "tool_result" })],
    ];
    await orThrow(new Run(createGuard(rules)).afterTool(returned, SITE));
    expect(returned.source.value).toEqual(["fine", X, "too"]);
  });

  test("G22: a shadow rule tries it on a copy, and an enforced one still reads the original", async () => {
    const returned = threeParts("BAD");
    const run = new Run(
      createGuard([masking("tool_result"), regex("BAD", { position: "tool_result", shadow: false })], {
        shadow: true,
      }),
    );
    await stopOf(orThrow(run.afterTool(returned, SITE)));
    expect(returned.source.value).toEqual(["fine", "BAD", "too"]);
    expect((await firingsOf(run.link({}))).find(({ shadow }) => shadow).wouldHave).toBe("rewritten");
  });

  test("a result may be a bare number, or empty, and a message may have no source", async () => {
    const run = new Run(createGuard(overriding("tool_result")));
    const numbers = new Run(
      createGuard(
        regex("7", {
          position: "tool_result",
          action: "override",
          rewrite: true,
          config: { override_message: "No." },
        }),
      ),
    );
    const source = { value: 7, read: (value) => [{ value }] };
    await orThrow(numbers.afterTool({ id: "1", tool: "look", contents: source.read(7), source }, SITE));
    expect(source.value).toBe("No.");
    await requestIn(run, [result("BAD")]);
    const bare = { role: "tool", texts: [], results: [{ id: "2", tool: "look", contents: [] }] };
    const messages = [bare, { ...bare, source: { value: "empty", read: () => bare } }];
    expect((await orThrow(run.request({ messages }, SITE))).messages).toEqual([undefined, "empty"]);
  });

  test("a block that is unchanged doesn't undo the change of its twin, and an empty field stays empty", () => {
    const { edits } = new Run(createGuard([])).reply(SITE);
    const blocks = [{ text: "BAD" }, { text: "BAD" }, { text: "" }];
    for (const [index, text] of [X, "BAD", "No."].entries()) edits.addText(blocks[index], text);
    expect(edits.applyTo({ blocks, echo: "BAD", empty: "" })).toMatchObject({ echo: X, empty: "" });
  });
});
