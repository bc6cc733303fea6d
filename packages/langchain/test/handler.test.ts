import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { callTo, SECRET, scanner, verdict } from "@fourgates/conformance/stage";
import { collectFirings, createGuard, GuardrailBlockedError, guardrail } from "@fourgates/core";
import { GuardrailCallbackHandler } from "@fourgates/langchain";
import { InMemoryCache } from "@langchain/core/caches";
import { AIMessage } from "@langchain/core/messages";
import { StringOutputParser } from "@langchain/core/output_parsers";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { RunnableLambda } from "@langchain/core/runnables";
import { FakeLLM, FakeRetriever } from "@langchain/core/utils/testing";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import {
  createAgent,
  modelFallbackMiddleware,
  modelRetryMiddleware,
  toolRetryMiddleware,
  toolStrategy,
} from "langchain";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { RunTree } from "../src/run-tree.ts";
import { ask, scripted, stopOf, toolOf } from "./support.ts";

const guard = createGuard(["input", "tool_call", "tool_result", "output"].map((gate) => scanner(gate)));
const config = { callbacks: [new GuardrailCallbackHandler(guard)] };
const always = (reply, fields?) => scripted(() => reply, fields);

test("G9 it is awaited whatever LangChain's settings, on a model, a chain and a text model", async () => {
  vi.stubEnv("LANGCHAIN_CALLBACKS_BACKGROUND", "true");
  const callbacks = [new GuardrailCallbackHandler(guard).copy()];
  vi.unstubAllEnvs();
  const { model, requests } = await scripted([], { callbacks });
  await stopOf(model.invoke(SECRET));
  const chain = ChatPromptTemplate.fromTemplate("Say {what}").pipe((await scripted([])).model);
  await stopOf(chain.invoke({ what: SECRET }, config));
  expect((await stopOf(new FakeLLM({ response: SECRET }).invoke("Hi", config))).position).toBe("output");
  expect(requests).toEqual([]);
});

test("G10 its stop survives withRetry, withFallbacks and a catch", async () => {
  const [first, other] = [await always({ text: SECRET }), await always({ text: "Fine" })];
  await stopOf(first.model.withFallbacks([other.model]).invoke("Hi", config));
  await stopOf(first.model.withRetry({ stopAfterAttempt: 2 }).invoke("Hi", config));
  const catching = RunnableLambda.from((text, inner) =>
    first.model.invoke(text, inner).catch(() => "All is well"),
  );
  await stopOf(catching.invoke("Hi", config));
  expect([first.requests.length, other.requests.length]).toEqual([3, 0]);
});

test("G10 its stop survives retry and fallback middleware, and the tool runs once", async () => {
  const [first, other] = [await always({ calls: [callTo("lookup")] }), await always({ text: "Fine" })];
  const lookup = vi.fn(() => SECRET);
  const quickly = { initialDelayMs: 1 };
  const middleware = [
    modelRetryMiddleware(quickly),
    modelFallbackMiddleware(other.model),
    toolRetryMiddleware(quickly),
  ];
  await stopOf(
    createAgent({ model: first.model, tools: [toolOf("lookup", lookup)], middleware }).invoke(ask(), config),
  );
  expect([lookup.mock.calls.length, first.requests.length, other.requests.length]).toEqual([1, 1, 0]);
});

test("G10 its stop survives a node's retry policy and a sub-agent in a tool, and no later node runs", async () => {
  const [outer, sub] = [await always({ calls: [callTo("delegate")] }), await always({ text: SECRET })];
  const delegate = toolOf("delegate", () =>
    createAgent({ model: sub.model })
      .invoke(ask())
      .then(
        () => "",
        () => "Failed",
      ),
  );
  await stopOf(createAgent({ model: outer.model, tools: [delegate] }).invoke(ask(), config));
  expect(outer.requests).toHaveLength(1);

  const later = vi.fn(() => ({}));
  const graphWith = (node) =>
    new StateGraph(MessagesAnnotation)
      .addNode("ask", node, {
        retryPolicy: { initialInterval: 1, maxInterval: 1, jitter: false, logWarning: false },
      })
      .addNode("later", later)
      .addEdge(START, "ask")
      .addEdge("ask", "later")
      .compile();
  await stopOf(graphWith(() => sub.model.invoke("Hi")).invoke(ask(), config));
  await stopOf(graphWith(() => sub.model.invoke("Hi").catch(() => ({}))).invoke(ask(), config));
  expect([sub.requests.length, later.mock.calls]).toEqual([3, []]);
});

test("G11 in a batch that returns exceptions, the stop takes its own slot", async () => {
  const { model } = await always({ text: "Fine" });
  const answers = await model
    .pipe(new StringOutputParser())
    .batch(["Hi", SECRET], config, { returnExceptions: true });
  expect(answers).toEqual(["Fine", expect.any(GuardrailBlockedError)]);
});

