import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { SECRET, scanner } from "@fourgates/conformance/stage";
import { createGuard, withGuardrailContext } from "@fourgates/core";
import { guardModel, guardrailMiddleware } from "@fourgates/langchain";
import { RunnableLambda } from "@langchain/core/runnables";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { createAgent } from "langchain";
import { expect, test } from "vitest";
import { ask, loopGraph, scripted, stopOf } from "./support.ts";

setFlagsFromString("--expose-gc");
const gc = runInNewContext("gc");

async function collect() {
  for (let round = 0; round < 3; round++) {
    await setImmediate();
    gc();
  }
}

test.each([
  ["an answered", "Fine."],
  ["a stopped", SECRET],
])("G14 %s run is freed, though the caller's signal lives on", async (_, text) => {
  const { model } = await scripted(() => ({ text }));
  const agent = createAgent({ model, middleware: guardrailMiddleware(createGuard([scanner("output")])) });
  const shutdown = new AbortController();
  async function run() {
    const session = {};
    await withGuardrailContext({ session }, () => agent.invoke(ask(), { signal: shutdown.signal })).catch(
      () => {},
    );
    return new WeakRef(session);
  }
  const sessions = [];
  for (let count = 0; count < 10; count++) sessions.push(await run());
  await collect();
  // A connection and its timers hold the context of the runs that opened them.
  expect(sessions.filter((session) => session.deref()).length).toBeLessThan(5);
  shutdown.abort();
});

test.each([0, 1, 2])(
  "G10 a stop outlasts a collection, with the first %i steps not nested",
  async (direct) => {
    const { model, requests } = await scripted([{ text: "Fine." }, { text: SECRET }, { text: "Fine." }]);
    const guarded = guardModel(model, createGuard([scanner("output")]));
    const nested = RunnableLambda.from((messages) => guarded.invoke(messages));
    const call = (step, { messages }) => (step < direct ? guarded : nested).invoke(messages);
    const swallowing = (step) => async (state) => {
      await collect();
      await call(step, state).catch(() => {});
      return {};
    };
    const graph = new StateGraph(MessagesAnnotation)
      .addSequence([
        ["first", swallowing(0)],
        ["second", swallowing(1)],
        ["idle", () => collect().then(() => ({}))],
        ["last", async (state) => ({ messages: [await call(2, state)] })],
      ])
      .addEdge(START, "first")
      .compile();
    await stopOf(graph.invoke(ask(), { signal: new AbortController().signal }));
    expect(requests).toHaveLength(2);
  },
);

test("G10 a stop outlasts the subgraph that it came in, though that had a writer of its own", async () => {
  const { model, requests } = await scripted([{ text: SECRET }, { text: "Fine." }]);
  const guarded = guardModel(model, createGuard([scanner("output")]));
  const subgraph = RunnableLambda.from((state) => loopGraph(guarded, []).invoke(state));
  const graph = new StateGraph(MessagesAnnotation)
    .addSequence([
      ["first", (state) => subgraph.invoke(state).catch(() => ({}))],
      ["idle", () => collect().then(() => ({}))],
      ["last", async ({ messages }) => ({ messages: [await guarded.invoke(messages)] })],
    ])
    .addEdge(START, "first")
    .compile();
  await stopOf(graph.invoke(ask()));
  expect(requests).toHaveLength(1);
});
