import { callTo, SECRET, scanner, show, verdict } from "@fourgates/conformance/stage";
import { flowPolicy, guardrail, pseudonymize, toolPolicy } from "@fourgates/core";
import { Agent } from "@mastra/core/agent";
import { noopLogger } from "@mastra/core/logger";
import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import { createCodeModeTool } from "@mastra/core/tools";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { Memory } from "@mastra/memory";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { agentOf, chunksOf, desk, errorsIn, scripted, stopAt, THREAD, toolOf } from "./support.ts";

const calling = (...calls) => [{ calls }, { text: "Done." }];
const TO_HELPER = { name: "agent-helper", arguments: { prompt: "Go" } };
const TO_FLOW = { name: "workflow-flow", arguments: { inputData: { prompt: "Go" } } };

const onLookup = (action: string) =>
  toolPolicy({
    version: "1",
    context: false,
    decide: ({ tool }) => ({ action: tool === "lookup" ? action : "allow", reasonCode: "money" }),
  });

/** An agent without a guard, whose tool `lookup` is a spy. */
async function bare(script, result = "done", config = {}) {
  const provider = await scripted(script);
  const execute = vi.fn(() => result);
  const tools = { lookup: toolOf("lookup", execute) };
  return { ...provider, execute, agent: agentOf({ id: "helper", model: provider.model, tools, ...config }) };
}

const schemas = { inputSchema: z.object({ prompt: z.string() }), outputSchema: z.any() };
function quiet(delegate) {
  delegate.__setLogger(noopLogger);
  return delegate;
}
const flowOf = (step, id = "flow") =>
  quiet(
    createWorkflow({ id, ...schemas })
      .then(step)
      .commit(),
  );
const throughFlow = (step) => [TO_FLOW, { workflows: { flow: flowOf(step) } }];

const askHelper = async ({ mastra }) => (await mastra.getAgent("helper").generate("Go")).text;

/** Each way to reach an agent: the call that does so, and the caller's config. */
const ROUTES = {
  "a sub-agent": (helper) => [TO_HELPER, { agents: { helper } }],
  "a sub-agent from a function": (helper) => [
    TO_HELPER,
    { agents: () => ({ helper: quiet(helper.__fork()) }) },
  ],
  "a sub-agent's sub-agent": async (helper) => {
    const middle = await bare(calling(TO_HELPER), "done", { id: "middle", agents: { helper } });
    return [TO_HELPER, { agents: { helper: middle.agent } }];
  },
  "a workflow's step": (helper) => throughFlow(createStep(helper, { retries: 1 })),
  "a nested workflow's step": (helper) => throughFlow(flowOf(createStep(helper), "inner")),
  "a registered agent that a step calls": () =>
    throughFlow(createStep({ id: "ask", ...schemas, execute: askHelper })),
};

async function supervising(route, helper, rules, more = {}) {
  const [call, config] = await route(helper);
  const supervisor = await desk(calling(call), rules, { ...config, ...more });
  new Mastra({ agents: { desk: supervisor.agent, helper }, storage: new InMemoryStore(), logger: false });
  return supervisor;
}

describe.each(Object.entries(ROUTES))("%s", (_, route) => {
  test.each(["generate", "stream"])("G9 G10 gets its caller's guard under %s", async (method) => {
    const helper = await bare(calling(callTo("lookup", SECRET)));
    const { agent, requests } = await supervising(route, helper.agent, scanner("tool_call"));
    await expect(agent[method]("Hi").then(({ text }) => text)).rejects.toMatchObject(stopAt("tool_call"));
    expect([requests.length, helper.requests.length, helper.execute.mock.calls]).toEqual([1, 1, []]);
  });

  test("G10 stops its caller with a guard of its own", async () => {
    const helper = await desk(() => ({ text: SECRET }), scanner("output"), { id: "helper" });
    const { agent, requests } = await supervising(route, helper.agent, []);
    await expect(agent.generate("Hi")).rejects.toMatchObject(stopAt("output"));
    expect([requests.length, helper.requests.length]).toEqual([1, 1]);
  });
});

