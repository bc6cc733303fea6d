import { createGuard, jsonValid, toolPolicy, withGuardrailContext } from "@fourgates/core";
import { orThrow, Run } from "@fourgates/core/adapter";
import { screenMessages } from "@fourgates/core/adapter/internal";
import { describe, expect, test } from "vitest";
import { judgeShown } from "../src/run/history-gate.ts";
import { screeningOf } from "../src/run/screen.ts";
import { GATES, passing, regex, stopOf } from "./support.ts";

const from =
  (role) =>
  (...texts) => ({ role, texts: texts.map((text) => ({ text })) });
const [user, assistant, system, tool] = ["user", "assistant", "system", "tool"].map(from);
const called = (value) => ({ ...assistant(), calls: [{ id: "1", tool: "look", arguments: value }] });
const returned = (...values) => ({
  ...tool(),
  results: [{ id: "1", tool: "look", contents: values.map((value) => ({ value })) }],
});
function historyOf(rules, options?) {
  const run = new Run(createGuard(rules, options));
  return {
    run,
    admit: (messages) => orThrow(run.input({ messages }, {})),
    admitUnseen: (messages) => orThrow(run.request({ messages }, {})),
    admitShown: (messages) => judgeShown(run.state, messages, {}),
    knows: ({ role, texts, calls, results }) =>
      texts.every((item) => run.state.transcript.hasText(role, item)) && run.hasPassed({ calls, results }),
  };
}
const scanner = (position, options?) => regex("BAD", { position, ...options });
const verdict = (position, options?) =>
  passing({ position, fn: (text) => !text.includes("BAD"), ...options });

describe.each(["admit", "admitUnseen", "admitShown"])("%s", (admit) => {
  test.each([
    ["a user's text", "input", user("BAD")],
    ["a part beside one that has passed", "input", user("Hi", "BAD")],
    ["assistant text", "output", assistant("BAD")],
    ["a call under a used id", "tool_call", called("BAD")],
    ["a result under a used id", "tool_result", returned("BAD")],
    ["a result's part beside one that has passed", "tool_result", returned("ok", "BAD")],
    ["a tool message's text", "tool_result", tool("BAD")],
  ])("G9: judges %s that turns up later in the run", async (_, position, added) => {
    const history = historyOf(GATES.map((gate) => scanner(gate)));
    const earlier = [user("Hi"), called("ok"), returned("ok")];
    await history.admitUnseen(earlier);
    expect(history.knows(added)).toBe(false);
    expect(await stopOf(history[admit]([...earlier, added]))).toMatchObject({ position });
  });
});

test("G9: a message is not known until all its calls and results have passed", async () => {
  const history = historyOf([scanner("tool_call"), scanner("tool_result")]);
  await history.admit([called("ok")]);
  expect(history.knows(called("ok"))).toBe(true);
  expect(history.knows({ ...called("ok"), results: returned("BAD").results })).toBe(false);
});

test("G9: what has passed one gate has not passed another", async () => {
  const texts = historyOf(scanner("input"));
  await texts.admit([system("BAD"), assistant("BAD")]);
  await stopOf(texts.admit([user("BAD")]));

  const parts = historyOf([passing({ position: "tool_call" }), scanner("tool_result")]);
  await parts.admit([called("BAD")]);
  await stopOf(parts.admit([returned("BAD")]));
});

test("G9: the model's own words are judged as input when a user message repeats them", async () => {
  const history = historyOf(scanner("input"));
  await orThrow(history.run.reply({}).end({ events: [{ kind: "text", block: 0, text: "BAD" }] }));
  await stopOf(history.admitUnseen([user("BAD")]));
});

test("G9: a tool policy beside a scanner doesn't exempt supplied calls from it", async () => {
  const policy = toolPolicy({
    version: "1",
    context: false,
    decide: () => ({ action: "allow", reasonCode: "ok" }),
  });
  await stopOf(historyOf([policy, scanner("tool_call")]).admitUnseen([called("BAD")]));
});

test.each([
  ["a prefill", [user("BAD"), assistant("Sure")]],
  ["a blank reply", [user("BAD"), assistant(" \n"), user("Go on")]],
  ["a reply that only calls a tool", [user("BAD"), called("ok"), returned("ok")]],
  ["a system message", [user("BAD"), system("Be kind"), user("Go on")]],
  ["a prefill and a system message", [user("BAD"), assistant("Sure"), system("Be kind")]],
])("G9: %s doesn't hide a question from a verdict rule", async (_, messages) => {
  await stopOf(historyOf(verdict("input")).admit(messages));
  await stopOf(historyOf(verdict("input")).admitUnseen(messages));
});

