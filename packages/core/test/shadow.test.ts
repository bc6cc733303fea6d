import {
  costLimit,
  createGuard,
  firingsOf,
  harnessHalts,
  pseudonymize,
  runGuardrail,
  toolPolicy,
} from "@fourgates/core";
import { orThrow, Run } from "@fourgates/core/adapter";
import { screenMessages } from "@fourgates/core/adapter/internal";
import { loadPolicy } from "@fourgates/core/node";
import { describe, expect, test, vi } from "vitest";
import { streamed } from "./streaming.ts";
import { crashing, failing, fileWith, latch, passing, regex, stopOf, tracing, travelled } from "./support.ts";

const shadow = true;
const predictions = (firings) => firings.filter((each) => each.shadow).map(({ wouldHave }) => wouldHave);
const said = (role, text) => ({ role, texts: [{ text }] });

/** What the shadow rules would have done in a run that must not stop. */
async function predictedIn(rules, work, options = {}) {
  const run = new Run(createGuard(rules, options));
  await work(run);
  run.noteSkipped();
  expect(run.stop).toBeUndefined();
  return predictions(await firingsOf(run.link({})));
}

describe("G22 where an observer or a warning misleads", () => {
  test("a past turn that enforcing would block is reported", async () => {
    const messages = [said("user", "BAD"), said("assistant", "Noted."), said("user", "Thanks")];
    const input = (run) => orThrow(run.input({ messages }, {}));
    await stopOf(input(new Run(createGuard(regex("BAD", { position: "input" })))));
    expect(await predictedIn(regex("BAD", { position: "input", shadow }), input)).toEqual(["blocked"]);
  });

  test("it is judged after a block, and the stop is the enforced rule's alone", async () => {
    const rules = [passing({ shadow, blocking: false }), failing(), regex("BAD", { shadow })];
    const stop = await stopOf(createGuard(rules).check("output", "BAD"));
    expect([stop.guardrailName, stop.results.length]).toEqual(["failing", 1]);
    expect(predictions(await firingsOf(stop))).toEqual(["none", "blocked"]);
  });

  test.each([
    ["block", "blocked"],
    ["allow", "unchecked"],
  ])("a warn rule that throws stops nothing, with onError %s", async (onError, wouldHave) => {
    const outcome = await createGuard(crashing({ shadow, action: "warn", onError })).check("output", "Hi");
    expect(await firingsOf(outcome)).toMatchObject([
      { shadow, wouldHave, effect: "observed", errored: true, blocking: false, actionTaken: "none" },
    ]);
  });
});

describe("G22 in guard.check and guard.run", () => {
  test.each([
    ["block", "blocked"],
    ["warn", "warned"],
    ["mask", "rewritten"],
    ["override", "rewritten"],
    ["reask", "reasked"],
  ])("%s would have %s, and does nothing", async (action, wouldHave) => {
    const guard = createGuard(regex("BAD", { action }), { shadow });
    const callModel = vi.fn(() => "BAD");
    const { output, firings } = await guard.run("Hi", callModel);
    expect([output, callModel.mock.calls.length, predictions(firings)]).toEqual(["BAD", 1, [wouldHave]]);
    expect(await guard.check("output", "BAD")).toEqual({ results: [], data: "BAD", modified: false });
  });

  test("it reads the text as it stands in its turn", async () => {
    const mask = regex("BAD", { action: "mask" });
    const outcome = await createGuard([regex("BAD", { shadow }), mask, regex("BAD", { shadow })]).check(
      "output",
      "BAD",
    );
    expect(predictions(await firingsOf(outcome))).toEqual(["blocked", "none"]);
  });

  test("neither waits for the rule or for its sink, and flush waits for both", async () => {
    const { open, opened } = latch();
    const sent = [];
    const rules = [failing({ fn: () => opened.then(() => false) }), passing()];
    const guard = createGuard(rules, { shadow, onFiring: (firing) => opened.then(() => sent.push(firing)) });
    await guard.check("output", "Hi");
    await guard.run("Hi", () => "Hello");
    open();
    await guard.flush();
    expect(predictions(sent).sort()).toEqual(["blocked", "blocked", "none", "none"]);
  });

  test("among concurrent rules it is judged once, and holds none back", async () => {
    const { open, opened } = latch();
    const fn = vi.fn(() => false);
    const rules = [
      passing({ fn: () => opened.then(() => true) }),
      failing({ shadow, fn }),
      passing({ fn: () => open() ?? true }),
    ];
    await createGuard(rules, { concurrent: true }).check("output", "Hi");
    expect(fn).toHaveBeenCalledOnce();
  });
});

