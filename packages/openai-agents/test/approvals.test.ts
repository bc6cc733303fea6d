import { callTo, SECRET, scanner } from "@fourgates/conformance/stage";
import { createGuard, guardrail, toolPolicy } from "@fourgates/core";
import { withGuardrails } from "@fourgates/openai-agents";
import { RunState } from "@openai/agents";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { answered, askingFor, play, stage, WAYS } from "./support.ts";

const CREDIT = { calls: [callTo("credit")] };
const DONE = { text: "Done." };
const ASK_EXPERT = { calls: [{ name: "expert", arguments: { input: "Credit them" } }] };

/** The ways that an app gets from a paused result to a state in which its calls are approved. */
const RESUMES = {
  "in memory": (_, { state, interruptions }) => {
    for (const item of interruptions) state.approve(item);
    return state;
  },
  "after it was saved": (build, paused) => answered(build(), paused),
  "before it is saved": (build, { state, interruptions }) => {
    for (const item of interruptions) state.approve(item);
    return RunState.fromString(build(), state.toString());
  },
};

describe.each(WAYS)("$way", ({ stream }) => {
  describe.each(Object.entries(RESUMES))("approved %s", (_, resume) => {
    test.each([
      [
        "after a handoff",
        [{ calls: [{ name: "transfer_to_expert", arguments: {} }] }, CREDIT, DONE],
        (expert) => ({ handoffs: [expert] }),
      ],
      ["in a sub-agent", [ASK_EXPERT, CREDIT, DONE, DONE], (expert) => ({ tools: [expert.asTool({})] })],
    ])("G9 a call %s waits, and then runs once", async (_, script, reaching) => {
      const { agent, tool, ran } = await stage(script);
      const guard = createGuard(askingFor("credit"));
      const build = () =>
        withGuardrails(agent("desk", reaching(agent("expert", { tools: [tool("credit")] }))), guard);
      const guarded = build();
      const { result } = await play(guarded, "Hi", { stream });
      expect([result.interruptions.map(({ name }) => name), ran]).toEqual([["credit"], []]);
      const { answer, error } = await play(guarded, await resume(build, result), { stream });
      expect([error, answer, ran]).toEqual([undefined, "Done.", ["credit"]]);
    });
  });

  test("G9 nobody is asked about a blocked call, though its tool wants approval", async () => {
    const { agent, tool } = await stage([{ calls: [callTo("credit", SECRET)] }]);
    const asked: unknown[] = [];
    const credit = tool("credit", "done", { needsApproval: async (_, input) => asked.push(input) > 0 });
    const guard = createGuard(scanner("tool_call"));
    const { stop } = await play(withGuardrails(agent("desk", { tools: [credit] }), guard), "Hi", { stream });
    expect([stop?.position, asked]).toEqual(["tool_call", []]);
  });

  test("G11 a run that stops beside a paused call ends in the stop, and not in the pause", async () => {
    const { agent, tool } = await stage([{ calls: [callTo("credit"), callTo("lookup")] }]);
    const guard = createGuard([askingFor("credit"), scanner("tool_result")]);
    const desk = agent("desk", { tools: [tool("credit"), tool("lookup", SECRET)] });
    const { stop, seen } = await play(withGuardrails(desk, guard), "Hi", { stream });
    expect(stop?.position).toBe("tool_result");
    expect(seen).not.toMatch(/Ж/);
  });
});

test("G9 a sub-agent's rejected call never runs, and both agents go on", async () => {
  const { agent, tool, ran, sent } = await stage([ASK_EXPERT, CREDIT, DONE, DONE]);
  const expert = agent("expert", { tools: [tool("credit")] });
  const guarded = withGuardrails(
    agent("desk", { tools: [expert.asTool({})] }),
    createGuard(askingFor("credit")),
  );
  const { result } = await play(guarded, "Hi");
  expect([(await play(guarded, await answered(guarded, result, () => false))).answer, ran]).toEqual([
    "Done.",
    [],
  ]);
  expect(sent()).toMatch(/was denied/);
});

test("G14 a sub-agent that has paused has no result to judge yet", async () => {
  const { agent, tool } = await stage([ASK_EXPERT, CREDIT, DONE, DONE]);
  const expert = agent("expert", { tools: [tool("credit", "done", { needsApproval: true })] });
  const guard = createGuard(
    guardrail({ name: "filled", position: "tool_result", fn: (text) => text !== "" }),
  );
  const guarded = withGuardrails(agent("desk", { tools: [expert.asTool({})] }), guard);
  const { result } = await play(guarded, "Hi");
  expect((await play(guarded, await answered(guarded, result))).answer).toBe("Done.");
});

