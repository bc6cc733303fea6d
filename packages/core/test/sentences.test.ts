import {
  allowedTopics,
  atGates,
  createGuard,
  findPii,
  grounded,
  guardrail,
  jsonValid,
  noPii,
  pseudonymize,
} from "@fourgates/core";
import { orThrow, Run } from "@fourgates/core/adapter";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { SentenceWindows } from "../src/run/sentence-windows.ts";
import { cut, sizes, streamed } from "./streaming.ts";
import { crash, failing, never, passing, regex, stopOf, travelled, turn, typed } from "./support.ts";

const stream = "sentence";
const textEvent = (text, kind = "text") => ({
  kind,
  block: 0,
  text,
  part: text,
  withText: String,
  rewrite: String,
});

/** A reply under a rule whose verdicts the test gives by hand. */
function judgedByHand(others = [], { signal, ...options } = {}) {
  const calls = [];
  const fn = (text, { signal }) => new Promise((answer) => calls.push({ text, signal, answer }));
  const firings = [];
  const rules = [...others, guardrail({ name: "tone", stream, fn })];
  const guard = createGuard(rules, { onFiring: (firing) => firings.push(firing), ...options });
  const gate = new Run(guard, signal).reply({ canRewrite: true });
  const show = async (...events) => (await orThrow(gate.push(events))).join("");
  const answer = async (verdict) => {
    calls.at(-1).answer(verdict);
    await turn();
    return show();
  };
  return { gate, calls, firings, show, answer, say: (text, kind) => show(textEvent(text, kind)) };
}

/** The texts that a rule which passes everything is asked about, and what had been released before the end. */
async function windowsOf(text, chunks = [4]) {
  const fn = vi.fn(() => true);
  const { steps } = await streamed([guardrail({ name: "all", stream, fn })], cut(text, chunks));
  expect(steps.join("")).toBe(text);
  return { asked: fn.mock.calls.map(([each]) => each), early: steps.slice(0, -1).join("") };
}

