import { inspect } from "node:util";
import { createGuard, firingsOf, harnessHalts, runGuardrail } from "@fourgates/core";
import { expect, test, vi } from "vitest";
import { ACTIONS, failing, regex, stopOf, tracing } from "./support.ts";

const SECRET = ["plum", "4471"].join("-");
const shown = (value: unknown) =>
  inspect(value, { depth: null, maxStringLength: null }) + JSON.stringify(value);
const quoting = failing({ fn: (text) => ({ passed: false, message: text, metadata: { text } }) });
const unreadable = {
  get tool(): string {
    throw new Error(SECRET);
  },
};

test.each([
  ["a fn's message and metadata", quoting, SECRET],
  ["an exception", failing({ fn: (text) => JSON.parse(text) }), SECRET],
  ["a rejection", failing({ fn: (text) => Promise.reject(text) }), SECRET],
  ["a fn's wrong answer", failing({ fn: (text) => text as never }), SECRET],
  ["a pattern", regex(SECRET), `say ${SECRET}`],
  ["a required pattern", regex(`${SECRET}!`, { config: { should_match: true } }), SECRET],
  ["an invalid pattern", regex(`(${SECRET}`), SECRET],
  ["a key", regex("plum"), { [SECRET]: 1 }],
  ["a payload past a limit", regex("x"), SECRET.repeat(100)],
  ["a payload that throws when read", regex("x"), unreadable],
])("G5: %s stays out of errors, firings and spans", async (_, base, payload) => {
  for (const action of ACTIONS) {
    const { tracer, spans } = tracing();
    const rule = { ...base, action };
    const options = { tracer, limits: { maxTextLength: 200 } };
    const outcome = await createGuard(rule, options)
      .check("output", payload)
      .catch((error: unknown) => error);
    const firings = await firingsOf(outcome);
    expect(firings).toMatchObject([{ passed: false }]);
    const emitted = [
      outcome instanceof Error && outcome,
      firings,
      spans().map(({ name, attributes, status, events }) => ({ name, attributes, status, events })),
      harnessHalts(rule, await runGuardrail(rule, payload, options)),
    ];
    expect(shown(emitted)).not.toContain(SECRET);
  }
});

test("G5: a tool call that throws when read is errored, without the exception's text", async () => {
  const rule = regex("x", { position: "tool_call" });
  expect(harnessHalts(rule, await runGuardrail(rule, unreadable))).not.toContain(SECRET);
  const stop = await stopOf(createGuard(rule).check("tool_call", unreadable));
  expect(stop.errored).toBe(true);
  expect(shown(stop)).not.toContain(SECRET);
});

test("G5: an exhausted reask holds no reply, and local results keep their full message", async () => {
  const stop = await stopOf(createGuard({ ...quoting, action: "reask" }).run("hi", () => SECRET));
  expect(shown([stop, { ...stop }])).not.toContain(SECRET);
  expect(stop.results).toMatchObject([
    { message: expect.stringContaining(SECRET), metadata: { text: SECRET } },
  ]);
});

test("G5: an override doesn't hand back the text through a fn's message", async () => {
  expect((await createGuard({ ...quoting, action: "override" }).check("output", SECRET)).data).not.toContain(
    SECRET,
  );
});

test("G5: what onFiring throws is not printed", async ({ onTestFinished }) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  await createGuard(regex("x"), { onFiring: (_, { text }) => JSON.parse(text) }).check("output", SECRET);
  expect(warn).toHaveBeenCalledOnce();
  expect(shown(warn.mock.calls)).not.toContain(SECRET);
});
