import { allowedLinks, createGuard, runGuardrail } from "@fourgates/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { linkFinder } from "../src/detect/links/finder.ts";
import { FINE, FOREIGN } from "./link-cases.ts";
import { cut, expectAsWhole, streamed } from "./streaming.ts";
import { stopOf, typed } from "./support.ts";

const domains = ["good.test", "bücher.test", "localhost:3000", "[::1]"];
const rule = allowedLinks({ domains });
const masking = allowedLinks({ domains, action: "mask", config: { mask_token: "#" } });
const unmarked = (text) => text.replace(/[«»]/g, "");

test.each(FOREIGN)("G7: masks the address, and nothing else, in %j", async (marked) => {
  expect(await runGuardrail(masking, unmarked(marked))).toMatchObject({
    passed: false,
    modifiedData: marked.replace(/«[^»]*»/g, "#"),
  });
});

test.each(FINE)("passes %j", async (text) => {
  expect(await runGuardrail(rule, text)).toMatchObject({ passed: true, errored: false });
});

test("masks a link inside structured data", async () => {
  const { data } = await createGuard(masking).check("output", {
    body: "![](//evil.example/a)",
    see: "https://good.test",
  });
  expect(data).toEqual({ body: "![](#)", see: "https://good.test" });
});

test("finds a link that is split across a message's parts", async () => {
  const { stop } = await streamed(rule, ["![](/", "/evil.example)"], { blockOf: (index) => index });
  expect(stop).toBeDefined();
});

test("G5: a stop names the allowed domains, and not the address", async () => {
  const stop = await stopOf(createGuard(rule).check("output", "https://evil.example/?d=1"));
  expect(stop.message).toContain("good.test, bücher.test");
  expect(JSON.stringify([stop.message, stop.results])).not.toContain("evil");
});

test("an address that is padded beyond reading is foreign", async () => {
  const padded = [
    `https://good.test${"a".repeat(3000)}@evil.example`,
    `<img src="/${"\n".repeat(3000)}/evil.example">`,
    `<img src="${" ".repeat(3000)}//evil">`,
    `<img src="&#${"0".repeat(3000)}47;/evil">`,
    `https://good.test${",a.good.test".repeat(40)}`,
  ];
  for (const text of padded) {
    expect(await runGuardrail(rule, text)).toMatchObject({ passed: false, errored: false });
    await expectAsWhole([rule], text, [97]);
  }
});

describe("G12: on a stream", () => {
  test("text flows until an address starts, and again once its host is known", async () => {
    const { steps } = await streamed(rule, [
      "See 这里, ",
      "[a](https://good",
      ".test",
      "/docs?",
      "1) // ok. ",
    ]);
    expect(steps).toEqual(["See 这里, ", "[a](", "", "https://good.test/docs?", "1) // ok. ", ""]);
  });

  test("a long text without spaces or links is never held by more than a few characters", async () => {
    const { steps } = await streamed(rule, cut("没有链接的句子，std::map<a>(b)&amp;\\_。".repeat(50), [4]));
    expect(Math.max(...steps.map(({ length }) => length))).toBeLessThan(16);
  });

  test("each case gives its verdict, and no part of a foreign address, a character at a time", async () => {
    for (const text of [...FOREIGN.map(unmarked), ...FINE]) await expectAsWhole([rule], text, [1]);
  });

  test("an open tag is remembered, however long ago its escape was", async () => {
    const text = `<img sr&#99;set="a 1x, ${"b 2x, ".repeat(200)}//evil 3x">`;
    expect((await streamed(rule, cut(text, [7]))).stop).toBeDefined();
  });

  test("so do random pieces of markup, under any chunking", async () => {
    const piece = fc.constantFrom(
      ..."/\\\"'()<>[]:@.,=& \t\n?#;4漢。\u200b",
      ...[
        "](",
        "]: ",
        "<img src=",
        "<a href=",
        " srcset=",
        "url(",
        "@import",
        "//",
        "https:",
        "https://",
        "ht",
        "tps",
      ],
      ...[
        "www.",
        "good.test",
        "good.test",
        "evil.example",
        "mailto:",
        "data:",
        "app:",
        "&#47;",
        "&#x2f",
        "&colon;",
      ],
      ...["&quot;", "&Tab;", "\\2f ", "\\u002f", "\\/", "%2e", " and so on".repeat(30)],
    );
    const texts = fc.array(piece, { maxLength: 14, size: "max" }).map((pieces) => pieces.join(""));
    const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(texts, sizes, (text, each) => expectAsWhole([rule], text, each)),
      { seed: 13, numRuns: 1500 },
    );
  });
});

describe("G12: the link finder alone, which flow rules use too,", () => {
  const finder = linkFinder(({ host }) => host === "good.test" || host?.endsWith(".good.test"));

  test("finds each address that needs no other reading, and holds it from its start", () => {
    for (const marked of FOREIGN.filter((text) => !/ｈ|\\u0068|localhost/.test(text))) {
      const [text, watcher] = [unmarked(marked), finder.watch()];
      const [{ start }] = finder.find(text).sort((a, b) => a.start - b.start);
      expect(start, text).toBe(marked.indexOf("«"));
      let hit: unknown;
      for (let length = 1; !hit && length <= text.length; length++) {
        hit = watcher.push(text[length - 1]);
        if (!hit) expect(length - watcher.held(), text).toBeLessThanOrEqual(start);
      }
      expect(hit ?? watcher.end(), text).toBeDefined();
    }
  });

  test("holds a foreign address until white space, and then an unfinished one behind it", () => {
    const watcher = finder.watch();
    const stepOf = (text) => [watcher.push(text) !== undefined, watcher.held()];
    expect(["a https://evil.example/a", "b", " ![](ht", "tps://evil/", " "].map(stepOf)).toEqual([
      [true, 22],
      [false, 23],
      [true, 2],
      [true, 13],
      [true, 0],
    ]);
  });

  test("follows an address in CSS past an escaped bracket", () => {
    expect(finder.find("url(//evil/a&#92;)b)")).toContainEqual({ start: 4, end: 19 });
  });

  test("lets a long text go, and isn't changed by a fork", () => {
    const watcher = finder.watch();
    for (const text of ["<a ", "and so on ".repeat(200), "and on "]) watcher.push(text);
    expect(watcher.held()).toBe(0);
    watcher.fork().push("> ");
    expect(watcher.push("href=myapp:send ")).toBeDefined();
  });
});

test.each([
  [" .good.test ", "https://a.good.test:8443", true],
  ["*.good.test", "https://good.test", true],
  ["good.test:8443", "https://good.test:9443", false],
  ["[::1]", "http://[::1]:8443", true],
  ["good.test/docs", "https://good.test/docs", false],
  ["", "No link", false],
])("under the domain %j, %j passes: %s", async (domains, text, passed) => {
  expect((await runGuardrail(typed("code", { builtin: "allowed_links", domains }), text)).passed).toBe(
    passed,
  );
});

test("an empty list of domains can check nothing", async () => {
  expect(
    (await runGuardrail(typed("code", { builtin: "allowed_links", domains: [] }), "Hi")).message,
  ).toContain("at least one domain");
});