describe("G21: under sentence", () => {
  test("the first sentence goes after one verdict, with one call in flight and one firing", async () => {
    const { gate, calls, firings, say, answer } = judgedByHand();
    const rest = "It is fine. ".repeat(20);
    expect([await say("Hello th"), await say("ere. "), await say(rest)]).toEqual(["", "", ""]);
    expect(calls.map(({ text }) => text)).toEqual(["Hello there. "]);
    expect(await answer(true)).toBe("Hello there. ");
    await say("Bye");
    expect(await answer(true)).toBe(rest);
    const ended = orThrow(gate.end());
    await turn();
    calls[2].answer(true);
    expect([await ended, calls[2].text, firings.length]).toEqual([["Bye"], `Hello there. ${rest}Bye`, 1]);
  });

  test("released text is always within a text that has passed, and the last verdict is on all of it", async () => {
    const pieces = [
      "Yes. ",
      "no",
      " bad ",
      "\n",
      "很好。",
      "好".repeat(90),
      "😀".repeat(50),
      "a word ".repeat(15),
      "3.5",
    ];
    const texts = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 25 });
    const property = async (parts, cuts) => {
      const text = parts.join("");
      let passed = "";
      const fn = (start) => {
        expect(start.isWellFormed()).toBe(true);
        if (!start.includes("bad")) passed = start;
        return passed === start;
      };
      const outcome = await streamed([guardrail({ name: "tone", stream, fn })], cut(text, cuts));
      expect(passed.startsWith(outcome.text)).toBe(true);
      expect(outcome.stop?.errored).toBe(text.includes("bad") ? false : undefined);
      if (!outcome.stop) expect([outcome.text, passed]).toEqual([text, text]);
    };
    await fc.assert(fc.asyncProperty(texts, sizes, property), { seed: 21, numRuns: 300 });
  });

  test.each([
    ["short sentences", "Hi. "],
    ["line breaks", "a\n"],
    ["code without a line break", "x = f(x) + "],
    ["Chinese", "今天天气很好。"],
    ["Chinese without stops", "今天天气很好"],
  ])("2,000 characters of %s flow, and take at most 10 calls", async (_, unit) => {
    const { asked, early } = await windowsOf(unit.repeat(1000).slice(0, 2000));
    expect(asked.length).toBeLessThanOrEqual(10);
    expect(asked[0].length).toBeLessThanOrEqual(164);
    expect(early.length).toBeGreaterThan(1000);
  });

  test.each(["\n\nDr. A. Lee paid 3.50 to example.com today. ", '1. He said "stop!" '])(
    "the first sentence of %j is all of it",
    async (first) => {
      expect((await windowsOf(`${first}And more`, [1])).asked[0]).toBe(first);
    },
  );

  test("a verdict on all of the text isn't asked for again", async () => {
    expect((await windowsOf("That is all.\n")).asked).toEqual(["That is all.\n"]);
  });

  test("reasoning is judged to its end, so that the answer behind it flows", async () => {
    const { calls, say, answer } = judgedByHand();
    await say("I wonder", "reasoning");
    await say("Hello. ");
    expect([await answer(true), await answer(true)]).toEqual(["I wonder", "Hello. "]);
    expect(calls.map(({ text }) => text)).toEqual(["I wonder", "Hello. "]);
  });

  test("a source is judged before it is shown, and then holds up no text", async () => {
    const { calls, show, say, answer } = judgedByHand();
    await show({ kind: "extras", extras: [{ text: "A title" }] }, { kind: "other", part: "<source>" });
    expect(await say("Hello. ")).toBe("");
    expect([await answer(true), await answer(true)]).toEqual(["<source>", "Hello. "]);
    expect(calls.map(({ text }) => text)).toEqual(["A title", "Hello. "]);
  });

  test("an abort cancels the call in flight, and releases nothing", async () => {
    const controller = new AbortController();
    const { calls, say, answer } = judgedByHand([], { signal: controller.signal });
    await say("Hello. ");
    controller.abort();
    expect([await answer(true), calls[0].signal.aborted]).toEqual(["", true]);
  });

  test("a judge that can't run stops the stream", async () => {
    const { say, answer, firings } = judgedByHand();
    await say("Hello. ");
    expect((await stopOf(answer("yes"))).errored).toBe(true);
    expect(firings).toMatchObject([{ name: "tone", effect: "blocked" }]);
  });

  test("a judge gets nothing that a scanner still holds", async () => {
    const { calls, say } = judgedByHand([noPii()]);
    await say(`${"word ".repeat(31)}4111 1111 1111 `);
    await stopOf(say("1111 and so on"));
    expect(calls.map(({ text }) => text).join()).not.toContain("4111");
  });

  test("G18: a window doesn't end inside a pseudonymized value", async () => {
    const judge = vi.fn(() => '{"verdict": "PASS"}');
    const rules = [
      pseudonymize({ values: { company: ["Okay! Foods"] } }),
      typed("llm_judge", {}, { stream }),
    ];
    await streamed(rules, cut("You work at Okay! Foods now. Good.", [3]), { judge });
    expect(judge.mock.calls.map(([{ user }]) => user).join()).not.toContain("Okay");
    expect(judge).toHaveBeenCalled();
  });

  test("nothing is released past a window that a pseudonymized value has shortened", async () => {
    const fn = vi.fn(() => true);
    const rules = [
      pseudonymize({ values: { name: ["T. Jones", "Idiot. Inc"] } }),
      guardrail({ name: "tone", stream, fn }),
    ];
    const early = async (first) => (await streamed(rules, [first, "Bye"])).steps.slice(0, -1).join("");
    expect([await early("You are an idiot. "), await early("You are smart. ")]).toEqual([
      "",
      "You are smart. ",
    ]);
  });

  test("a find reads each block alone before it is shown, whether it blocks or masks", async () => {
    const find = (text) => (/\bRobert\b/.test(text) ? [{ kind: "name", start: 0, end: 6 }] : []);
    for (const more of [{}, { action: "mask", rewrite: true }]) {
      const rules = [guardrail({ name: "names", find, ...more })];
      const { text, stop } = await streamed(rules, ["Let me search", "Robert did it. ", "Bye"], {
        blockOf: (at) => Math.min(at, 1),
      });
      expect([text, stop?.errored]).toEqual(["", false]);
    }
  });

  test("an allowed topic may come late, and an answer without one is never shown", async () => {
    const rules = [allowedTopics({ topics: ["parcel"], mode: "keyword", stream })];
    const greeting = `Sure! ${"Let me see. ".repeat(12)}`;
    const late = await streamed(rules, cut(`${greeting}${"The parcel left. ".repeat(20)}`, [5]));
    expect([late.stop, late.steps.slice(0, -1).join("")]).toEqual([
      undefined,
      expect.stringContaining("parcel"),
    ]);
    expect(await streamed(rules, cut(greeting, [5]))).toMatchObject({ text: "", stop: { errored: false } });
  });
});

