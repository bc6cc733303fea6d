import { callTo, SECRET, scanner } from "@fourgates/conformance/stage";
import { createGuard, toolPolicy } from "@fourgates/core";
import { withGuardrails } from "@fourgates/openai-agents";
import { handoff, MemorySession, RunContext, RunState, toolSearchTool, user } from "@openai/agents";
import { describe, expect, test } from "vitest";
import { computer, mcpServer, replyWith } from "./other-tools.ts";
import { answered, askingFor, play, stage, WAYS } from "./support.ts";

const CREDIT = { calls: [callTo("credit")] };
const DONE = { text: "Done." };
const typing = (text: string) => ({ type: "computer_call", action: { type: "type", text } });
const masking = createGuard(scanner("input", { action: "mask" }), { rewrite: true });
const denying = toolPolicy({ version: "2", rules: [], default: { action: "deny", reason_code: "closed" } });

describe.each(WAYS)("$way", ({ stream }) => {
  test.each([
    ["passes", scanner("output"), "Done.", [SECRET]],
    ["is blocked", scanner("tool_call"), "tool_call", []],
    ["is denied", denying, "Done.", []],
  ])("G9 a computer's approved call is judged again, and %s", async (_, rule, end, expected) => {
    const { agent } = await stage([replyWith(typing(SECRET)), DONE]);
    const { screen, typed } = computer({ needsApproval: true });
    const desk = agent("desk", { tools: [screen] });
    const { result } = await play(withGuardrails(desk, masking), "Hi", { stream });
    const guarded = withGuardrails(desk, createGuard(rule));
    const { stop, answer } = await play(guarded, await answered(guarded, result), { stream });
    expect([stop?.position ?? answer, typed]).toEqual([end, expected]);
  });

  test("G10 no computer acts after a stop at an approved tool", async () => {
    const credit = { type: "function_call", name: "credit", arguments: '{"query":"7"}' };
    const { agent, tool } = await stage([replyWith(credit, typing("hello")), DONE]);
    const { screen, typed } = computer({ needsApproval: true });
    const desk = agent("desk", { tools: [tool("credit", SECRET, { needsApproval: true }), screen] });
    const guarded = withGuardrails(desk, createGuard(scanner("tool_result")));
    const { result } = await play(guarded, "Hi", { stream });
    const { stop } = await play(guarded, await answered(guarded, result), { stream });
    expect([stop?.position, typed]).toEqual(["tool_result", []]);
  });

  test("G10 no onHandoff runs after a stop at a tool of the same reply", async () => {
    const calls = [callTo("credit"), { name: "transfer_to_billing", arguments: {} }];
    const { agent, tool, ran } = await stage([{ calls }, DONE]);
    const target = handoff(agent("billing"), {});
    const watched = target.clone({ onInvokeHandoff: () => ran.push("handoff") && target.agent });
    const desk = agent("desk", { tools: [tool("credit", SECRET)], handoffs: [watched] });
    const { stop } = await play(withGuardrails(desk, createGuard(scanner("tool_result"))), "Hi", { stream });
    expect([stop?.position, ran]).toEqual(["tool_result", ["credit"]]);
  });

  test.each([
    ["a text", () => `Use ${SECRET}`, {}],
    ["a list", () => [user(`Use ${SECRET}`)], {}],
    ["a text, with a session", () => `Use ${SECRET}`, { session: new MemorySession() }],
  ])("G17 no result or saved state keeps masked input that was %s", async (_, make, options) => {
    const { agent, tool, sent } = await stage([CREDIT, DONE]);
    const desk = agent("desk", { tools: [tool("credit", "done", { needsApproval: true })] });
    const [guarded, input] = [withGuardrails(desk, masking), make()];
    const { result } = await play(guarded, input, { stream, ...options });
    const state = await answered(guarded, result);
    state.addInput(`Then ${SECRET}`);
    const end = await play(guarded, state, { stream, ...options });
    expect([end.answer, input]).toEqual(["Done.", make()]);
    for (const each of [result, end.result]) {
      expect(JSON.stringify(each.history)).toMatch(/Use \[REDACTED\]/);
      expect(JSON.stringify([each.input, each.history]) + each.state.toString() + sent()).not.toMatch(/Ж/);
    }
  });

  test("G13 with a reply, blocked input that was added to a state isn't kept", async () => {
    const { agent, tool } = await stage([CREDIT, DONE]);
    const desk = agent("desk", { tools: [tool("credit", "done", { needsApproval: true })] });
    const guarded = withGuardrails(desk, createGuard(scanner("input"), { reply: "Sorry." }));
    const session = new MemorySession();
    const state = await answered(guarded, (await play(guarded, "Hi", { stream, session })).result);
    state.addInput(SECRET);
    const { answer, result } = await play(guarded, state, { stream, session });
    expect(answer).toBe("Sorry.");
    expect(JSON.stringify([result.history, await session.getItems()])).not.toMatch(/Ж/);
  });

  test("G9 calls of an MCP server that are approved one resume at a time each run once", async () => {
    const { agent } = await stage([{ calls: [callTo("search", "one"), callTo("search", "two")] }, DONE]);
    const { calls, mcpServers } = await mcpServer("Found.");
    const guarded = withGuardrails(agent("desk", { mcpServers }), createGuard(askingFor("search")));
    let end = await play(guarded, "Hi", { stream });
    for (const _ of [1, 2]) {
      const state = await RunState.fromString(guarded, end.result.state.toString());
      state.approve(state.getInterruptions()[0]);
      end = await play(guarded, state, { stream });
    }
    expect([end.error, end.answer, calls]).toEqual([
      undefined,
      "Done.",
      [{ query: "one" }, { query: "two" }],
    ]);
  });

  test("G17 an error's state doesn't keep masked input", async () => {
    const { agent, tool } = await stage([CREDIT, CREDIT]);
    const guarded = withGuardrails(agent("desk", { tools: [tool("credit")] }), masking);
    const { error } = await play(guarded, `Use ${SECRET}`, { stream, maxTurns: 1 });
    expect(error.state.toString()).toMatch(/"originalInput":"Use \[REDACTED\]"/);
  });

  test("G9 an approval for one MCP server's tool doesn't reach another's", async () => {
    const { agent } = await stage([{ calls: [callTo("search")] }, DONE]);
    const guard = createGuard(askingFor("search"));
    const build = (...servers) =>
      withGuardrails(agent("desk", { mcpServers: servers.flatMap((each) => each.mcpServers) }), guard);
    const serve = (name: string, tool: string) => mcpServer("Found.", { name, tool });
    const before = [await serve("wiki", "search"), await serve("mail", "list")];
    const after = [await serve("wiki", "list"), await serve("mail", "search")];
    const { result } = await play(build(...before), "Hi", { stream });
    const resume = async (guarded) => play(guarded, await answered(guarded, result), { stream });
    expect([(await resume(build(...after))).error?.message, after[1].calls]).toEqual([
      expect.stringMatching(/another MCP server/),
      [],
    ]);
    expect([(await resume(build(...before))).answer, before[0].calls.length]).toEqual(["Done.", 1]);
  });
});

