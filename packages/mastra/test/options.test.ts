import { callTo, SECRET, scanner, show, verdict } from "@fourgates/conformance/stage";
import { createGuard, pseudonymize } from "@fourgates/core";
import { withGuardrails } from "@fourgates/mastra";
import { Agent } from "@mastra/core/agent";
import { createDurableAgent } from "@mastra/core/agent/durable";
import { InMemoryServerCache } from "@mastra/core/cache";
import { noopLogger } from "@mastra/core/logger";
import { Mastra } from "@mastra/core/mastra";
import { ResponseCache } from "@mastra/core/processors";
import { InMemoryStore } from "@mastra/core/storage";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { Memory } from "@mastra/memory";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { agentOf, chunksOf, desk, errorsIn, scripted, stopAt, THREAD, toolOf } from "./support.ts";

const LEAK = () => ({ text: `It is ${SECRET}.` });
const guard = createGuard(scanner("output"));
const schema = z.object({ note: z.string() });

describe("G9 a model is guarded if it comes from", () => {
  const fromStep = (model) => ({ id: "swap", processInputStep: () => ({ model }) });
  test.each([
    ["a function", (model) => [{ model: () => model }, {}]],
    ["the call", (model) => [{}, { model }]],
    ["the call's prepareStep", (model) => [{}, { prepareStep: () => ({ model }) }]],
    [
      "the default prepareStep",
      (model) => [{ defaultOptions: () => ({ prepareStep: () => ({ model }) }) }, {}],
    ],
    ["the agent's processor", (model) => [{ inputProcessors: [fromStep(model)] }, {}]],
    ["the call's processor", (model) => [{}, { inputProcessors: [fromStep(model)], outputProcessors: [] }]],
    ["the model router", (_, url) => [{ model: { id: "local/scripted", url, apiKey: "unused" } }, {}]],
  ])("%s", async (_, place) => {
    const [unused, { model, baseURL, requests }] = [await scripted([]), await scripted(LEAK)];
    const [config, options] = place(model, baseURL);
    const agent = agentOf({ model: unused.model, ...config }, guard);
    await expect(agent.generate("Hi", options)).rejects.toMatchObject(stopAt("output"));
    const chunks = await chunksOf(agent.stream("Hi", options));
    expect(errorsIn(chunks)).toMatchObject([stopAt("output")]);
    expect(show(chunks)).not.toMatch(/Ж/);
    expect([unused.requests.length, requests.length]).toEqual([0, 2]);
  });

  test("a string", async () => {
    const { baseURL, requests } = await scripted(
      ({ text }) => (text.includes("Leak") ? LEAK() : { text: "Fine." }),
      "responses",
    );
    vi.stubEnv("OPENAI_API_KEY", "unused").stubEnv("OPENAI_BASE_URL", baseURL);
    const send = fetch;
    // Should Mastra stop reading that variable, no request may leave this machine.
    vi.stubGlobal("fetch", (url, init) =>
      String(url).startsWith(baseURL) ? send(url, init) : Promise.reject(new Error(`Not loopback: ${url}`)),
    );
    onTestFinished(() => void vi.unstubAllEnvs().unstubAllGlobals());
    const agent = agentOf({ model: "openai/gpt-4o-mini" }, guard);
    expect((await agent.generate("Hi")).text).toBe("Fine.");
    await expect(agent.generate("Leak")).rejects.toMatchObject(stopAt("output"));
    expect(requests).toHaveLength(2);
  });
});

test("G14 the model router sends what it would without the guard", async () => {
  const { baseURL: url, requests } = await scripted(() => ({ text: "Fine." }));
  const config = {
    model: { id: "local/scripted", url, apiKey: "unused" },
    tools: { lookup: toolOf("lookup", () => "done", { strict: true }) },
  };
  for (const each of [guard, undefined])
    expect((await agentOf(config, each).generate("Hi")).usage.totalTokens).toBeGreaterThan(0);
  expect(requests[0].body).toEqual(requests[1].body);
});

describe("structured output with a model of its own", () => {
  test("G12 is judged as output", async () => {
    const second = await scripted([{ text: `{"note":"${SECRET}"}` }]);
    const { agent } = await desk([{ text: "Fine." }], verdict("output"));
    const result = await agent.stream("Hi", {
      structuredOutput: { schema, model: second.model, logger: { error() {} } },
    });
    expect(show(await chunksOf(result))).not.toMatch(/Ж/);
    await expect(result.object).rejects.toMatchObject(stopAt("output"));
  });

  test("G14 G18 gets placeholders, and its prompt isn't judged as input", async () => {
    const second = await scripted([{ text: '{"note":"[EMAIL_1]"}' }]);
    const { agent } = await desk([{ text: `[EMAIL_1] has ${SECRET}.` }], [pseudonymize(), scanner("input")]);
    const { object } = await agent.generate("I am ann@example.com", {
      structuredOutput: { schema, model: second.model },
    });
    expect(object).toEqual({ note: "ann@example.com" });
    expect(second.sent()).not.toMatch(/ann@/);
  });

  test("G4 G11 under useAgent it is still one run, whose stop no fallback value replaces", async () => {
    const fn = vi.fn(() => true);
    async function structure(note: string) {
      const { model } = await scripted([{ text: JSON.stringify({ note }) }]);
      const memory = new Memory({ storage: new InMemoryStore() });
      const { agent } = await desk([{ text: "Fine." }], [verdict("input", { fn }), scanner("output")], {
        memory,
      });
      const fallback = { errorStrategy: "fallback", fallbackValue: { note: "none" }, logger: noopLogger };
      return agent.generate("Hi", {
        ...THREAD,
        structuredOutput: { schema, model, useAgent: true, ...fallback },
      });
    }
    expect((await structure("fine")).object).toEqual({ note: "fine" });
    expect(fn.mock.calls.map(([text]) => text)).toEqual(["Hi"]);
    await expect(structure(SECRET)).rejects.toMatchObject(stopAt("output"));
  });
});