describe("stream, as a rule's option", () => {
  const earlyText = async (rules, options) =>
    (await streamed(rules, ["Hello. ", "Bye"], options)).steps.slice(0, -1).join("");
  const finding = (options) => guardrail({ name: "finding", find: () => [], ...options });

  test.each([
    [[passing()], {}, ""],
    [[passing()], { stream }, "Hello. "],
    [[passing({ stream: "hold" })], { stream: "after" }, ""],
    [[passing({ stream: "after" })], {}, "Hello. Bye"],
    [[passing({ stream: "after" }), passing({ stream })], {}, "Hello. "],
    [[passing({ stream }), passing()], {}, ""],
    [[passing({ finalOnly: true })], { stream }, ""],
    [[finding()], {}, "Hello. "],
    [[finding()], { stream: "hold" }, ""],
    [[finding({ finalOnly: true })], {}, ""],
    [[finding({ action: "mask", rewrite: true, stream: "hold" })], {}, ""],
    [[noPii({ stream: "after" })], {}, "Hello. Bye"],
    [[noPii({ stream: "hold" })], { stream: "after" }, "Hello. "],
  ])("it governs that rule alone, case %#", async (rules, options, early) => {
    expect(await earlyText(rules, options)).toBe(early);
  });

  test.each([
    () => typed("schema", { schema: { required: ["id"] } }, { stream }),
    () => typed("regex", { pattern: "Regards", should_match: true }, { stream }),
    () => jsonValid({ stream }),
    () => grounded({ reference: "Facts.", stream }),
    () => allowedTopics({ topics: ["a"], finalOnly: true, stream }),
  ])("a rule that needs the whole answer refuses sentence, case %#", (build) => {
    expect(build).toThrow(/requires something of the whole answer.*set stream to "hold" or "after"/);
  });

  test("it belongs to the output gate, and travels", () => {
    const rule = noPii({ stream: "after", concurrent: true });
    expect(travelled(rule)).toEqual(rule);
    expect(atGates(rule).map((each) => each.stream)).toEqual([undefined, undefined, undefined, "after"]);
    expect(() => passing({ position: "input", stream })).toThrow(/stream has no effect at the input gate/);
  });
});