test("G14 a guard that starts after a resume doesn't judge the approved call as one that is about to run", async () => {
  const { agent, tool } = await stage([
    CREDIT,
    { calls: [{ name: "transfer_to_billing", arguments: {} }] },
    DONE,
  ]);
  const closed = toolPolicy({ version: "1", rules: [], default: { action: "block", reason_code: "closed" } });
  const desk = agent("desk", {
    tools: [tool("credit", "done", { needsApproval: true })],
    handoffs: [withGuardrails(agent("billing"), createGuard(closed))],
  });
  expect((await play(desk, await answered(desk, (await play(desk, "Hi")).result))).answer).toBe("Done.");
});

test.each([
  ["passes", scanner("output"), "Done.", ["credit"]],
  ["is blocked", scanner("tool_call"), "tool_call", []],
])(
  "G9 the approved call of a tool that a search has loaded is judged again, and %s",
  async (_, rule, end, runs) => {
    const search = replyWith({ type: "tool_search_call", execution: "client", arguments: {} });
    const { agent, tool, ran } = await stage([
      search,
      { calls: [{ ...callTo("credit", SECRET), id: "later" }] },
      DONE,
    ]);
    const credit = tool("credit", "done", { needsApproval: true, deferLoading: true });
    const parameters = { type: "object", properties: {}, required: [], additionalProperties: false };
    const desk = agent("desk", {
      tools: [toolSearchTool({ execution: "client", parameters, execute: () => credit })],
    });
    const { result } = await play(withGuardrails(desk, masking), "Hi");
    const guarded = withGuardrails(desk, createGuard(rule));
    const { stop, answer } = await play(guarded, await answered(guarded, result));
    expect([stop?.position ?? answer, ran]).toEqual([end, runs]);
  },
);

test("G9 an invalid call approves no call of a later run on the same context", async () => {
  const script = [
    { calls: [{ name: "credit", arguments: "{", id: "same" }] },
    DONE,
    { calls: [{ ...callTo("credit"), id: "same" }] },
    DONE,
  ];
  const { agent, tool, ran, requests } = await stage(script);
  const guarded = withGuardrails(
    agent("desk", { tools: [tool("credit", "done", { needsApproval: true })] }),
    masking,
  );
  const context = new RunContext();
  for (const _ of [1, 2]) await play(guarded, "Hi", { context });
  expect([requests.length, ran]).toEqual([3, []]);
});