test("G9 a call's hooks and processors take nothing away, and what a hook returns is judged", async () => {
  const { agent, requests } = await desk([{ calls: [callTo("lookup")] }], scanner("tool_result"));
  const hooks = { beforeToolCall: () => ({ proceed: false, output: SECRET }) };
  const options = { hooks, inputProcessors: [], outputProcessors: [], errorProcessors: [], untilIdle: true };
  const chunks = await chunksOf(agent.stream("Hi", options));
  expect(errorsIn(chunks)).toMatchObject([stopAt("tool_result")]);
  expect(show(chunks)).not.toMatch(/Ж/);
  expect(requests).toHaveLength(1);
});

test.each(["config", "call"])(
  "G9 arguments that a hook of the %s changes are judged again",
  async (owner) => {
    async function changingTo(query: string) {
      const hooks = { beforeToolCall: ({ input }) => void Object.assign(input, { query }) };
      const [config, options] = owner === "config" ? [{ hooks }, {}] : [{}, { hooks }];
      const script = [{ calls: [callTo("lookup")] }, { text: "Done." }];
      const { agent, execute } = await desk(script, scanner("tool_call"), config);
      return { ending: await agent.generate("Hi", options).catch((error) => error), ran: execute.mock.calls };
    }
    expect(await changingTo(SECRET)).toMatchObject({ ending: stopAt("tool_call"), ran: [] });
    expect(await changingTo("mine")).toMatchObject({
      ending: { text: "Done." },
      ran: [[{ query: "mine" }, {}]],
    });
  },
);

test("G9 text that a processor or `context` adds to the prompt is judged", async () => {
  const { agent, requests } = await desk([], scanner("input"));
  const adding = { id: "add", processInput: ({ messageList }) => messageList.add(SECRET, "input") };
  for (const options of [{ inputProcessors: [adding] }, { context: [{ role: "user", content: SECRET }] }])
    await expect(agent.generate("Hi", options)).rejects.toMatchObject(stopAt("input"));
  expect(requests).toEqual([]);
});

test("G9 a second agent of one config, a fork and a workflow's step are guarded", async () => {
  const { model } = await scripted(LEAK);
  const config = withGuardrails({ id: "desk", name: "desk", instructions: "Help.", model }, guard);
  const [first, second] = [new Agent(config), new Agent(config)];
  const step = createStep(first);
  const flow = createWorkflow({ id: "flow", inputSchema: step.inputSchema, outputSchema: step.outputSchema })
    .then(step)
    .commit();
  const mastra = new Mastra({ agents: { second }, workflows: { flow }, logger: false });
  first.__registerPrimitives({ logger: mastra.getLogger() });
  for (const agent of [second, second.__fork()])
    await expect(agent.generate("Hi")).rejects.toMatchObject(stopAt("output"));
  const result = await (await flow.createRun()).start({ inputData: { prompt: "Hi" } });
  expect(result).toMatchObject({
    status: "failed",
    error: { message: expect.stringMatching(/Blocked by guardrail/) },
  });
});

describe("what can't be guarded is refused before any request:", () => {
  test.each([
    ["network", (agent) => agent.network("Hi"), /network.*Use generate or stream/],
    ["a network's approval", (agent) => agent.approveNetworkToolCall({ runId: "1" }), /resumeNetwork/],
    ["generateLegacy", (agent) => agent.generateLegacy("Hi"), /generateLegacy.*Use generate or stream/],
    ["streamLegacy", (agent) => agent.streamLegacy("Hi"), /streamLegacy.*Use generate or stream/],
    ["a durable agent", (agent) => createDurableAgent({ agent }).stream("Hi"), /durable agent.*own generate/],
    ["tools for another loop", (agent) => agent.getToolsForExecution({}), /tools outside a run/],
    [
      "a response cache",
      (agent) =>
        agent.generate("Hi", { inputProcessors: [new ResponseCache({ cache: new InMemoryServerCache() })] }),
      /ResponseCache.*Remove/,
    ],
  ])("%s", async (_, call, message) => {
    const { agent, requests } = await desk([], scanner("output"));
    await expect(call(agent)).rejects.toThrow(message);
    expect(requests).toEqual([]);
  });

  test("a config whose signals were replaced", async () => {
    const { config, requests } = await desk([], []);
    const agent = new Agent({
      ...withGuardrails({ id: "desk", name: "desk", ...config }, guard),
      signals: [],
    });
    await expect(agent.generate("Hi")).rejects.toThrow(/lost its guard/);
    expect(requests).toEqual([]);
  });

  test("an agent in place of a config, and a second guard", async () => {
    const { agent, config } = await desk([], []);
    expect(() => withGuardrails(agent, guard)).toThrow(/takes an agent's config/);
    expect(() => withGuardrails(withGuardrails(config, guard), guard)).toThrow(/one guard/);
  });

  test("a version of Mastra that lacks what the adapter needs", async () => {
    const { config } = await desk([], []);
    class Changed extends Agent {}
    Object.assign(Changed.prototype, { convertTools: undefined });
    expect(() => new Changed(withGuardrails(config, guard))).toThrow(/@mastra\/core \d+\.\d+.*convertTools/);
  });
});