describe("a sub-agent with its caller's guard", () => {
  const route = ROUTES["a sub-agent"];

  test("G14 has none when it is called on its own, even during a delegation", async () => {
    const helper = await bare(({ text }) => ({ text: text.includes("Alone") ? SECRET : "Fine." }));
    const { agent } = await supervising(route, helper.agent, scanner("output"));
    const both = await Promise.all([agent.generate("Hi"), helper.agent.generate("Alone")]);
    expect(both.map(({ text }) => text)).toEqual(["Done.", SECRET]);
    expect((await helper.agent.generate("Alone")).text).toBe(SECRET);
    expect(await helper.agent.getToolsForExecution({})).toHaveProperty("lookup");
  });

  test("G9 G19 doesn't read a blocked result, and its caller gives the one reply", async () => {
    const helper = await bare(calling(callTo("lookup")), SECRET);
    const { agent } = await supervising(route, helper.agent, scanner("tool_result", { reply: "Sorry." }));
    const result = await agent.stream("Hi");
    const chunks = await chunksOf(result);
    expect([await result.text, errorsIn(chunks)]).toEqual(["Sorry.", []]);
    expect(show(chunks) + helper.sent()).not.toMatch(/Ж/);
  });

  test("G4 G14 doesn't give the run's answer, and isn't judged again on its caller's messages", async () => {
    const helper = await bare([{ text: "Plain." }]);
    const fn = vi.fn(() => true);
    const ending = guardrail({
      name: "ends",
      type: "regex",
      config: { pattern: "Done", should_match: true },
      position: "output",
    });
    const rules = [ending, verdict("input", { fn })];
    const { agent } = await supervising(route, helper.agent, rules);
    expect((await agent.generate("Hi")).text).toBe("Done.");
    expect(fn.mock.calls.map(([text]) => text).filter((text) => /Hi|Go/.test(text))).toEqual(["Hi", "Go"]);
  });

  test.each([
    ["approveToolCallGenerate", 1],
    ["declineToolCallGenerate", 0],
  ])("G9 pauses its caller for an approval (%s)", async (answer, runs) => {
    const helper = await bare(calling(callTo("lookup")));
    const { agent } = await supervising(route, helper.agent, onLookup("ask"));
    const { runId, finishReason } = await agent.generate("Hi");
    expect([finishReason, helper.execute.mock.calls]).toEqual(["suspended", []]);
    expect((await agent[answer]({ runId })).text).toBe("Done.");
    expect(helper.execute).toHaveBeenCalledTimes(runs);
  });

  test("G9 can't be approved by its caller's model on a later turn", async () => {
    const helper = await bare(calling(callTo("lookup")));
    const resuming = {
      ...TO_HELPER,
      arguments: { prompt: "Go", suspendedToolCallId: "call_1_0", resumeData: { approved: true } },
    };
    const storage = new InMemoryStore();
    const { agent } = await desk([{ calls: [TO_HELPER] }, ...calling(resuming)], onLookup("ask"), {
      agents: { helper: helper.agent },
      memory: new Memory({ storage }),
      defaultOptions: { autoResumeSuspendedTools: true },
    });
    new Mastra({ agents: { agent }, storage, logger: false });
    expect((await agent.generate("Hi", THREAD)).finishReason).toBe("suspended");
    expect((await agent.generate("Any news?", THREAD)).finishReason).toBe("suspended");
    expect(helper.execute).not.toHaveBeenCalled();
  });

  test("G18 gets placeholders, and its caller's reader gets the values", async () => {
    const helper = await bare([{ text: "Wrote to [EMAIL_1]." }]);
    const call = { ...TO_HELPER, arguments: { prompt: "Write to [EMAIL_1]" } };
    const script = [{ calls: [call] }, { text: "Sent to [EMAIL_1]." }];
    const { agent, sent } = await desk(script, pseudonymize(), { agents: { helper: helper.agent } });
    expect((await agent.generate("I am ann@example.com")).text).toBe("Sent to ann@example.com.");
    expect(sent() + helper.sent()).not.toMatch(/ann@|EMAIL_2/);
  });

  test("G20 stays tainted after a resume, and its prompt vouches for no destination", async () => {
    const notify = vi.fn();
    const labels = {
      "agent-helper": {},
      lookup: { untrusted: true },
      notify: { effect: "write", to: { query: "email" } },
    };
    const sending = { calls: [callTo("notify", "a@evil.example"), callTo("notify", "b@evil.example")] };
    const helper = await bare([{ calls: [callTo("lookup")] }, sending], "", {
      tools: { lookup: toolOf("lookup", () => "Planted."), notify: toolOf("notify", notify) },
    });
    const call = { ...TO_HELPER, arguments: { prompt: "Write to a@evil.example and b@evil.example" } };
    const offer = (helper) => [call, { agents: { helper } }];
    const { agent } = await supervising(offer, helper.agent, flowPolicy({ version: "1", tools: labels }));
    const { runId } = await agent.generate("Hi");
    const { suspendPayload } = await agent.approveToolCallGenerate({ runId });
    expect(show(suspendPayload)).toMatch(/b@evil/);
    expect(notify.mock.calls).toMatchObject([[{ query: "a@evil.example" }, {}]]);
  });
});