test("G9 an approved sub-agent can pause in turn", async () => {
  const { agent, tool, ran } = await stage([ASK_EXPERT, CREDIT, DONE, DONE]);
  const expert = agent("expert", { tools: [tool("credit")] });
  const guarded = withGuardrails(
    agent("desk", { tools: [expert.asTool({})] }),
    createGuard(askingFor("credit", "expert")),
  );
  const asked: string[] = [];
  let end = await play(guarded, "Hi");
  while (end.result?.interruptions.length > 0 && asked.length < 4)
    end = await play(guarded, await answered(guarded, end.result, ({ name }) => asked.push(name) > 0));
  expect([end.error, end.answer, asked, ran]).toEqual([undefined, "Done.", ["expert", "credit"], ["credit"]]);
});

test("G14 a tool's own approval still pauses, and gets the arguments as its schema parses them", async () => {
  const { agent, tool, ran } = await stage([CREDIT, DONE]);
  const asked: unknown[] = [];
  const parameters = z.object({ query: z.string().trim().toUpperCase() });
  const credit = tool("credit", "done", {
    parameters,
    needsApproval: async (_, input) => asked.push(input) > 0,
  });
  const guarded = withGuardrails(agent("desk", { tools: [credit] }), createGuard(scanner("tool_call")));
  const { result } = await play(guarded, "Hi");
  expect([asked, ran]).toEqual([[{ query: "ORDER 7" }], []]);
  expect([(await play(guarded, await answered(guarded, result))).answer, ran]).toEqual(["Done.", ["credit"]]);
});

test("G14 nobody is asked about arguments that aren't JSON, and the model can try again", async () => {
  const broken = { calls: [{ name: "credit", arguments: '{"query":' }] };
  const { agent, tool, ran } = await stage([broken, CREDIT]);
  const { result } = await play(
    withGuardrails(agent("desk", { tools: [tool("credit")] }), createGuard(askingFor("credit"))),
    "Hi",
  );
  expect([result.interruptions.map((item) => item.arguments), ran]).toEqual([['{"query":"order 7"}'], []]);
});

test("G9 a call that takes the id of an invalid one doesn't skip its tool's own approval", async () => {
  const script = [
    { calls: [{ name: "credit", arguments: "{", id: "same" }] },
    { calls: [{ ...callTo("credit"), id: "same" }] },
    DONE,
  ];
  const { agent, tool, ran, requests } = await stage(script);
  const desk = agent("desk", { tools: [tool("credit", "done", { needsApproval: true })] });
  await play(withGuardrails(desk, createGuard(scanner("tool_call"))), "Hi");
  expect([requests.length, ran]).toEqual([2, []]);
});

test("G9 alwaysApprove answers only the call that was shown", async () => {
  const { agent, tool, ran } = await stage([CREDIT, { calls: [callTo("credit", "more")] }, DONE]);
  const guarded = withGuardrails(
    agent("desk", { tools: [tool("credit")] }),
    createGuard(askingFor("credit")),
  );
  const { result } = await play(guarded, "Hi");
  result.state.approve(result.interruptions[0], { alwaysApprove: true });
  expect([(await play(guarded, result.state)).stop?.position, ran]).toEqual(["tool_call", ["credit"]]);
});

test("G9 a saved state that is resumed twice claims the same approval", async () => {
  const { agent, tool, ran } = await stage([CREDIT, DONE]);
  const claimed = new Set<string>();
  const guard = createGuard(askingFor("credit"), {
    claimApproval: ({ id }) => claimed.size < claimed.add(id).size,
  });
  const guarded = withGuardrails(agent("desk", { tools: [tool("credit")] }), guard);
  const { result } = await play(guarded, "Hi");
  expect((await play(guarded, await answered(guarded, result))).answer).toBe("Done.");
  expect((await play(guarded, await answered(guarded, result))).stop?.message).toMatch(/used already/);
  expect(ran).toEqual(["credit"]);
});

test("a state that was restored without the guard is refused", async () => {
  const { agent, tool, ran } = await stage([CREDIT, DONE]);
  const desk = agent("desk", { tools: [tool("credit")] });
  const guarded = withGuardrails(desk, createGuard(askingFor("credit")));
  const { error } = await play(guarded, await answered(desk, (await play(guarded, "Hi")).result));
  expect(error.message).toMatch(/Restore it with the guarded agent/);
  expect(ran).toEqual([]);
});

test("G9 a policy judges the very arguments that the tool gets", async () => {
  const { agent, tool } = await stage([CREDIT, DONE]);
  const got: unknown[] = [];
  let parses = 0;
  const parameters = z.object({ query: z.string().overwrite((query) => `${query} #${++parses}`) });
  const decide = (call) => ({ action: "allow", reasonCode: `n${got.push(call.arguments)}` }) as const;
  const desk = agent("desk", { tools: [tool("credit", (input) => got.push(input), { parameters })] });
  await play(withGuardrails(desk, createGuard(toolPolicy({ version: "1", context: false, decide }))), "Hi");
  expect(got).toEqual([{ query: "order 7 #1" }, { query: "order 7 #1" }]);
});