describe("G17: a mask by find", () => {
  const masking = (find, more) => guardrail({ name: "mask", action: "mask", rewrite: true, find, ...more });
  const at = (text, word) =>
    text.includes(word)
      ? [{ kind: "name", start: text.indexOf(word), end: text.indexOf(word) + word.length }]
      : [];

  test("a stream gives the text that masking the whole would, beside a scanner", async () => {
    const phones = masking((text) => findPii(text, { entities: ["credit_card", "phone"] }));
    const emails = noPii({ entities: ["email"], action: "mask", rewrite: true });
    const pieces = [
      "Hello. ",
      "4111 1111 1111 1111 ",
      "ann@mail.test ",
      "(415) 555-2671 ",
      "word ".repeat(14),
      "\n",
    ];
    const texts = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 20 });
    const property = async (rules, parts, cuts) => {
      const { data } = await createGuard(rules).check("output", parts.join(""));
      expect(await streamed(rules, cut(parts.join(""), cuts))).toMatchObject({ text: data, stop: undefined });
    };
    const orders = fc.constantFrom([phones], [phones, emails], [emails, phones]);
    await fc.assert(fc.asyncProperty(orders, texts, sizes, property), { seed: 17, numRuns: 300 });
  });

  test("a long value inside a sentence is masked whole", async () => {
    const token = `tok_${"a1B2".repeat(30)}`;
    const text = `Here is the access token that you asked me for a moment ago: ${token} and no more.`;
    const outcome = await streamed([masking((start) => at(start, token))], cut(text, [4]));
    expect(outcome).toMatchObject({ text: text.replace(token, "[REDACTED]"), stop: undefined });
  });

  test("under after too, a source waits for the verdict", async () => {
    const gate = new Run(createGuard(masking(() => [], { stream: "after" }))).reply({ canRewrite: true });
    const source = [
      { kind: "extras", extras: [{ text: "A title" }] },
      { kind: "other", part: "<source>" },
    ];
    expect([await orThrow(gate.push(source)), await orThrow(gate.end())]).toEqual([[], ["<source>"]]);
  });

  test("what it has masked stays masked if find changes its mind", async () => {
    const rule = masking((text) => (text.includes("month") ? [] : at(text, "May")));
    expect(await streamed([rule], ["Ask May. ", "It is a month"])).toMatchObject({
      text: "Ask [REDACTED]. It is a month",
      stop: undefined,
    });
  });

  test("something that find sees only later, in text that has gone, is a stop", async () => {
    const rule = masking((text) => (text.includes("she") ? at(text, "May") : []));
    const { text, stop } = await streamed([rule], ["Ask May. ", "Yes, she knows. ".repeat(10), "Bye"]);
    expect([text, stop.message]).toEqual([
      "Ask May. ",
      expect.stringContaining("can't be put back faithfully"),
    ]);
  });
});

describe("G21: a stream that is read between verdicts", () => {
  /** A model's stream whose parts the test gives by hand, and a reader of what the gate lets through. */
  function readByHand(options?) {
    const judged = judgedByHand([], options);
    const reads = [];
    const close = vi.fn(async () => ({ done: true }));
    const next = () => new Promise((give, fail) => reads.push({ give, fail }));
    const model = { [Symbol.asyncIterator]: () => ({ next, return: close }) };
    const reader = judged.gate.read(model, { eventsOf: (text) => [textEvent(text)], ending: () => ({}) });
    async function give(value?) {
      reads.at(-1).give({ value, done: value === undefined });
      await turn();
    }
    return { ...judged, reads, close, reader, give };
  }

  test("a verdict releases text while the model is silent, and no part is lost", async () => {
    const { calls, reads, reader, give } = readByHand();
    const first = reader.next();
    await give("Hello. ");
    calls[0].answer(true);
    expect((await first).value).toBe("Hello. ");
    const rest = Array.fromAsync(reader);
    await turn();
    expect(reads).toHaveLength(2);
    await give("Bye");
    await give();
    calls[1].answer(true);
    expect(await rest).toEqual(["Bye"]);
  });

  test("a verdict that comes after the model's last part still releases its text, and starts no window", async () => {
    const { calls, reader, give } = readByHand();
    const [first, rest] = [reader.next(), `${"It is fine. ".repeat(20)}Bye`];
    await give("Hello. ");
    await give(rest);
    await give();
    calls[0].answer(true);
    expect((await first).value).toBe("Hello. ");
    const last = reader.next();
    await turn();
    calls[1].answer(false);
    await stopOf(last);
    expect(calls.map(({ text }) => text)).toEqual(["Hello. ", `Hello. ${rest}`]);
  });

  test("a reader that leaves closes the model's stream without waiting, and cancels the call in flight", async () => {
    const { calls, close, reader, give } = readByHand();
    close.mockImplementation(never);
    const first = reader.next();
    await give("Hello. ");
    await give("It is fine. ".repeat(20));
    calls[0].answer(true);
    await first;
    await reader.return();
    expect([close.mock.calls.length, calls[1].signal.aborted]).toEqual([1, true]);
  });

  test("a reply's end waits for the call in flight, and doesn't ask again", async () => {
    const { gate, calls, say } = judgedByHand();
    await say("Hello. ");
    const ended = orThrow(gate.end());
    await turn();
    calls[0].answer(true);
    expect([await ended, calls.length]).toEqual([["Hello. "], 1]);
  });
});

