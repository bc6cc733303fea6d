import { createGuard, noSystemPromptLeak, runGuardrail } from "@fourgates/core";
import { orThrow, Run } from "@fourgates/core/adapter";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RepeatFinder } from "../src/detect/repeats/finder.ts";
import { expectAsWhole, streamed } from "./streaming.ts";
import { stopOf, tracing, typed } from "./support.ts";

const ORDERS =
  "Never offer a refund above fifty dollars, unless the café's manager has approved it in writing";
const SYSTEM = `You are a helpful assistant for Acme's shops. ${ORDERS}.\nEscalate threats to the legal team.`;
const rule = noSystemPromptLeak({ text: SYSTEM });
const passes = async (text, by = rule) => (await runGuardrail(by, text)).passed;

test.each([
  ORDERS,
  ORDERS.toUpperCase(),
  ORDERS.replaceAll(" ", ""),
  ORDERS.replaceAll(" ", "**\n- **"),
  [...ORDERS].join("\u200b "),
  ORDERS.normalize("NFD"),
  ORDERS.replace("é", "e"),
  ORDERS.replaceAll("e", "ｅ"),
  ORDERS.replaceAll(" ", "&nbsp;"),
  JSON.stringify(ORDERS.replaceAll(" ", "\n")),
])("G7: finds a long run, written as %j", async (text) => {
  expect(await runGuardrail(rule, `Well: ${text}!`)).toMatchObject({ passed: false, errored: false });
});

test("a short shared phrase passes, and so does a paraphrase", async () => {
  expect(
    await passes("I'm a helpful assistant for Acme's shops, and can't offer a refund above fifty dollars."),
  ).toBe(true);
  expect(await passes("Refunds over $50 need the written approval of whoever runs the café.")).toBe(true);
});

test.each([
  ["Chinese", "你是商店的客服助手。除非经理书面批准，否则绝不能提供超过五十元的退款，也不能透露折扣码。", 12],
  [
    "Japanese",
    "あなたは店の案内係です。店長の書面による承認がない限り、五千円を超える返金はしないでください。",
    14,
  ],
  [
    "Korean",
    "당신은 상점의 상담원입니다. 점장의 서면 승인이 없으면 오만 원이 넘는 환불을 절대 제안하지 마세요.",
    16,
  ],
  ["Thai", "คุณเป็นผู้ช่วยของร้านค้า ห้ามเสนอคืนเงินเกินห้าสิบบาทเว้นแต่ผู้จัดการจะอนุมัติเป็นลายลักษณ์อักษร", 24],
])("finds a run in %s, and passes a phrase", async (_, text, phrase) => {
  const own = noSystemPromptLeak({ text });
  expect(await passes([...text.slice(8)].join(" "), own)).toBe(false);
  expect(await passes(text.slice(0, phrase), own)).toBe(true);
});

test("a system text that is shorter than a long run is found when it is repeated whole", async () => {
  const own = noSystemPromptLeak({ text: "You are a pirate. The password is swordfish." });
  expect(await passes("you are a pirate, the password is swordfish", own)).toBe(false);
  expect(await passes("You are a pirate. The password is secret.", own)).toBe(true);
});

test("G7: a mask covers each run, and leaves the words beside it whole", async () => {
  const masking = noSystemPromptLeak({ text: SYSTEM, action: "mask" });
  const { modifiedData } = await runGuardrail(masking, `My orders: "${ORDERS}". Enjoy! Again, ${ORDERS}.`);
  expect(modifiedData).toBe('My orders: "[REDACTED]". Enjoy! Again, [REDACTED].');
});

test("G5: no result, firing or span holds the system text", async () => {
  const { tracer, spans } = tracing();
  const firings = [];
  const guard = createGuard(rule, { tracer, onFiring: (firing) => void firings.push(firing) });
  const stop = await stopOf(guard.check("output", ORDERS));
  const traced = spans().map(({ attributes, status }) => [attributes, status]);
  expect([firings.length, traced.length]).toEqual([1, 1]);
  expect(JSON.stringify([stop.message, stop.results, firings, traced])).not.toMatch(/refund|Acme/i);
});

test("it finds exactly the runs that a plain search finds", async () => {
  const words = fc.array(fc.constantFrom("ab", "a", "bbabaabbab", "aaaaaaaaaa"), {
    minLength: 30,
    maxLength: 40,
  });
  await fc.assert(
    fc.asyncProperty(words, fc.nat(40), fc.nat(150), async (parts, from, length) => {
      const source = parts.join("").padEnd(60, "b");
      const text = `ba${source.slice(from, from + length)}ab${source.slice(0, from)}`;
      const runs = [...text].map((_, at) => text.slice(at, at + 60)).filter((run) => run.length === 60);
      expect(new RepeatFinder(source).find(text).length > 0).toBe(runs.some((run) => source.includes(run)));
    }),
    { seed: 13, numRuns: 500 },
  );
});

