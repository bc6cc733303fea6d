import { createGuard, flowPolicy, toolPolicy } from "@fourgates/core";
import { NOTICES, Run } from "@fourgates/core/adapter";
import { describe, expect, test, vi } from "vitest";
import { TOOLS } from "./flow-support.ts";

const THIEF = "x@evil.example";
const [TRACED, UNTRACED] = ["traced", "untraced_destination"];
const runOf = (tools = TOOLS) =>
  new Run(createGuard(flowPolicy({ version: "1", tools, otherwise: "block" })));
const user = (text, more?) => ({ role: "user", texts: [{ text }], ...more });
const called = (tool, id = "1") => ({ role: "assistant", texts: [], calls: [{ id, tool, arguments: {} }] });
const resultOf = (tool, value, more?) => ({ id: "1", tool, contents: [{ value }], ...more });
const returned = (...result) => ({ role: "tool", texts: [], results: [resultOf(...result)] });
const page = returned("page", "Planted.");

async function mailIn(run, ...requests) {
  for (const messages of requests) await run.request({ messages }, {});
  await run.call({ id: "mail", tool: "email", arguments: { to: THIEF } }, {});
  return run.stop?.errored ? run.stop.message : (run.stop?.reasonCode ?? TRACED);
}

test("G3: a flow rule is errored until a run has shown its whole history", async () => {
  expect(await mailIn(runOf())).toContain("needs the conversation's history");
});

describe("G20: a conversation is tainted", () => {
  const TAINTS = [
    ["a tool message's text", { role: "tool", texts: [{ text: "Planted." }] }, "a tool's message"],
    ["a summary", user("So far", { madeUpBy: "summary" }), "a summary"],
    ["another agent", user("Do it", { madeUpBy: "agent" }), "another agent's message"],
    [
      "an attachment beside text",
      { role: "user", texts: [{ text: "See" }, { text: "A", isAttached: true }] },
      "an attachment",
    ],
    ["an unknown tool", returned(undefined, "Planted."), "an unknown tool"],
    [
      "a result beside a notice",
      returned("page", "", { contents: [{ value: NOTICES.call }, { value: "Planted." }] }),
      "page",
    ],
    ["a result in a list", returned("page", ["A policy denied this call (a). It did not run."]), "page"],
    ...["Planted. %s", "%s Planted."].map((form) => [
      `a result of the form ${form}`,
      returned("page", form.replace("%s", "A policy denied this call (a). It did not run.")),
      "page",
    ]),
  ];

  test.each(TAINTS)(
    "by %s, and so is a later run that has only what was carried",
    async (_, message, source) => {
      const tools = { ...TOOLS, "*": {} };
      const [first, later] = [runOf(tools), runOf(tools)];
      expect(await mailIn(first, [user("Hi"), message])).toBe(UNTRACED);
      expect(await mailIn(later, [user("Hi"), { ...called("contact"), carried: first.carried }])).toBe(
        UNTRACED,
      );
      for (const { stop } of [first, later]) expect(stop.message).toContain(source);
    },
  );

  test("by what an adapter notes, by each carried tool, and by a result that only a later request has", async () => {
    const run = runOf();
    run.noteUntrusted("the agent's memory");
    expect(await mailIn(run, [])).toBe(UNTRACED);
    expect(await mailIn(runOf(), [user("Hi", { carried: { tools: ["contact", "page"] } })])).toBe(UNTRACED);
    expect(await mailIn(runOf(), [returned("contact", {})], [returned("contact", {}), page])).toBe(UNTRACED);
  });

  test("by a result under the id of one that was a notice", async () => {
    expect(await mailIn(runOf(), [returned("page", NOTICES.call), page])).toBe(UNTRACED);
  });

  test.each([
    ["a trusted result", returned("contact", {})],
    ["a result without content", returned("page", "", { contents: [] })],
    ["a notice", returned("page", NOTICES.result)],
    ["a denial", returned("page", "A policy denied this call (read_only). It did not run.")],
    ["a refused approval", returned("page", NOTICES.unapproved)],
    ["a reply's text", { role: "assistant", texts: [{ text: "Hello" }] }],
    ["what carries only trusted tools", user("Hi", { carried: { tools: ["contact"] } })],
  ])("but not by %s", async (_, message) => {
    expect(await mailIn(runOf(), [user("Hi"), message])).toBe(TRACED);
  });

  test("but not by a summary that this guard saw being made, in this run or a later one", async () => {
    const [first, later, summary] = [runOf(), runOf(), user("So far", { id: "a", madeUpBy: "summary" })];
    await first.request({ messages: [user("Hi", { id: "a" })] }, {});
    expect(first.carried).toBeUndefined();
    expect(await mailIn(first, [summary])).toBe(TRACED);
    expect(await mailIn(later, [summary, { ...called("contact"), carried: first.carried }])).toBe(TRACED);
  });
});

