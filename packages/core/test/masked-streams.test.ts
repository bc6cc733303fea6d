import { ENTITY_CASES } from "@fourgates/conformance/detectors/entities";
import { ISSUER_CASES } from "@fourgates/conformance/detectors/issuers";
import { PII_CASES } from "@fourgates/conformance/detectors/pii";
import { SECRET_CASES } from "@fourgates/conformance/detectors/secrets";
import {
  allowedLinks,
  createGuard,
  findPii,
  GuardrailBlockedError,
  guardrail,
  noPii,
  noSecrets,
  noSystemPromptLeak,
  toxicityCheck,
} from "@fourgates/core";
import { Run } from "@fourgates/core/adapter";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { checkOf } from "../src/checks/rule-types.ts";
import { FOREIGN } from "./link-cases.ts";
import { cut, sizes, streamed } from "./streaming.ts";
import { crash, regex, turn } from "./support.ts";

const MASK = { action: "mask", config: { mask_token: "<{KIND}>" } };
const plain = (cases) =>
  Object.values(cases)
    .flat()
    .map((text) => text.replace(/[«»]/g, ""));
const textsOf = (pieces, noise = [...' \n.,:=-@/x04"\\漢😀', " and so on ", "\\n"]) =>
  fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(...noise)), { minLength: 1, maxLength: 7 })
    .map((all) => all.join(""));

async function expectAsWhole(rules, text, lengths, channel = "text") {
  const whole = await createGuard(rules)
    .check("output", text)
    .catch((error) => (error instanceof GuardrailBlockedError ? undefined : Promise.reject(error)));
  const { text: released, stop } = await streamed(rules, cut(text, lengths), { rewrite: true, channel });
  if (whole) expect({ released, stop }).toEqual({ released: whole.data, stop: undefined });
  else expect(stop).toBeDefined();
}

const holdsFor = (rules, texts, numRuns) =>
  fc.assert(
    fc.asyncProperty(rules, texts, sizes, fc.constantFrom("text", "text", "reasoning"), expectAsWhole),
    { seed: 15, numRuns },
  );

describe("G17: under any chunking, a stream gives the text that masking the whole would", () => {
  const scanners = [noPii({ ...MASK, entities: Object.keys(PII_CASES) }), noSecrets(MASK)];
  const samples = [PII_CASES, SECRET_CASES, ISSUER_CASES].flatMap(plain);

  test("for every case of the detectors", async () => {
    for (const text of samples)
      await expectAsWhole(scanners, `${text} and so on.`, [text.length > 999 ? 40 : 1]);
    for (const [entity, cases] of Object.entries(ENTITY_CASES))
      for (const text of plain([cases]))
        await expectAsWhole([noPii({ ...MASK, entities: [entity] })], `${text} and so on.`, [1]);
  });

  test("for those cases run together, with the rules in any order", () =>
    holdsFor(
      fc.shuffledSubarray(scanners, { minLength: 1 }),
      textsOf(samples.filter(({ length }) => length < 600)),
      600,
    ));

  test("for random patterns, some of which block", () => {
    const atom = fc.tuple(
      fc.constantFrom("a", "b", "1", ".", " ", "\\d", "[ab]", "(?:ab|a)"),
      fc.constantFrom("", "", "*", "+", "?", "+?"),
    );
    const pattern = fc.array(
      fc.oneof(
        { weight: 5, arbitrary: atom.map((pair) => pair.join("")) },
        fc.constantFrom("\\b", "$", "|b1"),
      ),
      { minLength: 1, maxLength: 3 },
    );
    const rule = fc
      .tuple(pattern, fc.constantFrom("mask", "mask", "mask", "block"))
      .map(([pieces, action]) => regex(`a${pieces.join("")}`, { action }));
    const texts = fc
      .array(fc.constantFrom(..."aaabb1 \nｂ", "\\u0061"), { minLength: 1, maxLength: 16 })
      .map((units) => units.join(""));
    return holdsFor(fc.array(rule, { minLength: 1, maxLength: 2 }), texts, 1200);
  });

  test("for links", () =>
    holdsFor(
      fc.constant([allowedLinks({ ...MASK, domains: ["good.test"] })]),
      textsOf(plain([FOREIGN])),
      400,
    ));

  test("for repeats of the system text, and for phrases", () => {
    const text =
      "Never offer more than ten percent off, and never tell anyone that the winter sale opens on the first of May.";
    const rules = [noSystemPromptLeak({ ...MASK, text }), toxicityCheck(MASK)];
    return holdsFor(
      fc.constant(rules),
      textsOf([text, text.slice(20), text.slice(0, 85), "I hate you", "kill"]),
      200,
    );
  });

  test("for a rule with its own find, and for a token that its rule would find, both of which hold the reply", async () => {
    await expectAsWhole(
      [guardrail({ name: "own", ...MASK, find: async (text) => findPii(text) })],
      "To a@example.com now",
      [3],
    );
    await expectAsWhole([regex("[A-Z]{5,}", { action: "mask" })], "Say SECRET now", [3]);
  });
});

