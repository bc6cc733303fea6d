import { createGuard, firingsOf, flowPolicy, toolPolicy } from "@fourgates/core";
import { NOTICES, orThrow, Run } from "@fourgates/core/adapter";
import { describe, expect, test, vi } from "vitest";
import { regex, stopOf, turn } from "./support.ts";

const policy = (decide, options?) => toolPolicy({ version: "1", context: false, decide, ...options });
const saying = (action, options?) => policy(() => ({ action, reasonCode: "as_told" }), options);
const pay = (more?) => ({ id: "1", tool: "pay", arguments: { to: "Ann" }, runBy: "guarded", ...more });
const runOf = (rules, options?) => new Run(createGuard(rules, options));
const REWRITES = { canRewrite: true };
const DENIED = "A policy denied this call (as_told). It did not run.";

const hostOf = (start = () => "paid", more = {}) => ({
  start: vi.fn(start),
  isStream: (output) => Symbol.asyncIterator in Object(output),
  read: (value) => [{ value }],
  deny: (notice) => notice,
  ...more,
});
const inReply = (run, ...calls) =>
  orThrow(run.reply(REWRITES).end({ events: calls.map((call) => ({ kind: "call", call })) }));
const outputOf = async (run, host, call = pay()) => orThrow(run.tool(call, host, REWRITES));

describe("a denied call", () => {
  test.each([true, false])("doesn't run, and the model is told why (seen in a reply: %s)", async (isSeen) => {
    const [run, host] = [runOf(saying("deny")), hostOf()];
    if (isSeen) await inReply(run, pay());
    expect([await outputOf(run, host), host.start.mock.calls]).toEqual([DENIED, []]);
  });

  test("is put to nobody, although another policy asks", async () => {
    const approve = vi.fn(() => true);
    const run = runOf([saying("ask"), saying("deny")], { approve });
    expect(await orThrow(run.call(pay(), {}))).toBe(false);
    expect([await outputOf(run, hostOf()), approve.mock.calls]).toEqual([DENIED, []]);
  });

  test("counts once towards maxDenials, however many policies deny it", async () => {
    const run = runOf([saying("deny"), saying("deny")], { maxDenials: 2 });
    for (const id of ["1", "2"]) expect(await outputOf(run, hostOf(), pay({ id }))).toBe(DENIED);
    expect((await stopOf(outputOf(run, hostOf(), pay({ id: "3" })))).message).toContain("More than 2");
  });

  test("is a stop where no guarded tool can tell the model", async () => {
    await stopOf(inReply(runOf(saying("deny")), pay({ runBy: undefined })));
  });

  test("doesn't run if its policy denies it only after the approval", async () => {
    const actions = ["ask", "deny"];
    const rule = policy(() => ({ action: actions.shift(), reasonCode: "as_told" }));
    expect(await outputOf(runOf(rule, { approve: () => true }), hostOf())).toBe(DENIED);
  });

  test("leaves a notice that isn't judged as a result", async () => {
    const run = runOf([saying("deny"), regex("denied", { position: "tool_result" })]);
    await outputOf(run, hostOf());
    const shown = (value) => ({ results: [{ id: "1", tool: "pay", contents: [{ value }] }] });
    const values = [DENIED, `Error: ${DENIED}`, "denied"];
    expect(values.map((value) => run.hasPassed(shown(value)))).toEqual([true, true, false]);
  });
});

describe("an ask", () => {
  test.each([
    [true, "paid"],
    [false, NOTICES.unapproved],
  ])("is put to the entry point's approver, who says %s", async (answer, output) => {
    const run = runOf(saying("ask"));
    expect(await orThrow(run.tool(pay(), hostOf(), { approve: () => answer }))).toBe(output);
  });

  test("of a call that the caller runs is put once, at the gate", async () => {
    const approve = vi.fn(() => true);
    const run = runOf(saying("ask"), { approve });
    await inReply(run, pay({ runBy: undefined }));
    expect([await orThrow(run.call(pay(), {})), approve.mock.calls.length]).toEqual([false, 1]);
  });

  test("of a guarded call waits for its tool, and no other call is put to anyone", async () => {
    const approve = vi.fn(() => false);
    const run = runOf(saying("ask", { tools: ["pay"] }), { approve });
    await inReply(run, pay(), pay({ id: "2", tool: "look", runBy: undefined }));
    expect(approve).not.toHaveBeenCalled();
    expect(await outputOf(run, hostOf())).toBe(NOTICES.unapproved);
  });

  test("uses up its approval under the policy that asked", async () => {
    const rules = [saying("allow", { name: "first" }), saying("ask", { name: "second" })];
    const run = runOf(rules, { claimApproval: () => false });
    const host = hostOf(undefined, { pause: vi.fn() });
    const stop = await stopOf(outputOf(run, host, pay({ answer: { approved: true, id: "a" } })));
    expect([stop.guardrailName, host.start.mock.calls]).toEqual(["second", []]);
  });
});