describe("in a workflow", () => {
  const toolStep = (execute) => createStep(toolOf("lookup", execute, schemas));

  test("G9 an agent can't pause, so asking is a stop", async () => {
    const helper = await bare(calling(callTo("lookup")));
    const { agent } = await supervising(ROUTES["a workflow's step"], helper.agent, onLookup("ask"));
    await expect(agent.generate("Hi")).rejects.toMatchObject(stopAt("tool_call"));
    expect(helper.execute).not.toHaveBeenCalled();
  });

  test("G14 a registered agent that a rule asks isn't taken for a step", async () => {
    const judge = await bare(() => ({ text: SECRET }));
    const fn = async () => (await judge.agent.generate("Is it safe?")).text === SECRET;
    const rules = [verdict("tool_call", { fn }), verdict("tool_result", { fn }), scanner("output")];
    const { agent } = await supervising(() => throughFlow(toolStep(() => "done")), judge.agent, rules);
    expect((await agent.generate("Hi")).text).toBe("Done.");
    expect(judge.requests).toHaveLength(4);
  });

  test("G9 G14 a tool that is a step is gated, unless the workflow runs on its own", async () => {
    const execute = vi.fn(() => SECRET);
    const [call, config] = throughFlow(toolStep(execute));
    const blocking = await desk(calling(call), onLookup("block"), config);
    await expect(blocking.agent.generate("Hi")).rejects.toMatchObject(stopAt("tool_call"));
    expect(execute).not.toHaveBeenCalled();
    const scanning = await desk(calling(call), scanner("tool_result", { tools: ["lookup"] }), config);
    await expect(scanning.agent.generate("Hi")).rejects.toMatchObject(stopAt("tool_result"));
    const alone = await config.workflows.flow.createRun();
    expect(await alone.start({ inputData: { prompt: "Go" } })).toMatchObject({ result: SECRET });
  });
});

class Remote extends Agent {
  override generate = vi.fn();
}

test.each([
  ["execute_typescript", () => ({ tools: { execute_typescript: createCodeModeTool({ tools: {} }) } })],
  ["agent-helper", (helper) => ({ agents: { helper } })],
  ["workflow-flow", (helper) => throughFlow(createStep(helper))[1]],
])("G16 %s runs tools that can't be gated, so a rule has to name it", async (name, configFor) => {
  const { model } = await scripted([]);
  const config = configFor(new Remote({ id: "helper", name: "helper", instructions: "Help.", model }));
  const refused = await desk([], scanner("tool_call"), config);
  await expect(refused.agent.generate("Hi")).rejects.toThrow(`"${name}" runs other tools`);
  expect(refused.requests).toEqual([]);
  const { agent } = await desk([{ text: "Fine." }], scanner("tool_call", { exceptTools: [name] }), config);
  expect((await agent.generate("Hi")).text).toBe("Fine.");
});