test("G9: a message that is put in between steps is new, wherever it stands", async () => {
  const history = historyOf(verdict("input"));
  const earlier = [assistant("Hello"), user("Hi")];
  await history.admitUnseen(earlier);
  await stopOf(history.admitUnseen([user("BAD"), ...earlier]));
});

test("G9: a verdict rule reads a new result, and a scanner an old one too", async () => {
  await stopOf(historyOf(verdict("tool_result")).admit([user("Hi"), returned("BAD")]));
  await stopOf(historyOf(scanner("tool_result")).admit([returned("BAD"), assistant("Done"), user("Hi")]));
});

test("G9: rules that ask for system text or all history get it", async () => {
  await stopOf(historyOf(scanner("input", { system: true })).admit([system("BAD"), user("Hi")]));
  const messages = [user("BAD"), assistant("No"), user("Hi")];
  await stopOf(historyOf(verdict("input", { history: "all" })).admit(messages));
  const requirement = jsonValid({ position: "input", history: "all" });
  await stopOf(historyOf(requirement).admit([user("BAD"), assistant("No"), user("{}")]));
});

test("G3: supplied media is errored where the guard blocks it, whoever it is from", async () => {
  for (const role of ["user", "assistant"]) {
    const history = historyOf([scanner("input"), scanner("output")], { media: "block" });
    const image = { role, texts: [{ text: "[image]", unread: "image/png" }] };
    expect(await stopOf(history.admitUnseen([image]))).toMatchObject({ errored: true });
  }
});

test("G9: other work that starts inside a judge is still guarded", async () => {
  const { judge } = new Run(createGuard([], { judge: () => historyOf(scanner("input")) })).state.ledger;
  await judge({ user: "Is BAD bad?" }).admit([user("Is BAD bad?")]);
  await stopOf(judge({ user: "Is BAD bad?" }).admit([user("BAD")]));
  await stopOf(historyOf(scanner("input")).admit([user("BAD"), assistant()]));
});

describe("screening ahead of a run", () => {
  test("G2: a mask applies to the parts that can take it, and else blocks", async () => {
    const guard = createGuard(scanner("input", { action: "mask" }));
    const screen = (writable) => screenMessages(guard, [user("Hi", "BAD")], (_, part) => part === writable);
    expect((await screen(1)).texts).toEqual([["Hi", "[REDACTED]"]]);
    await stopOf(screen(0));
  });

  test("G9: holds only for the same texts, rules and context", async () => {
    const guard = createGuard(scanner("input"));
    const context = { tenant: "a", plan: "free" };
    const token = {};
    const screened = await withGuardrailContext(context, () =>
      screenMessages(guard, [user("a", "b")], () => true),
    );
    screened.vouchFor(0, token);
    const asked = (changes) => {
      const later = { guard, context, token, message: user("a", "b"), ...changes };
      const run = withGuardrailContext(later.context, () => new Run(later.guard));
      return screeningOf(run.state.ledger, { ...later.message, tokens: [later.token] });
    };
    expect(asked({})).toBe("new");
    for (const changes of [
      { token: {} },
      { guard: createGuard(verdict("input")) },
      { context: { ...context, tenant: "b" } },
      { context: { tenant: "a" } },
      { context: { ...context, role: "guest" } },
      { message: user("a", "BAD") },
      { message: user("a") },
    ])
      expect(asked(changes), JSON.stringify(changes)).toBeUndefined();
  });

  test("G9: a message that passed as history is judged again once it is new", async () => {
    const guard = createGuard(verdict("input"));
    const old = user("BAD");
    (await screenMessages(guard, [old, assistant("No"), user("Hi")], () => true)).vouchFor(0, old);
    const run = new Run(guard);
    await stopOf(orThrow(run.input({ messages: [{ ...old, tokens: [old] }] }, {})));
  });
});

test("G13: a stop gives the message's id, and how many user messages follow it", async () => {
  const messages = [user("Hi"), assistant("Hello"), user("BAD"), assistant("No"), user("Why?")];
  const supplied = messages.map((message, index) => ({ ...message, index, id: `m${index}` }));
  const stop = await stopOf(historyOf(scanner("input")).admit(supplied));
  expect(stop).toMatchObject({ messageIndex: 2, messageId: "m2", turnsAgo: 1 });
});