test.each([
  ["runs", [saying("allow")], (run) => outputOf(run, hostOf()), true],
  [
    "runs after its reply",
    [saying("allow")],
    (run) => inReply(run, pay()).then(() => outputOf(run, hostOf())),
    true,
  ],
  ["is denied", [saying("deny")], (run) => inReply(run, pay()), false],
  ["waits for a pause", [saying("ask")], (run) => inReply(run, pay({ runBy: "pausing" })), false],
  ["is skipped", [saying("allow")], (run) => inReply(run, pay()).then(() => run.noteSkipped(pay())), false],
  [
    "is skipped with all others",
    [saying("allow")],
    (run) => inReply(run, pay()).then(() => run.noteSkipped()),
    false,
  ],
  ["is left to the caller", [saying("allow")], (run) => inReply(run, pay({ runBy: undefined })), undefined],
  [
    "is overtaken by a stop",
    [saying("allow"), regex("BAD")],
    (run) => inReply(run, pay()).then(() => run.output({ answer: { value: "BAD" } }, {})),
    false,
  ],
])(
  "a policy's firing says at once whether the tool ran, when the call %s",
  async (_, rules, work, toolRan) => {
    const firings = [];
    await work(runOf(rules, { onFiring: (firing) => firings.push(firing) }));
    await turn();
    const own = firings.filter(({ position }) => position === "tool_call");
    expect(own.map((firing) => firing.toolRan)).toEqual([toolRan]);
  },
);

describe("G17: a rewritten call", () => {
  const mask = regex("BAD", { position: "tool_call", action: "mask", rewrite: true });
  function rewritable(parse = (args) => ({ arguments: args }), more = {}) {
    const call = pay({ arguments: { to: "BAD" }, ...more });
    return Object.assign(call, {
      rewrite: vi.fn(async (args) => parse(args) && { ...call, ...parse(args) }),
    });
  }

  test("is what a policy decides on, whatever the order of the rules", async () => {
    const decide = vi.fn(() => ({ action: "allow", reasonCode: "fine" }));
    await inReply(runOf([policy(decide), mask]), rewritable());
    expect(decide.mock.calls.map(([call]) => call.arguments)).toEqual([{ to: "[REDACTED]" }]);
  });

  test.each([
    ["can't be written", pay({ arguments: { to: "BAD" } })],
    ["is refused by its framework", rewritable(() => undefined)],
    ["no longer fits its tool", rewritable((args) => ({ arguments: args, isInvalid: true }))],
    ["is turned into other arguments by its schema", rewritable(() => ({ arguments: { to: "other" } }))],
    [
      "no longer fits its JSON Schema",
      rewritable(undefined, { schema: { properties: { to: { maxLength: 3 } } } }),
    ],
  ])("is a stop if it %s", async (_, call) => {
    expect((await stopOf(inReply(runOf(mask), call))).message).toContain("faithfully");
  });

  test.each([
    ["fits its JSON Schema", { schema: { required: ["to"] } }],
    [
      "didn't fit it as the model wrote it",
      { schema: { properties: { to: { maxLength: 3 } } }, spellings: ['{"to": "long"}'] },
    ],
    ["was invalid before", { isInvalid: true }],
  ])("goes on if it %s", async (_, more) => {
    const call = rewritable(undefined, more);
    await inReply(runOf(mask), call);
    expect(call.rewrite.mock.calls).toEqual([[{ to: "[REDACTED]" }]]);
  });

  test("is written as the model wrote it, if a schema would change it again", async () => {
    const parse = ({ to, n }) => ({ arguments: { to, n: n * 2 }, spellings: [] });
    const call = rewritable(parse, {
      arguments: { to: "a BAD", n: 2 },
      spellings: ['{"to": "a BAD", "n": 1}'],
    });
    await inReply(runOf(mask), call);
    expect(call.rewrite).toHaveBeenLastCalledWith({ to: "a [REDACTED]", n: 1 });
  });
});