describe("G22 in a run", () => {
  const mask = (options = {}) => regex("BAD", { shadow, action: "mask", ...options });

  test.each([
    [{}, {}, "blocked"],
    [{ rewrite: true }, {}, "rewritten"],
    [{ rewrite: true }, { isSigned: true }, "blocked"],
  ])("a mask with %j of reasoning with %j would have %s", async (options, ending, wouldHave) => {
    const events = [{ kind: "reasoning", block: 0, text: "BAD", part: "BAD" }];
    const reply = async (run) =>
      expect(await orThrow(run.reply({ canRewrite: true }).end({ ...ending, events }))).toEqual(["BAD"]);
    expect(await predictedIn(mask(options), reply)).toEqual([wouldHave]);
  });

  test.each([
    [true, "rewritten"],
    [false, "blocked"],
  ])("screening, where a text can be rewritten: %s", async (canRewrite, wouldHave) => {
    const guard = createGuard(mask({ position: "input" }));
    const { texts, link } = await screenMessages(guard, [said("user", "BAD")], () => canRewrite);
    expect([texts, predictions(await firingsOf(link({})))]).toEqual([[["BAD"]], [wouldHave]]);
  });

  test("a stream flows past a match, and past the limit on length", async () => {
    const firings = [];
    const onFiring = (firing) => void firings.push(firing);
    for (const maxTextLength of [100, 2]) {
      const { steps } = await streamed(regex("BAD", { shadow }), ["B", "AD", "!"], {
        onFiring,
        limits: { maxTextLength },
      });
      expect(steps).toEqual(["B", "AD", "!", ""]);
    }
    expect(firings).toMatchObject([
      { wouldHave: "blocked", errored: false },
      { wouldHave: "blocked", errored: true },
    ]);
  });

  test("a reply's extras and its cost are read", async () => {
    const ending = {
      events: [{ kind: "extras", extras: [{ text: "BAD" }] }],
      usage: [{ model: "m", inputTokens: 1e6, outputTokens: 0 }],
      isInterim: true,
    };
    const rules = [regex("BAD"), costLimit({ maxUsd: 1, prices: { m: { input: 2, output: 2 } } })];
    expect(await predictedIn(rules, (run) => run.reply({}).end(ending), { shadow })).toEqual([
      "blocked",
      "blocked",
    ]);
  });

  test("a framework's own text in a prompt is scanned", async () => {
    const request = (run) => run.request({ messages: [], looseTexts: ["BAD"] }, {});
    expect(await predictedIn(regex("BAD", { shadow, position: "input" }), request)).toEqual(["blocked"]);
  });

  test("its reply makes no other rule skip a message", async () => {
    const rules = [passing({ shadow, reply: "BAD" }), regex("BAD")];
    const messages = [said("user", "Hi"), said("assistant", "BAD"), said("user", "Go on")];
    await stopOf(orThrow(new Run(createGuard(rules)).input({ messages }, { canReply: true })));
  });

  test.each([[[]], [[regex("BAD", { position: "tool_result" })]]])(
    "every update of a tool is shown",
    async (others) => {
      const updates = Array.from({ length: 20 }, (_, index) => "word ".repeat(index + 1));
      const start = async function* () {
        yield* updates;
      };
      const host = { start, isStream: () => true, read: (value) => [{ value }] };
      const shown = [];
      const predicted = await predictedIn(
        [...others, failing({ shadow, position: "tool_result" })],
        async (run) => {
          for await (const update of await orThrow(
            run.tool({ id: "1", tool: "ask", arguments: {} }, host, {}),
          ))
            shown.push(update);
        },
      );
      expect([shown, new Set(predicted)]).toEqual([updates, new Set(["blocked"])]);
    },
  );
});