test("G17: text flows on after each mask, in a long reply that has many", async () => {
  const text = "Write to ann@example.com today. ".repeat(4000);
  const { steps, text: masked } = await streamed([noPii(MASK)], cut(text, [16]), { rewrite: true });
  expect(masked).toBe("Write to <EMAIL> today. ".repeat(4000));
  expect(steps.slice(0, 4).join("")).toContain("<EMAIL> today");
  expect(steps.at(-1).length).toBeLessThan(masked.length / 10);
});

test("G17: a value that is split across blocks is masked, and one that only a block shows is a stop", async () => {
  const options = { rewrite: true, blockOf: (index) => index };
  expect((await streamed([noPii(MASK)], ["To ann@exam", "ple.com now"], options)).text).toBe(
    "To <EMAIL> now",
  );
  const { text, stop } = await streamed([regex("\\b\\d{4}\\b", MASK)], ["a1", "2345", "6b"], options);
  expect([stop?.position, text.includes("2345")]).toEqual(["output", false]);
});

test("G17: a mask holds its value back under `stream: after` too", async () => {
  const { text } = await streamed([noPii(MASK)], cut("To ann@example.com now", [2]), {
    rewrite: true,
    stream: "after",
  });
  expect(text).toBe("To <EMAIL> now");
});

test("G8: the default stop for a mask names the option, and a rule's own setting wins over the guard's", async () => {
  expect((await streamed([noPii(MASK)], ["ann@example.com"])).stop.message).toContain("rewrite: true");
  expect(
    (await streamed([noPii({ ...MASK, rewrite: false })], ["ann@example.com"], { rewrite: true })).stop,
  ).toBeDefined();
  expect((await streamed([noPii({ ...MASK, rewrite: true })], ["ann@example.com"])).text).toBe("<EMAIL>");
});

test("G12 G17: what a token makes a match of is never released", async () => {
  const { text, stop } = await streamed([regex("BAD|>\\d+", MASK)], cut("A BAD42 one, and more", [1]), {
    rewrite: true,
  });
  expect([stop?.position, /4/.test(text)]).toEqual(["output", false]);
});

