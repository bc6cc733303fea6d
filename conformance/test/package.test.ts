import {
  type Adapter,
  conformanceTests,
  guaranteeTable,
  skipping,
  startProvider,
} from "@fourgates/conformance";
import { CASES } from "@fourgates/conformance/cases";
import { logSpans } from "@fourgates/conformance/span-log";
import { context, createContextKey, trace } from "@opentelemetry/api";
import { expect, test } from "vitest";

const idle: Adapter = { name: "idle", format: "chat", features: [], run: async () => "" };
const namesFor = (changes) => conformanceTests({ ...idle, ...changes }).map(({ name }) => name);

test.each([
  [{ name: undefined }, /^An adapter can't be tested:\n- name must be a string .* but is missing$/],
  [
    { format: "openai" },
    /"idle".*\n- format must be one of "chat", "responses", "anthropic", "gemini", but is 'openai'/,
  ],
  [
    { features: undefined, run: undefined },
    /features must be a list.*missing\n- run must be a function.*missing/,
  ],
  [
    { features: ["streams"] },
    /features must be a list of any of "streaming", "memory", "pauses", but is \[ 'streams' \]/,
  ],
  [{ skips: { G17: "It can't." } }, /skips names "G17", but no case has that title/],
  [{ skips: [CASES[0].title] }, /skips must be an object that gives a reason/],
  [{ skips: skipping(/^G17 /, " ") }, /skips must be an object that gives a reason/],
  [{ skips: skipping(/^G8 /, "It can't.") }, /"G8 a rewrite, a placeholder .* every adapter must keep/],
  [{ skips: skipping(/^G3 /, "It can't.") }, /"G3 a flow rule stops .* every adapter must keep/],
  [{ judgeAt: "gpt" }, /judgeAt must be a function/],
  [{ remedy: "guard.run" }, /remedy must be a RegExp/],
])("mistake %# in an adapter is named before any case runs", (changes, message) => {
  for (const use of [conformanceTests, guaranteeTable])
    expect(() => use({ ...idle, ...changes })).toThrow(message);
});

test("an argument of the wrong kind is refused", async () => {
  expect(() => conformanceTests([])).toThrow("nothing would be tested");
  expect(() => conformanceTests(undefined)).toThrow("An adapter is an object");
  expect(() => skipping(/^G99 /, "It can't.")).toThrow("no case has a title that matches /^G99 /");
  expect(() => skipping("G17", "It can't.")).toThrow("takes a RegExp");
  await expect(startProvider({ text: "Hello." })).rejects.toThrow("takes a list of replies");
});

test("a pattern's flags don't change which cases it skips", () => {
  expect(skipping(/^G17 /g, "It can't.")).toEqual(skipping(/^G17 /, "It can't."));
});

test("a skipped case shows its reason, and one that needs a missing feature is left out", () => {
  const tests = conformanceTests({ ...idle, skips: skipping(/^G18 nothing is sent/, "it has no request") });
  expect(tests.filter(({ skip }) => skip).map(({ name }) => name)).toEqual([
    "idle: G18 nothing is sent if a finder fails [it has no request]",
  ]);
  const needsStreaming = "idle: G10 a stop cancels the provider's request";
  expect(namesFor({})).not.toContain(needsStreaming);
  expect(namesFor({ features: ["streaming"] })).toContain(needsStreaming);
});

test("every case runs on each of several adapters, and no two tests share a name", () => {
  const names = conformanceTests([idle, { ...idle, name: "other" }]).map(({ name }) => name);
  expect(new Set(names).size).toBe(2 * namesFor({}).length);
});

test("an adapter without an entry point has a row under its name", () => {
  const table = guaranteeTable({ ...idle, skips: skipping(/^G18 /, "it has no request") });
  expect(table).toMatch(/^\| idle \| yes .*\*\*0 of \d+\*\*/m);
  expect(table).toContain("| idle | G18 | it has no request |");
});

test("the suite's tracer keeps all that is put on a span, and follows the active context", async () => {
  using log = logSpans();
  const tracer = trace.getTracer("app");
  await tracer.startActiveSpan("outer", async (outer) => {
    await Promise.resolve();
    const inner = tracer.startSpan("inner", { attributes: { a: "one" } });
    inner.setAttribute("b", "two").addEvent("three").setStatus({ code: 2, message: "four" }).end();
    tracer.startSpan("apart", { root: true }).end();
    outer.end();
  });
  const [inner, apart, outer] = log.ended;
  expect(JSON.stringify(inner)).toMatch(/one.*two.*three.*four/);
  expect([inner.traceId === outer.traceId, apart.traceId === outer.traceId]).toEqual([true, false]);
  const key = createContextKey("tenant");
  expect(context.bind(context.active().setValue(key, "north"), () => context.active().getValue(key))()).toBe(
    "north",
  );
});