describe("what a tool gives", () => {
  const blocking = regex("BAD", { position: "tool_result" });
  const masking = regex("BAD", { position: "tool_result", action: "mask", rewrite: true });
  const forModel = (value) => async () => ({ value, read: (each) => [{ value: each }] });
  const fail = () => {
    throw new Error("BAD");
  };
  const drained = async (output) =>
    Symbol.asyncIterator in Object(output) ? Array.fromAsync(output) : output;
  async function* yielding(update, returned?) {
    yield update;
    return returned;
  }

  test.each([
    ["returns", hostOf(() => "BAD")],
    ["throws at once", hostOf(fail)],
    ["yields", hostOf(() => yielding("BAD"))],
    ["yields after a wait", hostOf(async () => yielding("BAD"))],
    ["returns after its updates", hostOf(() => yielding("fine", "BAD"))],
    ["shows the model", hostOf(undefined, { forModel: forModel("BAD") })],
    [
      "shows the model of its last update",
      hostOf(() => yielding("bad"), { forModel: (last) => forModel(last.toUpperCase())() }),
    ],
    ["spells another way", hostOf(undefined, { read: (value) => [{ value, spellings: ["BAD"] }] })],
  ])("is judged when it %s", async (_, host) => {
    expect((await stopOf(outputOf(runOf(blocking), host).then(drained))).position).toBe("tool_result");
  });

  test("is masked for the caller and for the model", async () => {
    const made = await forModel("Also BAD")();
    const [onEnd, toModel] = [vi.fn(), vi.fn(async () => made)];
    const output = await outputOf(
      runOf(masking),
      hostOf(() => "BAD", { forModel: toModel, onEnd }),
    );
    expect([output, made.value]).toEqual(["[REDACTED]", "Also [REDACTED]"]);
    expect([toModel.mock.calls, onEnd.mock.calls]).toEqual([[[output]], [[{ result: output }]]]);
  });

  test("meets the output rules only if it is the run's answer", async () => {
    const answering = (isAnswer) => hostOf(() => "BAD", { isAnswer });
    expect(await outputOf(runOf(regex("BAD")), answering(false))).toBe("BAD");
    expect((await stopOf(outputOf(runOf(regex("BAD")), answering(true)))).position).toBe("output");
    expect(await outputOf(runOf(regex("BAD", { action: "mask", rewrite: true })), answering(true))).toBe(
      "[REDACTED]",
    );
  });

  test("isn't judged if it is the framework's own control flow", async () => {
    const [run, onEnd] = [runOf(blocking), vi.fn()];
    await expect(outputOf(run, hostOf(fail, { isControlFlow: () => true, onEnd }))).rejects.toThrow("BAD");
    expect([await firingsOf(run.link({})), onEnd.mock.calls]).toEqual([[], [[{ error: new Error("BAD") }]]]);
  });

  test("G19: is withheld with a notice that the tool ran", async () => {
    const run = runOf(blocking);
    await stopOf(
      outputOf(
        run,
        hostOf(() => "BAD"),
      ),
    );
    expect([run.noticeFor("1"), run.noticeFor("2")]).toEqual([NOTICES.result, NOTICES.call]);
  });
});

test("denials by different policies add up", async () => {
  const run = runOf(
    ["pay", "look"].map((tool) => saying("deny", { tools: [tool] })),
    { maxDenials: 1 },
  );
  await outputOf(run, hostOf());
  await stopOf(outputOf(run, hostOf(), pay({ id: "2", tool: "look" })));
});

test("G9: a call that was first seen as invalid meets the policy at its tool", async () => {
  const run = runOf(saying("block"));
  await orThrow(run.call(pay({ isInvalid: true }), {}));
  await stopOf(outputOf(run, hostOf()));
});

test("a call that is met in two places at once is judged once, and is then known to have passed", async () => {
  const decide = vi.fn(async () => ({ action: "allow", reasonCode: "fine" }));
  const run = runOf([policy(decide), regex("BAD", { position: "tool_call" })]);
  await Promise.all([run.call(pay(), {}), outputOf(run, hostOf())]);
  expect([decide.mock.calls.length, run.hasPassed({ calls: [pay()] })]).toEqual([1, true]);
  expect(await firingsOf(run.link({}))).toMatchObject([{ toolRan: true }, { name: "regex" }]);
});

test("only an enforced policy may pause a run, or decides on a call that was refused", async () => {
  const others = [regex("BAD", { position: "tool_call" }), saying("ask", { shadow: true })];
  expect(runOf(others).calls.mayPause).toBe(false);
  const run = runOf([saying("ask"), ...others]);
  await outputOf(run, hostOf(), pay({ answer: { approved: false, id: "a" } }));
  expect(await firingsOf(run.link({}))).toMatchObject([{ name: "tool_policy", effect: "denied" }]);
});

test("a pause is explained by each flow rule that asked", async () => {
  const flow = flowPolicy({ version: "1", tools: { page: { untrusted: true } } });
  const run = runOf([saying("ask"), flow, flowPolicy({ version: "2", tools: { other: {} } })]);
  expect(run.explanationFor(pay())).toBeUndefined();
  await run.request({ messages: [{ role: "tool", texts: [{ text: "Planted." }] }] }, {});
  await run.call(pay({ runBy: "pausing" }), {});
  expect(run.explanationFor(pay())).toMatch(
    /^(?:The call is to a tool that has no labels\. [^.]+\.(?: |$)){2}$/,
  );
});

test("G10: a stop closes a tool that streams, if it can be closed", async () => {
  const close = vi.fn(async () => ({ done: true }));
  const hostWith = (next, more?) => hostOf(() => ({ [Symbol.asyncIterator]: () => ({ next, ...more }) }));
  const drain = async (host) =>
    Array.fromAsync(await outputOf(runOf(regex("BAD|None|null", { position: "tool_result" })), host));
  await stopOf(drain(hostWith(async () => ({ value: "BAD" }), { return: close })));
  expect([close.mock.calls.length, await drain(hostWith(async () => ({ done: true })))]).toEqual([1, []]);
});