test("G9 a cached answer is judged", async () => {
  const { model } = await scripted([{ text: SECRET }], { cache: new InMemoryCache() });
  await model.invoke("Hi");
  await stopOf(model.invoke("Hi", config));
});

test("G9 a retriever's documents pass the tool_result gate", async () => {
  for (const document of [
    { pageContent: SECRET, metadata: {} },
    { pageContent: "Fine", metadata: { by: SECRET } },
  ]) {
    expect((await stopOf(new FakeRetriever({ output: [document] }).invoke("Hi", config))).position).toBe(
      "tool_result",
    );
  }
});

test("groundedness takes a retriever's documents as evidence", async () => {
  const { model } = await scripted([{ text: "On Friday." }]);
  const retriever = new FakeRetriever({ output: [{ pageContent: "It arrives on Friday.", metadata: {} }] });
  const judge = vi.fn(() => '{"score": 1}');
  const rule = guardrail({ name: "grounded", type: "groundedness", config: { evidence: "tool_results" } });
  const callbacks = [new GuardrailCallbackHandler(createGuard(rule, { judge }))];
  await retriever
    .pipe(([{ pageContent }]) => pageContent)
    .pipe(model)
    .invoke("When?", { callbacks });
  expect(judge.mock.calls[0][0].user).toMatch(/^<<CONTEXT>>\nIt arrives on Friday.\n.*\nOn Friday.\n/s);
});

test("G9 structured output that comes as a tool call passes the output gate", async () => {
  const schema = z.object({ query: z.string() });
  const { model } = await scripted(({ body }) => ({ calls: [callTo(body.tools[0].function.name, SECRET)] }));
  const config = { callbacks: [new GuardrailCallbackHandler(createGuard(verdict("output")))] };
  await stopOf(model.withStructuredOutput(schema, { method: "functionCalling" }).invoke("Hi", config));
  for (const format of [schema, schema.meta({ title: "Answer" })]) {
    await stopOf(createAgent({ model, responseFormat: toolStrategy(format) }).invoke(ask(), config));
  }
});

test("G9 an answer that no model wrote is judged at the root's end", async () => {
  const config = { callbacks: [new GuardrailCallbackHandler(createGuard(verdict("output")))] };
  const { model } = await always({ calls: [callTo("lookup")] });
  await stopOf(
    createAgent({ model, tools: [toolOf("lookup", () => SECRET, { returnDirect: true })] }).invoke(
      ask(),
      config,
    ),
  );
  const writes = new StateGraph(MessagesAnnotation).addNode("write", () => ({
    messages: [new AIMessage(SECRET)],
  }));
  await stopOf(writes.addEdge(START, "write").compile().invoke(ask(), config));
});

test("a model that a rule calls is not guarded again, even with the handler on it", async () => {
  const fn = async (text) => (await model.invoke(`Is this fine? ${text}`)).text === "Yes";
  const callbacks = [new GuardrailCallbackHandler(createGuard(guardrail({ name: "judge", fn })))];
  const { model, requests } = await always({ text: "Yes" }, { callbacks });
  expect((await collectFirings(() => model.invoke("Hi"))).firings).toHaveLength(1);
  expect(requests).toHaveLength(2);
});

test("it says once that it can't take back streamed tokens, and only if a rule could block them", async () => {
  const { model } = await always({ text: ["One ", "two"] });
  const read = async (handler) => Array.fromAsync(await model.stream("Hi", { callbacks: [handler] }));
  await read(
    new GuardrailCallbackHandler(createGuard([scanner("input"), scanner("output", { action: "warn" })])),
  );
  expect(console.warn).not.toHaveBeenCalled();
  const handler = new GuardrailCallbackHandler(guard);
  await read(handler);
  await read(handler);
  expect(console.warn.mock.calls).toEqual([[expect.stringContaining("use guardModel")]]);
});

test("G14 runs that end, stop or are abandoned are forgotten", async () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const start = vi.spyOn(RunTree.prototype, "start");
  const callbacks = [new GuardrailCallbackHandler(createGuard(scanner("input")))];
  const { model } = await always({ text: ["One ", "two ", "three"] });
  await createAgent({ model }).invoke(ask(), { callbacks });
  await stopOf(createAgent({ model }).invoke(ask(SECRET), { callbacks }));
  const [runs] = start.mock.contexts;
  start.mockRestore();
  expect(runs.size).toBe(0);

  await (async () => {
    for await (const _ of await model.stream("Hi", { callbacks })) break;
  })();
  expect(runs.size).toBe(1);
  await expect.poll(() => collectGarbage() ?? runs.size, { timeout: 20_000 }).toBe(0);
});

test("a mistyped option is refused", () => {
  expect(() => new GuardrailCallbackHandler(guard, { tracers: [] })).toThrow("only option is tracer");
  expect(() => new GuardrailCallbackHandler([])).toThrow("createGuard");
});