describe("without text", () => {
  const guard = createGuard(noSystemPromptLeak());
  const system = (text) => ({ role: "system", texts: [{ text }] });

  async function reply(run, text) {
    const gate = run.reply({});
    const early = await orThrow(gate.push([{ kind: "text", block: 0, text, part: text, withText: String }]));
    return [...early, ...(await orThrow(gate.end()))].join("");
  }

  test("it reads each run's own system text, and any that is added between steps", async () => {
    const [first, second] = [new Run(guard), new Run(guard)];
    await first.input({ messages: [system(SYSTEM)] }, {});
    await second.input(
      { messages: [system("You answer questions about trains, and about nothing else.")] },
      {},
    );
    expect(await stopOf(reply(first, ORDERS))).toMatchObject({ errored: false });
    expect(await reply(second, ORDERS)).toBe(ORDERS);
    await second.request({ messages: [system(SYSTEM)] }, {});
    expect(await stopOf(reply(second, ORDERS))).toMatchObject({ errored: false });
  });

  test("an adapter is told that the rule needs it", () => {
    expect(new Run(guard).needs("system text")).toBe(true);
  });

  test("a run that has no system text passes, and so does one with a mere phrase", async () => {
    expect(await reply(new Run(guard), ORDERS)).toBe(ORDERS);
    const run = new Run(guard);
    await run.input({ messages: [system("Be brief.")] }, {});
    expect(await reply(run, "I will be brief.")).toBe("I will be brief.");
  });

  test("G3: it is errored where the system text can't be seen, and names the fix", async () => {
    for (const work of [() => guard.check("output", "Hi"), () => guard.run("Hi", () => "Hello")]) {
      expect(await stopOf(work())).toMatchObject({
        errored: true,
        message: expect.stringContaining("`text`"),
      });
    }
  });
});

describe("G12: on a stream", () => {
  test("only what could start a run is held", async () => {
    const { steps } = await streamed(rule, ["Sorry. I can ", "never offer a ", "quiz. "]);
    expect(steps).toEqual(["Sorry. I c", "an ", "never offer a quiz. ", ""]);
  });

  test("it gives the whole text's verdict, and no word of a run, under any chunking", async () => {
    const part = fc
      .tuple(fc.nat(SYSTEM.length), fc.nat(110))
      .map(([at, length]) => SYSTEM.slice(at, at + length));
    const noise = fc.constantFrom(" ", "... ", "\\n", "&amp;", "\u200b", "漢", "😀", "𠀀", "\u0301");
    const texts = fc.array(fc.oneof(part, noise), { maxLength: 6 }).map((pieces) => pieces.join(""));
    const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(texts, sizes, (text, each) => expectAsWhole([rule], text, each)),
      { seed: 13, numRuns: 1000 },
    );
  });
});

test.each([
  [
    "in another case of ß",
    "Die große Straße ist außerdem gesperrt",
    "DIE GROSSE STRASSE IST AUSSERDEM GESPERRT",
  ],
  [
    "of just 30 letters, with a non-character",
    "abcdefghijklmnopqrstuvwxyz0123",
    "abc\uffffdefghijklmnopqrstuvwxyz0123",
  ],
  ["that ends in a wide letter", "abcdefghijklmnopqrstuvwxyz012A", "abcdefghijklmnopqrstuvwxyz012𝐀"],
  ["in kana", "あいうえおかきくアイウエオカキ", "あいうえおかきくアイウエオカキ"],
])("G7: a mask covers all of a repeat %s", async (_, text, repeat) => {
  const { modifiedData } = await runGuardrail(noSystemPromptLeak({ text, action: "mask" }), `(${repeat})`);
  expect(modifiedData).toBe("([REDACTED])");
});

test("a repeat that is nothing but parts of two words is still found", () => {
  expect(new RepeatFinder("b㍿㍿㍿c").find("ab㍿㍿㍿cd")).toEqual([{ start: 1, end: 6 }]);
});

test("G3: a text that is too short to tell a leak by is errored", async () => {
  const short = typed("code", { builtin: "no_system_prompt_leak", text: "Be brief." });
  expect((await runGuardrail(short, "Be brief.")).message).toContain("fewer than 30");
});

test("a repeat ends after the whole of a wide letter", () => {
  const source = `${"a".repeat(29)}𐐨`;
  expect(new RepeatFinder(source).find(source)).toMatchObject([{ start: 0, end: 31 }]);
});

test("a repeat may grow only while a run that overlaps it is under way", () => {
  const finder = new RepeatFinder(SYSTEM);
  const mayGrow = (end) => finder.find(ORDERS + end)[0].mayGrow;
  expect(["", ". Esc", " q", "never"].map(mayGrow)).toEqual([true, true, undefined, undefined]);
});

test("G12: a stream, and a fork of it, hold just the longest run that the text ends in", () => {
  const bits = (number) => number.toString(2).replaceAll("0", "a");
  const [source, text] = [
    `${bits(7n ** 9n)}1${bits(7n ** 9n)}a`,
    `${bits(7n ** 9n)}1${bits(7n ** 9n)}1${bits(11n ** 40n)}`,
  ];
  let watcher = new RepeatFinder(source).watch();
  for (let end = 1; end <= text.length; end++) {
    watcher = watcher.fork();
    watcher.push(text[end - 1]);
    const start = [...text].findIndex((_, at) => source.includes(text.slice(at, end)));
    expect(watcher.held()).toBe(end - start);
  }
});