describe("G22 a tool policy", () => {
  const policy = (action, options = {}) =>
    toolPolicy({ version: "1", default: { action, reason_code: action }, ...options });
  const calling = (count) => async (run) => {
    for (let id = 0; id < count; id++)
      expect(await orThrow(run.beforeTool({ id: `${id}`, tool: "pay", arguments: {} }, {}))).toBeUndefined();
  };

  test("denies nothing, and counts towards its own maxDenials", async () => {
    const predicted = await predictedIn(policy("deny", { shadow, maxDenials: 2 }), calling(3));
    expect(predicted).toEqual(["denied", "denied", "blocked"]);
  });

  test("asks nobody, and is judged once beside a policy that does ask", async () => {
    const approve = vi.fn(() => true);
    const rules = [policy("ask", { shadow }), policy("ask")];
    expect(await predictedIn(rules, calling(1), { approve })).toEqual(["asked"]);
    expect(approve).toHaveBeenCalledOnce();
  });

  test("would have blocked where nobody can be asked", async () => {
    expect(await predictedIn(policy("ask", { shadow }), calling(1))).toEqual(["blocked"]);
  });
});

describe("the option shadow", () => {
  test("a rule's own wins over the guard's, which travels with the others", () => {
    const guard = createGuard([regex("a"), regex("b", { shadow: false })], { shadow });
    expect(guard.toJSON().guardrails.map((rule) => rule.shadow)).toEqual([true, false]);
  });

  test("G6 a round trip keeps a rule in shadow", async () => {
    const outcome = await createGuard(travelled(regex("BAD", { shadow }))).check("output", "BAD");
    expect(predictions(await firingsOf(outcome))).toEqual(["blocked"]);
  });

  test("a policy file sets it for a rule, or for all", async () => {
    const rules = "[{ name: a, guardrail_type: pii }, { name: b, guardrail_type: pii, shadow: false }]";
    const policy = await loadPolicy(fileWith(`shadow: true\nguardrails: ${rules}`));
    expect(policy.rules.map((rule) => rule.shadow)).toEqual([true, false]);
  });

  test("pseudonymize refuses it, and says what to do", () => {
    const refusal = /can't run in shadow.*set its shadow to false/;
    expect(() => pseudonymize({ shadow })).toThrow(refusal);
    expect(() => createGuard(pseudonymize({ shadow: false }), { shadow })).not.toThrow();
  });

  test("a span shows it, with what the rule would have done", async () => {
    const { tracer, spans } = tracing();
    await createGuard(failing({ shadow }), { tracer }).check("output", "Hi");
    expect(spans()[0].attributes).toMatchObject({
      "fastaiagent.guardrail.shadow": true,
      "fastaiagent.guardrail.would_have": "blocked",
      "fastaiagent.guardrail.action_taken": "none",
    });
  });

  test("harnessHalts lets its failure go on", async () => {
    const rule = failing({ shadow });
    expect(harnessHalts(rule, await runGuardrail(rule, "Hi"))).toBeNull();
  });
});

test.each([
  [{}, "rewritten"],
  [{ isSigned: true }, "blocked"],
])("G22 a mask of reasoning is tried on a copy, with the ending %j", async (ending, wouldHave) => {
  const events = [{ kind: "reasoning", block: 0, text: "BAD", part: "BAD" }];
  const reply = async (run) =>
    expect(await orThrow(run.reply({ canRewrite: true }).end({ events, ...ending }))).toEqual(["BAD"]);
  expect(await predictedIn(regex("BAD", { shadow, action: "mask", rewrite: true }), reply)).toEqual([
    wouldHave,
  ]);
});

test("G22 a rule before a block is judged once, and its pass has no effect", async () => {
  const stop = await stopOf(createGuard([passing({ shadow }), failing()]).check("output", "Hi"));
  expect((await firingsOf(stop)).map(({ effect }) => effect)).toEqual(["none", "blocked"]);
});

test("G22 a mask of a call's arguments isn't written into the call", async () => {
  const rewrite = vi.fn();
  const call = { id: "1", tool: "pay", arguments: { to: "BAD" }, rewrite };
  const rule = regex("BAD", { shadow, position: "tool_call", action: "mask", rewrite: true });
  expect(await predictedIn(rule, (run) => run.call(call, { canRewrite: true }))).toEqual(["rewritten"]);
  expect(rewrite).not.toHaveBeenCalled();
});

test("an observer that has nothing to read leaves no result", async () => {
  const guard = createGuard(failing({ position: "tool_call", tools: ["pay"], blocking: false }));
  expect((await guard.check("tool_call", { tool: "look", arguments: {} })).results).toEqual([]);
});