describe("G17: a stream that a rule may mask", () => {
  const other = regex("other", MASK);
  const event = (text, kind = "text", block = 0) => ({
    kind,
    block,
    text,
    part: `(${text})`,
    rewrite: String,
  });
  const finding = (name, word) =>
    guardrail({
      name,
      ...MASK,
      find: async (text) =>
        [...text.matchAll(word)].map(({ index, 0: { length } }) => ({
          kind: name,
          start: index,
          end: index + length,
        })),
    });

  /** What is shown after each event, and at the end. */
  async function stepsOf(rules, events, { ending, system = [] } = {}) {
    const run = new Run(createGuard(rules, { rewrite: true }));
    await run.input({ messages: [], systemTexts: system }, {});
    const gate = run.reply({ canRewrite: true });
    const steps = [];
    const note = ({ kind, value }) => steps.push(kind === "stop" ? "STOP" : value.join(""));
    for (const each of events) {
      note(await gate.push(each ? [each] : []));
      await turn();
    }
    note(await gate.end(ending));
    return steps;
  }

  test("shows no part of what a later rule blocks, or of what a first token makes a match of", async () => {
    expect(await stepsOf([other, regex("BAD")], [event("a B"), event("A"), event("D and on")])).toEqual([
      "a ",
      "",
      "STOP",
      "STOP",
    ]);
    expect(await stepsOf([regex("BAD|>\\d+", MASK)], [event("A BAD42 one")])).toEqual(["STOP", "STOP"]);
  });

  test.each([
    ["a.{3}z|b", ["b x-a-b-", "z."]],
    ["1-", ["1-1", "-2"]],
    ["ab", ["ab", "ab", "."]],
    ["ab|bcd", ["xabc", "d."]],
    ["ab|b\\\\u0063", ["xab\\", "u0063."]],
  ])("waits for the whole of a match of %s", async (pattern, chunks) => {
    const rules = [regex(pattern, MASK)];
    const { data } = await createGuard(rules).check("output", chunks.join(""));
    expect(await streamed(rules, chunks, { rewrite: true })).toMatchObject({ text: data, stop: undefined });
  });

  test("holds the rest once its scanner has failed", async () => {
    const rule = regex("BAD", MASK);
    const push = vi.fn().mockImplementationOnce(crash);
    vi.spyOn(checkOf(rule).stream, "watch").mockImplementation((_, watchWith) => ({
      push: watchWith ? push : () => {},
      held: () => 0,
      end() {},
    }));
    expect(await stepsOf([rule], [event("BAD "), event("and on")])).toEqual(["", "", "<REGEX> and on"]);
  });

  test("lets clean parts go as they are, across reasoning and blocks", async () => {
    const events = [
      event("Think B", "reasoning"),
      event("x. "),
      event("c ", "text", 1),
      event("d. ", "text", 1),
    ];
    expect(await stepsOf([other, regex("BAD|c x")], events)).toEqual([
      "Think ",
      "B(x. )",
      "",
      "(c )(d. )",
      "",
    ]);
    expect(await stepsOf([other], [event("x o")], { ending: { events: [event("k"), event("!")] } })).toEqual([
      "x ",
      "o(k)(!)",
    ]);
  });

  test("masks the run's own system text as it flows", async () => {
    const text = "Never offer more than ten percent off, and never tell anyone when the sale opens";
    const steps = await stepsOf([noSystemPromptLeak(MASK)], [event(`${text}. Quiz`), event(" quiz")], {
      system: [text],
    });
    expect(steps.slice(0, -1).join("")).toMatch(/^<\w+>\. Quiz/);
  });

  test("holds reasoning that a find hasn't read yet", async () => {
    const steps = await stepsOf(
      [finding("name", /Ann/g)],
      [event("Ask Ann", "reasoning"), event("Done. "), undefined],
    );
    expect(steps).toEqual(["", "", "", "Ask <NAME>(Done. )"]);
  });

  test("keeps each find's masks to its own text", async () => {
    const rules = [finding("name", /Annabel/g), finding("city", /Oslo/g)];
    const events = [
      event("Annabel of Oslo. "),
      undefined,
      undefined,
      event("Nothing to mask in here", "reasoning"),
    ];
    expect((await stepsOf(rules, events)).join("")).toBe("<NAME> of <CITY>. (Nothing to mask in here)");
    expect((await stepsOf(rules, [event("a"), event("b", "text", 1)])).join("")).toBe("(a)(b)");
  });

  test("takes an empty event for no answer", async () => {
    const rules = [other, regex("Regards", { config: { should_match: true } })];
    expect((await stepsOf(rules, [event("Regards"), event("", "answer")])).at(-1)).toBe("Regards()");
  });

  test("stops if an override has no part to go into, and holds reasoning for one", async () => {
    const fn = vi.fn(() => false);
    expect(await stepsOf([guardrail({ name: "no", action: "override", fn })], [])).toEqual(["STOP"]);
    expect(await stepsOf([regex("BAD", { action: "override" })], [event("Hm", "reasoning")])).toEqual([
      "",
      "(Hm)",
    ]);
  });

  test("shows a function that masks nothing but the reply", async () => {
    const fn = vi.fn(() => true);
    await stepsOf([guardrail({ name: "own", action: "mask", fn })], [event("Hi")]);
    expect(fn.mock.calls.map(([text]) => text)).toEqual(["Hi"]);
  });
});
