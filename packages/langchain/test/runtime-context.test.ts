import { createGuard, guardrail, withGuardrailContext } from "@fourgates/core";
import { guardModel, guardrailMiddleware, guardTool } from "@fourgates/langchain";
import { AIMessage } from "@langchain/core/messages";
import { END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { createAgent } from "langchain";
import { describe, expect, test, vi } from "vitest";
import { ask, loopGraph, scripted, toolOf } from "./support.ts";

const CALL = { id: "1", name: "lookup", args: { query: "7" } };
const lookup = toolOf("lookup", () => "shipped");

const WAYS = {
  guardrailMiddleware: (model, guard, options) =>
    createAgent({ model, tools: [lookup], middleware: guardrailMiddleware(guard, [], options) }),
  guardModel: (model, guard, options) =>
    loopGraph(guardModel(model, guard, options), [guardTool(lookup, guard)]),
  guardTool: (_, guard, options) =>
    new StateGraph(MessagesAnnotation)
      .addNode("plan", () => ({ messages: [new AIMessage({ content: "", tool_calls: [CALL] })] }))
      .addNode("tools", new ToolNode([guardTool(lookup, guard, options)]))
      .addEdge(START, "plan")
      .addEdge("plan", "tools")
      .addEdge("tools", END)
      .compile(),
};

describe.each(Object.keys(WAYS))("%s", (way) => {
  async function contextSeen(options, around = (work) => work()) {
    const { model } = await scripted([
      { calls: [{ name: "lookup", arguments: CALL.args }] },
      { text: "Shipped." },
    ]);
    const seen = [];
    const fn = (_, { context }) => seen.push(context) > 0;
    const graph = WAYS[way](
      model,
      createGuard(guardrail({ name: "spy", position: "tool_result", fn })),
      options,
    );
    await around(() => graph.invoke(ask(), { context: { tenant: "client's", plan: "free" } }));
    return seen;
  }

  test("rules get LangChain's context only on request, and the app's own values win", async () => {
    expect(await contextSeen(undefined)).toEqual([{}]);
    expect(await contextSeen({ runtimeContext: true })).toEqual([{ tenant: "client's", plan: "free" }]);
    const asNorth = (work) => withGuardrailContext({ tenant: "north" }, work);
    expect(await contextSeen({ runtimeContext: true }, asNorth)).toEqual([{ tenant: "north", plan: "free" }]);
  });

  test("a mistyped option is refused", () =>
    expect(contextSeen({ context: true })).rejects.toThrow("runtimeContext"));
});

test("rules and labels are asked for once, though a blocked input is judged again to find its message", async () => {
  const rule = guardrail({ name: "ban", position: "input", fn: (text) => !text.includes("BAD") });
  const [choose, labels] = [vi.fn(() => rule), vi.fn(({ tenant }) => ({ tenant }))];
  const firings = [];
  const guard = createGuard(choose, { labels, onFiring: (firing) => void firings.push(firing) });
  const { model } = await scripted([{ text: "Hello." }]);
  const messages = ["Fine", "Also fine", "BAD"].map((content) => ({ role: "user", content }));
  const agent = WAYS.guardrailMiddleware(model, guard, { runtimeContext: true });
  await expect(agent.invoke({ messages }, { context: { tenant: "north" } })).rejects.toThrow("ban");
  expect([choose.mock.calls.length, labels.mock.calls.length]).toEqual([1, 1]);
  expect(new Set(firings.map((firing) => firing.labels.tenant))).toEqual(new Set(["north"]));
});