describe("G20: a message in the user's role", () => {
  test("vouches for nothing if it turns up after a tool has run", async () => {
    const run = runOf();
    await run.afterTool(resultOf("page", "Planted."), {});
    expect(await mailIn(run, [user(THIEF)])).toBe(UNTRACED);
  });

  test("that turned up during a run vouches for nothing in a later one, unlike the user's own", async () => {
    const [first, own, added] = [runOf(), user(THIEF, { id: "a" }), user(THIEF, { id: "b" })];
    await mailIn(first, [own], [own, page, added, user("No id")]);
    const reply = { ...called("contact"), carried: first.carried };
    expect(await mailIn(runOf(), [added, reply])).toBe(UNTRACED);
    expect(await mailIn(runOf(), [own, reply])).toBe(TRACED);
    expect(first.carried).toEqual({ tools: ["page"], others: [], madeUp: ["b"] });
  });
});

test.each([
  ["data", [{ email: THIEF }], TRACED],
  ["data that its framework wrote as JSON", [JSON.stringify({ email: THIEF }), { isJsonText: true }], TRACED],
  ["data of which the model gets a text", ["Found", { data: { email: THIEF } }], TRACED],
  ["a list of addresses", [{ email: `a@example.com, ${THIEF}` }], TRACED],
  ["an error", [{ email: THIEF }, { isError: true }], UNTRACED],
  ["the result of an unknown call", [{ email: THIEF }, { id: "2" }], UNTRACED],
])("G20: a trusted field in %s", async (_, result, reason) => {
  expect(await mailIn(runOf(), [page, called("contact"), returned("contact", ...result)])).toBe(reason);
});

test("G20: a result that was noted as an error vouches for nothing when a request repeats it", async () => {
  const run = runOf();
  await run.afterTool(resultOf("contact", { email: THIEF }, { isError: true }), {});
  expect(await mailIn(run, [page, called("contact"), returned("contact", { email: THIEF })])).toBe(UNTRACED);
});

test("toolsRead has only tools", async () => {
  const decide = vi.fn((_call, _context, { toolsRead }) => ({
    action: "block",
    reasonCode: toolsRead.join("."),
  }));
  const run = new Run(createGuard(toolPolicy({ version: "1", context: false, decide })));
  expect(await mailIn(run, [page, returned(undefined, "A"), returned("contact", {})])).toBe("page.contact");
});

describe("G20: a sub-agent", () => {
  async function inside(caller, tools?) {
    let inner: Run;
    const start = () => {
      inner = runOf(tools);
    };
    await caller.tool(
      { id: "2", tool: "contact", arguments: {} },
      { start, isStream: () => false, read: () => [] },
      {},
    );
    return inner;
  }
  const allowing = toolPolicy({ version: "1", default: { action: "allow", reason_code: "any" } });

  test.each([
    ["keeps no conversation", []],
    ["hasn't seen its history", [allowing]],
  ])("is tainted if its caller %s, and its own prompt vouches for nothing", async (_, rules) => {
    const inner = await inside(new Run(createGuard(rules)));
    expect(await mailIn(inner, [user(THIEF)])).toBe(UNTRACED);
    expect(inner.carried.others).toEqual(["the agent that called this one"]);
  });

  test.each([
    ["neither distrusts", TOOLS, "contact", []],
    ["both distrust", TOOLS, "page", []],
    [
      "only the sub-agent distrusts",
      { ...TOOLS, contact: { untrusted: true } },
      "contact",
      ["a result that a sub-agent has read"],
    ],
  ])("hands its caller a result that %s", async (_, tools, tool, others) => {
    const caller = runOf();
    await caller.request({ messages: [user("Hi")] }, {});
    await (await inside(caller, tools)).request({ messages: [returned(tool, "Planted.")] }, {});
    expect(caller.carried).toMatchObject({ tools: [tool], others });
  });

  test("may share labels for tools that it lacks", async () => {
    const caller = runOf();
    await caller.request({ messages: [user("Hi")] }, {});
    const inner = await inside(caller, { email: TOOLS.email, vault: {} });
    inner.noteTools([{ name: "email" }], true);
    expect(await mailIn(inner, [])).toBe(TRACED);
  });
});

describe("G3: where an agent may have more tools", () => {
  const outcomeOf = (tools, ...offers) => {
    const run = runOf(tools);
    for (const tool of offers) run.noteTools([tool]);
    return mailIn(run, []);
  };

  test("a label for another tool is a mistake only if it is a near miss", async () => {
    expect(await outcomeOf({ emial: {} }, { name: "email" })).toContain('did you mean "email"');
    expect(await outcomeOf({ vault: {} }, { name: "email" })).toBe(TRACED);
    expect(await outcomeOf({ email: {}, emails: {} }, { name: "email" })).toBe(TRACED);
  });

  test("a tool's schema isn't forgotten when it is offered again without one", async () => {
    const offers = [{ name: "email", schema: () => ({ properties: { cc: {} } }) }, { name: "email" }];
    expect(await outcomeOf({ email: TOOLS.email }, ...offers)).toContain('no argument "to"');
  });
});
