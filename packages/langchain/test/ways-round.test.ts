// Set-ups in which text could get round a gate, or a stop could be lost.
import { callTo, SECRET, scanner, verdict } from "@fourgates/conformance/stage";
import { createGuard } from "@fourgates/core";
import { guardModel, guardrailMiddleware, guardTool } from "@fourgates/langchain";
import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { Command, interrupt, MemorySaver } from "@langchain/langgraph";
import { createAgent, humanInTheLoopMiddleware, toolStrategy } from "langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { ask, chatAt, loopGraph, scripted, stopOf, toolOf } from "./support.ts";

const thread = { configurable: { thread_id: "one" } };
const schema = z.object({ query: z.string() });
const agentWith = (model, tools, rules, others = [], more = {}) =>
  createAgent({
    model,
    tools,
    middleware: guardrailMiddleware(createGuard(rules), others),
    checkpointer: new MemorySaver(),
    ...more,
  });

test.each([
  { type: "document", title: "Notes", content: SECRET },
  { type: "image", url: "http://127.0.0.1/a.png", caption: SECRET },
  { type: "customer", id: SECRET },
  { type: "text", text: "Fine", id: SECRET },
])("G9 a tool's row %j is read whole", async (row) => {
  const { model, requests } = await scripted([{ calls: [callTo("lookup")] }]);
  await stopOf(
    agentWith(model, [toolOf("lookup", () => [row])], verdict("tool_result")).invoke(ask(), thread),
  );
  expect(requests).toHaveLength(1);
});

test("G9 the error of a runnable's asTool is judged", async () => {
  const { model, requests } = await scripted([{ calls: [callTo("lookup")] }]);
  const lookup = RunnableLambda.from(() => Promise.reject(new Error(SECRET))).asTool({
    name: "lookup",
    schema,
  });
  await stopOf(agentWith(model, [lookup], scanner("tool_result")).invoke(ask(), thread));
  expect(requests).toHaveLength(1);
});

test.each([
  (model, other) => model.withConfig({ runName: "named" }).withFallbacks([other]),
  (model) => model.withConfig({ runName: "named" }).withRetry(),
  (model, other) => model.withStructuredOutput(schema).withFallbacks([other.withStructuredOutput(schema)]),
  (model, other) => model.withStructuredOutput(schema).withConfig({}).withRetry().withFallbacks([other]),
  (model) => model.withStructuredOutput(schema).withRetry(),
])("G10 nothing added to a guarded model gets past its stop (%#)", async (extend) => {
  const { model, baseURL, requests } = await scripted([{ text: `{"query": "${SECRET}"}` }]);
  await stopOf(extend(guardModel(model, createGuard(scanner("output"))), chatAt(baseURL)).invoke("Hi"));
  expect(requests).toHaveLength(1);
});

test("G14 a fallback after withStructuredOutput still answers an outage", async () => {
  const { model, baseURL } = await scripted([{ status: 500 }, { text: '{"query": "fine"}' }]);
  const guarded = guardModel(model, createGuard(scanner("output"))).withStructuredOutput(schema);
  const fallback = chatAt(baseURL).withStructuredOutput(schema);
  expect(await guarded.withFallbacks([fallback]).invoke("Hi")).toEqual({ query: "fine" });
});

test("G13 arguments that a reviewer edited into a blocked call are not sent again", async () => {
  const { model, requests } = await scripted([{ calls: [callTo("lookup")] }, { text: "Hello." }]);
  const review = humanInTheLoopMiddleware({ interruptOn: { lookup: true } });
  const agent = agentWith(model, [toolOf("lookup", () => "done")], verdict("tool_call"), [review]);
  await agent.invoke(ask(), thread);
  const decisions = [{ type: "edit", editedAction: { name: "lookup", args: { query: SECRET } } }];
  await stopOf(agent.invoke(new Command({ resume: { decisions } }), thread));
  await agent.invoke(ask(), thread);
  expect(requests[1].text).not.toContain("ZQ-");
});