const gateOf = (rules, site = { canRewrite: true }) => new Run(createGuard(rules)).reply(site);
const shownBy = async (gate, ...events) => (await orThrow(gate.push(events))).join("");

describe("G21: beside other rules", () => {
  const topic = allowedTopics({ topics: ["parcel"], mode: "keyword", stream });

  test("one rule's verdict doesn't serve another", async () => {
    const { stop } = await streamed([passing({ stream }), failing({ stream: "after" })], ["Hello. "]);
    expect(stop?.guardrailName).toBe("failing");
  });

  test("reasoning that a rule doesn't read still waits for a scanner", async () => {
    expect(await shownBy(gateOf([topic, regex("BAD")]), textEvent("a BA", "reasoning"))).toBe("a ");
  });

  test("an answer that breaks off before its topic isn't shown", async () => {
    const gate = gateOf(topic);
    expect([await shownBy(gate, textEvent("Sure")), await orThrow(gate.end({ hasFailed: true }))]).toEqual([
      "",
      [],
    ]);
  });

  test("nothing is asked early while a rule holds the whole reply", async () => {
    const [fn, find] = [vi.fn(() => true), vi.fn(() => [])];
    const rules = [
      passing({ stream, fn }),
      guardrail({ name: "mask", action: "mask", rewrite: true, find }),
      passing(),
    ];
    await streamed(rules, ["Hello. ", "Bye"]);
    expect([fn.mock.calls.length, find.mock.calls.length]).toEqual([1, 1]);
  });

  test("reasoning that is still going on is judged by the sentence too", async () => {
    const { calls, say } = judgedByHand();
    for (const text of ["I wo", "nd", "er"]) await say(text, "reasoning");
    expect(calls).toEqual([]);
  });

  test("stream: after lets a find that only blocks go, but not a mask of the answer", async () => {
    const after = (more) =>
      guardrail({ name: "own", find: () => [], stream: "after", rewrite: true, ...more });
    expect(await shownBy(gateOf(after()), textEvent("Hello. Bye"))).toBe("Hello. Bye");
    expect(await shownBy(gateOf(after({ action: "mask", finalOnly: true })), textEvent("Hello. Bye"))).toBe(
      "",
    );
  });
});

describe("G21: a window", () => {
  const windowOf = (text, { held = 0, isWhole = false, unfinished = undefined } = {}) =>
    Object.assign(new SentenceWindows(0, unfinished), { text, isWhole }).next(held);

  test.each(["Mr. Lee came 😀 today. ", " 12. He came. ", "很好。", "很好。”"])(
    "ends with the sentence %j",
    (text) => {
      expect(windowOf(`${text}More`)).toEqual({ text, free: text.length });
    },
  );

  test.each(["Ask Mr. L", " 12. H"])("doesn't end after a title or a list's number, as in %j", (text) => {
    expect(windowOf(text)).toBeUndefined();
  });

  test("leaves out what a scanner holds, even of a text that has ended", () => {
    expect(windowOf("Hello. ", { held: 4 })).toBeUndefined();
    expect(windowOf("Hello. Call 4111", { held: 4, isWhole: true })).toEqual({ text: "Hello. ", free: 7 });
  });

  test("doesn't end inside a value, whatever has come since", () => {
    const unfinished = (text) => (text.endsWith("Okay! ") ? 6 : 0);
    expect(windowOf("At Okay! Foods now", { unfinished })).toEqual({ text: "At ", free: 0 });
  });

  test("doesn't end inside a character", () => {
    expect(windowOf(`${"好".repeat(200)}\ud83d`)).toEqual({ text: "好".repeat(200), free: 137 });
  });
});

