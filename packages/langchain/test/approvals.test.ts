import { callTo } from "@fourgates/conformance/stage";
import { createGuard, toolPolicy } from "@fourgates/core";
import { GuardrailCallbackHandler, guardModel, guardrailMiddleware, guardTool } from "@fourgates/langchain";
import { Command, interrupt, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { createAgent, toolRetryMiddleware } from "langchain";
import { describe, expect, test } from "vitest";
import { ask, loopGraph, scripted, stopOf, toolOf } from "./support.ts";

/** The query says what the policy decides. */
const policy = toolPolicy({
  version: "1",
  context: false,
  decide: (call) => ({ action: call.arguments.query.split(" ")[0], reasonCode: "as_told" }),
});

const loop = (model, pay, guard, checkpointer) =>
  loopGraph(guardModel(model, guard).bindTools([pay]), [guardTool(pay, guard)], { checkpointer });

const GRAPHS = {
  "a ToolNode": loop,
  "a ToolNode under the handler": (model, pay, guard, checkpointer) =>
    loop(model, pay, guard, checkpointer).withConfig({ callbacks: [new GuardrailCallbackHandler(guard)] }),
  "a subgraph": (model, pay, guard, checkpointer) =>
    new StateGraph(MessagesAnnotation)
      .addNode("inner", loop(model, pay, guard))
      .addEdge(START, "inner")
      .compile({ checkpointer }),
  "an agent that retries tools": (model, pay, guard, checkpointer) =>
    createAgent({
      model,
      tools: [pay],
      checkpointer,
      middleware: guardrailMiddleware(guard, [toolRetryMiddleware({ maxRetries: 0 })]),
    }).graph,
};

async function paused(graphOf, queries, { work = () => "paid", options = {}, durability = undefined } = {}) {
  const { model } = await scripted(({ body }) =>
    body.messages.length > 1 ? { text: "Done." } : { calls: queries.map((query) => callTo("pay", query)) },
  );
  const runs = [];
  const pay = toolOf("pay", ({ query }) => work(query, runs.push(query)));
  const graph = graphOf(model, pay, createGuard(policy, options), new MemorySaver());
  const config = { configurable: { thread_id: "one" }, durability };
  const first = await graph.invoke(ask(), config);
  return { graph, config, first, runs, resume: (resume) => graph.invoke(new Command({ resume }), config) };
}

describe.each(Object.entries(GRAPHS))("in %s", (_, graphOf) => {
  test.each(["sync", "async", "exit"])(
    "a pause shows the call, and everything runs once, with durability %s",
    async (durability) => {
      const { first, runs, resume } = await paused(graphOf, ["ask", "allow"], { durability });
      expect(first.__interrupt__.map(({ value }) => value)).toEqual([
        {
          tool: "pay",
          arguments: { query: "ask" },
          reasonCode: "as_told",
          policyVersion: "1",
          toolCallId: "call_1_0",
        },
      ]);
      expect((await resume(true)).messages.at(-1).text).toBe("Done.");
      expect(runs).toEqual(["allow", "ask"]);
    },
  );

  test.each(["yes", 1, { approved: "true" }])("the answer %j denies", async (answer) => {
    const { runs, resume } = await paused(graphOf, ["ask"]);
    expect((await resume(answer)).messages.at(-2).text).toMatch(/denied/);
    expect(runs).toEqual([]);
  });

  test("going on without an answer asks again, and runs nothing twice", async () => {
    const { graph, config, runs, resume } = await paused(graphOf, ["allow", "ask"]);
    expect((await graph.invoke(null, config)).__interrupt__).toHaveLength(1);
    await resume(true);
    expect(runs).toEqual(["allow", "ask"]);
  });

  test("a tool's own interrupt gets its own answer", async () => {
    const { resume } = await paused(graphOf, ["ask"], { work: () => interrupt("Which card?") });
    expect((await resume(true)).__interrupt__[0].value).toBe("Which card?");
    expect((await resume("The first")).messages.at(-2).text).toBe("The first");
  });

  test("without a checkpointer, the stop says how to ask", async () => {
    const noMemory = (model, pay, guard) => graphOf(model, pay, guard, undefined);
    expect((await stopOf(paused(noMemory, ["ask"]))).message).toMatch(/checkpointer/);
  });
});

test.each(["updateState", "the resume"])(
  "an answer doesn't move to arguments that %s changed",
  async (way) => {
    const { graph, config, first, runs } = await paused(loop, ["ask 5"]);
    const reply = first.messages.at(-1);
    reply.tool_calls[0].args.query = "ask 5000";
    const update = { messages: [reply] };
    if (way === "updateState") await graph.updateState(config, update);
    const resume = () =>
      graph.invoke(new Command({ resume: true, ...(way === "the resume" && { update }) }), config);
    const second = await resume();
    expect([second.__interrupt__[0].value.arguments, runs]).toEqual([{ query: "ask 5000" }, []]);
    await resume();
    expect(runs).toEqual(["ask 5000"]);
  },
);

test("a sibling that failed or streamed isn't run again either", async () => {
  async function* streaming() {
    yield "Working";
    return "Streamed";
  }
  const work = (query) => (query === "allow fail" ? Promise.reject(new Error("Failed")) : streaming());
  const { runs, resume } = await paused(loop, ["allow fail", "allow stream", "ask"], { work });
  const texts = (await resume(true)).messages.slice(2, 4).map(({ text }) => text);
  expect([texts, runs.length]).toEqual([[expect.stringContaining("Failed"), "Streamed"], 3]);
});

test("of two resumes at once, claimApproval lets one through", async () => {
  const claimed = new Set();
  const claimApproval = ({ id }) => claimed.size < claimed.add(id).size;
  const { runs, resume } = await paused(loop, ["ask"], { options: { claimApproval } });
  await Promise.allSettled([resume(true), resume(true)]);
  expect(runs).toEqual(["ask"]);
});

test("a guarded model doesn't hand an unapproved call to a tool that isn't guarded", async () => {
  const unguarded = (model, pay, guard, checkpointer) =>
    loopGraph(guardModel(model, guard).bindTools([pay]), [pay], { checkpointer });
  expect((await stopOf(paused(unguarded, ["ask"]))).message).toMatch(/guardTool/);
});

/** Runs a node to its end, approving each call and answering any other question with its own text. */
async function throughNode(node, { options = {}, work = (query) => query, nodeOptions = undefined } = {}) {
  const [runs, questions] = [[], []];
  const guard = createGuard(policy, options);
  const pay = guardTool(
    toolOf("pay", ({ query }, config) => work(query, runs.push(query), config, pay)),
    guard,
  );
  const graph = new StateGraph(MessagesAnnotation)
    .addNode(
      "node",
      async (_, config) => ({ messages: [String(await node((query) => pay.invoke({ query }, config)))] }),
      nodeOptions,
    )
    .addEdge(START, "node")
    .compile({ checkpointer: new MemorySaver() });
  const config = { configurable: { thread_id: "one" } };
  let state = await graph.invoke(ask(), config);
  while (state.__interrupt__) {
    const [{ value }] = state.__interrupt__;
    questions.push(value.arguments?.query ?? value);
    state = await graph.invoke(new Command({ resume: value.tool ? true : `${value}!` }), config);
  }
  return { runs, questions, said: state.messages.at(-1).text };
}

test("a node that repeats a call is asked each time, and gets each result", async () => {
  const node = async (pay) => [await pay("allow"), await pay("ask"), await pay("ask"), await pay("allow")];
  expect(await throughNode(node, { work: (_, count) => `#${count}` })).toEqual({
    runs: ["allow", "ask", "ask", "allow"],
    questions: ["ask", "ask"],
    said: "#1,#2,#3,#4",
  });
});

test("a node's own interrupts keep their answers, and don't run an approved call again", async () => {
  const node = async (pay) => [interrupt("before"), await pay("ask"), interrupt("after")];
  expect(await throughNode(node)).toEqual({
    runs: ["ask"],
    questions: ["before", "ask", "after"],
    said: "before!,ask,after!",
  });
});

test("a node's retry doesn't run an approved call again", async () => {
  let failures = 0;
  const node = async (pay) =>
    (await pay("ask")) && failures++ === 0 ? Promise.reject(new Error("Flaky")) : "done";
  const nodeOptions = { retryPolicy: { initialInterval: 1, jitter: false, logWarning: false } };
  expect((await throughNode(node, { nodeOptions })).runs).toEqual(["ask"]);
});

test("a call inside another guarded tool can pause", async () => {
  const work = (query, _, config, pay) => (query === "allow" ? pay.invoke({ query: "ask" }, config) : "paid");
  expect(await throughNode((pay) => pay("allow"), { work })).toMatchObject({
    questions: ["ask"],
    said: "paid",
  });
});

test("a claimed call can go on after its own interrupt", async () => {
  const claimed = new Set();
  const options = { claimApproval: ({ id }) => claimed.size < claimed.add(id).size };
  expect((await throughNode((pay) => pay("ask"), { options, work: () => interrupt("Which") })).said).toBe(
    "Which!",
  );
});

test("a sibling's Command outlasts the pause", async () => {
  const update = { messages: [{ role: "tool", content: "Updated", tool_call_id: "call_1_0" }] };
  const { resume } = await paused(loop, ["allow", "ask"], {
    work: (query) => (query === "allow" ? new Command({ update }) : "paid"),
  });
  expect((await resume(true)).messages.slice(2).map(({ text }) => text)).toEqual([
    "Updated",
    "paid",
    "Done.",
  ]);
});