test.each([
  { wrapModelCall: () => new Command({ update: { messages: [new AIMessage(SECRET)] } }) },
  { wrapModelCall: () => ({ structuredResponse: { query: SECRET }, messages: [new AIMessage("Done.")] }) },
  {
    wrapToolCall: ({ toolCall }) =>
      new ToolMessage({ content: SECRET, tool_call_id: toolCall.id, name: "lookup" }),
  },
])("G12 an answer that other middleware makes up is judged (%#)", async (hooks) => {
  const { model } = await scripted([{ calls: [callTo("lookup")] }]);
  const lookup = toolOf("lookup", () => "done", { returnDirect: true });
  await stopOf(
    agentWith(model, [lookup], scanner("output"), [{ name: "cache", ...hooks }]).invoke(ask(), thread),
  );
});

test("G4 a model's own structured response is judged once, through other middleware too", async () => {
  const { model } = await scripted(({ body }) => ({ calls: [callTo(body.tools[0].function.name)] }));
  const texts = [];
  const rule = verdict("output", { fn: (text) => texts.push(text) > 0 });
  const passing = { name: "passing", wrapModelCall: (request, next) => next(request) };
  await agentWith(model, [], rule, [passing], { responseFormat: toolStrategy(schema) }).invoke(ask(), thread);
  expect(texts).toEqual(['{"query":"order 7"}']);
});

test.each([
  ["a pause", () => interrupt("Sure?")],
  ["a handoff", () => new Command({ graph: Command.PARENT, goto: "elsewhere" })],
])("G11 a stop beside %s is raised", async (_, leave) => {
  const { model } = await scripted([{ calls: [callTo("leave"), callTo("lookup")] }]);
  const tools = [toolOf("leave", leave), toolOf("lookup", () => SECRET)];
  await stopOf(agentWith(model, tools, verdict("tool_result")).invoke(ask(), thread));
});

test.each([
  (url) => chatAt(url).withFallbacks([chatAt(url).bindTools([{ type: "web_search" }])]),
  (url) => chatAt(url, { modelKwargs: { tools: [{ type: "web_search" }] } }),
])("G16 a provider's tool is found wherever it is bound (%#)", async (make) => {
  const { baseURL, requests } = await scripted([]);
  await stopOf(guardModel(make(baseURL), createGuard(scanner("tool_call"))).invoke("Hi"));
  expect(requests).toEqual([]);
});

test("G10 different guards in one graph share a stop", async () => {
  const { model, requests } = await scripted([{ calls: [callTo("lookup")] }, { text: "Done." }]);
  const lookup = guardTool(
    toolOf("lookup", () => SECRET),
    createGuard(scanner("tool_result")),
  );
  await stopOf(loopGraph(guardModel(model, createGuard(scanner("output"))), [lookup]).invoke(ask()));
  expect(requests).toHaveLength(1);
});

test("G11 a stop that a cache stored doesn't come back as an empty answer", async () => {
  const { model } = await scripted([{ text: SECRET }]);
  let stored: unknown;
  const cache = { name: "cache", wrapModelCall: (request, next) => (stored ??= next(request)) };
  const agent = agentWith(model, [], scanner("output"), [cache]);
  await stopOf(agent.invoke(ask(), thread));
  await expect(agent.invoke(ask(), thread)).rejects.toThrow("a guardrail stopped");
});

test("G14 tags that are bound to a model still hide its tokens", async () => {
  const { model } = await scripted([{ text: ["A hidden ", "draft."] }]);
  const guarded = guardModel(model.withConfig({ tags: ["nostream"] }), createGuard(scanner("output")));
  const drafting = { invoke: (messages) => guarded.invoke(messages).then(() => new AIMessage("Shown.")) };
  const parts = await Array.fromAsync(
    await loopGraph(drafting, []).stream(ask(), { streamMode: "messages" }),
  );
  expect(parts.map(([{ text }]) => text)).toEqual(["Shown."]);
});

test("G14 the middleware takes two steps of the recursion limit, however long the loop", async () => {
  const rounds = Array.from({ length: 4 }, () => ({ calls: [callTo("lookup")] }));
  const { model } = await scripted([...rounds, { text: "Done." }]);
  const others = [{ name: "idle", beforeModel() {} }];
  const agent = agentWith(model, [toolOf("lookup", () => "done")], scanner("output"), others);
  const { messages } = await agent.invoke(ask(), { ...thread, recursionLimit: 4 * 3 + 2 + 3 });
  expect(messages.at(-1).text).toBe("Done.");
});