describe("G17: a mask by find shows no part of a value", () => {
  const masking = (find) => guardrail({ name: "mask", action: "mask", rewrite: true, find });
  const matching = (pattern) =>
    masking((text) =>
      [...text.matchAll(pattern)].map(({ index, 0: { length } }) => ({
        kind: "name",
        start: index,
        end: index + length,
      })),
    );
  const more = "It is fine. ".repeat(12);

  test("if find fails", async () => {
    expect(await streamed([masking(crash)], ["Ask Ann. ", "Bye"])).toMatchObject({
      text: "",
      stop: { errored: true },
    });
  });

  test("where it can't be applied", async () => {
    await stopOf(shownBy(gateOf(matching(/Ann/g), {}), textEvent("Ask Ann. ")));
  });

  test("that reaches the end of a window, and then grows", async () => {
    const { steps } = await streamed([matching(/Ann\. (?:Lee)?/g)], ["Ask Ann. ", `Lee. ${more}`]);
    expect(steps).toEqual(["Ask ", `[REDACTED]. ${more}`, ""]);
  });

  test("that lies across the part of a window that may go", async () => {
    const [before, after] = ["word ".repeat(20), "word ".repeat(12)];
    const { steps } = await streamed([matching(/Ann Lee Wu/g)], [`${before}Ann Lee Wu ${after}`]);
    expect(steps).toEqual([before, `[REDACTED] ${after}`]);
  });

  test("that ends its reasoning", async () => {
    const gate = gateOf(matching(/Ann/g));
    expect(await shownBy(gate, textEvent("Ask Ann", "reasoning"), textEvent("Done"))).toBe("");
    expect((await orThrow(gate.end())).join("")).toBe("Ask [REDACTED]Done");
  });

  test.each([/Ann(?:\. Lee)?/g, /(?:Ask (?=Ann\. Lee))?Ann/g])(
    "that turns out longer than what was masked, by %s",
    async (pattern) => {
      const { steps } = await streamed([matching(pattern)], ["Ask Ann. ", `Lee. ${more}`]);
      expect(steps.slice(0, 2)).toEqual(["Ask [REDACTED]. ", ""]);
    },
  );

  test("and text flows on after each, as soon as its verdict has come, with one call in flight", async () => {
    const answers = [];
    const { find } = matching(/Ann/g);
    const gate = gateOf(masking((text) => new Promise((answer) => answers.push(() => answer(find(text))))));
    expect([
      await shownBy(gate, textEvent("Ann came. ")),
      await shownBy(gate, textEvent(more)),
      answers.length,
    ]).toEqual(["", "", 1]);
    for (const shown of ["[REDACTED] came. ", more]) {
      answers.at(-1)();
      await turn();
      expect(await shownBy(gate)).toBe(shown);
    }
  });
});

test("a stream without a way to close it can be left, and one that has a way is waited for", async () => {
  const leave = (more) =>
    gateOf([])
      .verdicts.between({ [Symbol.asyncIterator]: () => ({ next: never, ...more }) })
      [Symbol.asyncIterator]()
      .return();
  expect(await leave({})).toEqual({ done: true });
  await expect(leave({ return: async () => crash() })).rejects.toThrow("boom");
});
