import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SECRET, scanner, show, verdict } from "@fourgates/conformance/stage";
import { createGuard, toolPolicy } from "@fourgates/core";
import { Mastra } from "@mastra/core/mastra";
import { createSkill } from "@mastra/core/skills";
import { InMemoryStore } from "@mastra/core/storage";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { LocalFilesystem, Workspace } from "@mastra/core/workspace";
import { MCPClient } from "@mastra/mcp";
import { Memory } from "@mastra/memory";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { startMcpServer } from "./mcp-server.ts";
import {
  agentOf,
  chunksOf,
  desk,
  errorsIn,
  querySchema,
  scripted,
  stopAt,
  THREAD,
  toolOf,
} from "./support.ts";

const calling = (name: string, args: object) => [{ calls: [{ name, arguments: args }] }, { text: "Done." }];
const MASK = [scanner("tool_result", { action: "mask" }), { guardOptions: { rewrite: true } }] as const;

/** The run stops at this gate, and neither the consumer nor the model sees the secret. */
async function expectStop({ agent, sent }, gate: string, options = {}) {
  const chunks = await chunksOf(agent.stream("Hi", options));
  expect(errorsIn(chunks)).toMatchObject([stopAt(gate)]);
  expect(show(chunks) + sent()).not.toMatch(/Ж/);
}

async function mcpClient(run) {
  const client = new MCPClient({
    id: crypto.randomUUID(),
    servers: { shop: { url: await startMcpServer(run) } },
  });
  onTestFinished(() => client.disconnect());
  return client;
}

function workflowOf(run) {
  const schemas = { inputSchema: querySchema, outputSchema: z.object({ note: z.string() }) };
  const step = createStep({ id: "step", ...schemas, execute: async () => ({ note: run() }) });
  return createWorkflow({ id: "flow", ...schemas })
    .then(step)
    .commit();
}

/** Each source: the tool's name, its arguments for a text, and the config and call options that offer it. */
const query = (text: string) => ({ query: text });
const SOURCES = {
  "a function": ["find", query, (run) => [{ tools: () => ({ find: toolOf("find", run) }) }]],
  "a tool in the AI SDK's form": [
    "find",
    query,
    (run) => [{ tools: { find: { inputSchema: querySchema, execute: run } } }],
  ],
  "an MCP server": ["shop_find", query, async (run) => [{ tools: await (await mcpClient(run)).listTools() }]],
  "the MCP toolsets of one call": [
    "find",
    query,
    async (run) => [{}, { toolsets: await (await mcpClient(run)).listToolsets() }],
  ],
  prepareStep: [
    "find",
    query,
    (run) => [{}, { prepareStep: () => ({ tools: { find: toolOf("find", run) } }) }],
  ],
  "a processor": [
    "find",
    query,
    (run) => [
      {
        inputProcessors: [
          {
            id: "add",
            processInputStep: ({ tools }) => ({ tools: { ...tools, find: toolOf("find", run) } }),
          },
        ],
      },
    ],
  ],
  "a workflow": [
    "workflow-flow",
    (text) => ({ inputData: query(text) }),
    (run) => [{ workflows: { flow: workflowOf(run) } }],
  ],
  "a sub-agent": [
    "agent-helper",
    (prompt) => ({ prompt }),
    async (run) => {
      const { model } = await scripted(() => ({ text: [...run()] }));
      return [{ agents: { helper: agentOf({ id: "helper", model }, undefined) } }];
    },
  ],
};

describe.each(Object.entries(SOURCES))("a tool from %s", (_, [name, argumentsFor, offer]) => {
  async function start(text: string, rules, more = {}) {
    const run = vi.fn(() => `Code ${SECRET}`);
    const [config, options] = await offer(run);
    return {
      ...(await desk(calling(name, argumentsFor(text)), rules, { ...config, ...more })),
      run,
      options,
    };
  }

  test("G9 G12 is gated before and after", async () => {
    const call = await start(SECRET, scanner("tool_call"));
    await expectStop(call, "tool_call", call.options);
    const result = await start("order 7", verdict("tool_result"));
    await expectStop(result, "tool_result", result.options);
    expect([call.run.mock.calls.length, result.run.mock.calls.length]).toEqual([0, 1]);
  });

  test("G4 G17 has its call judged once, and its result masked for everyone", async () => {
    const onFiring = vi.fn();
    const rules = [MASK[0], verdict("tool_call")];
    const { agent, options, sent } = await start("order 7", rules, {
      guardOptions: { rewrite: true, onFiring },
    });
    const chunks = await chunksOf(agent.stream("Hi", options));
    expect(errorsIn(chunks)).toEqual([]);
    expect(sent()).toMatch(/Code \[/);
    expect(show(chunks) + sent()).not.toMatch(/Ж/);
    expect(onFiring.mock.calls.filter(([{ position }]) => position === "tool_call")).toHaveLength(1);
  });
});

test("G9 a blocked call never reaches a client's tool, and a client's result is judged", async () => {
  const clientTools = { pick: toolOf("pick", undefined) };
  await expectStop(await desk(calling("pick", query(SECRET)), verdict("tool_call")), "tool_call", {
    clientTools,
  });
  const { agent, requests } = await desk([], verdict("tool_result"));
  const part = {
    type: "tool-pick",
    toolCallId: "1",
    state: "output-available",
    input: query("a"),
    output: SECRET,
  };
  const messages = [{ id: "m1", role: "assistant", parts: [part] }];
  await expect(agent.generate(messages, { clientTools })).rejects.toMatchObject({
    ...stopAt("tool_result"),
    messageId: "m1",
  });
  expect(requests).toEqual([]);
});

test("G9 the tools of a memory, a workspace and a skill are gated", async () => {
  const denying = toolPolicy({
    version: "1",
    context: false,
    decide: () => ({ action: "deny", reasonCode: "no" }),
  });
  const memory = new Memory({ storage: new InMemoryStore(), options: { workingMemory: { enabled: true } } });
  const remembering = await desk(calling("updateWorkingMemory", { memory: "Likes tea" }), denying, {
    memory,
  });
  await remembering.agent.generate("Hi", THREAD);
  expect(remembering.sent()).toMatch(/denied this call/);
  expect(await memory.getWorkingMemory({ threadId: "thread", resourceId: "customer" })).toBeNull();

  const basePath = await mkdtemp(join(tmpdir(), "workspace-"));
  onTestFinished(() => rm(basePath, { recursive: true }));
  const workspace = new Workspace({ filesystem: new LocalFilesystem({ basePath }) });
  const writing = await desk(
    calling("mastra_workspace_write_file", { path: "a.txt", content: "a" }),
    denying,
    { workspace },
  );
  await writing.agent.generate("Hi");
  expect(writing.sent()).toMatch(/denied this call/);
  expect(await readdir(basePath)).toEqual([]);

  const skills = [createSkill({ name: "codes", description: "Knows codes.", instructions: SECRET })];
  await expectStop(
    await desk(calling("skill", { name: "codes" }), scanner("tool_result"), { skills }),
    "tool_result",
  );
});

test.each(["generate", "stream"])(
  "G10 under %s, a guarded sub-agent's stop stops its caller",
  async (method) => {
    const inner = await desk([{ text: SECRET }], scanner("output"), { id: "helper" });
    const { agent, requests } = await desk(calling("agent-helper", { prompt: "Go" }), [], {
      agents: { helper: inner.agent },
    });
    await expect(agent[method]("Hi").then(({ text }) => text)).rejects.toMatchObject(stopAt("output"));
    expect(requests).toHaveLength(1);
  },
);

describe("G12 G17 what a tool shows beside its result is judged:", () => {
  const text = `Code ${SECRET}`;
  test.each([
    ["a write that it doesn't wait for", (_, { writer }) => void writer.write({ text }), {}],
    ["a data chunk", (_, { writer }) => writer.custom({ type: "data-note", data: { text } }), {}],
    [
      "what it suspends with",
      (_, { agent }) => agent.suspend({ text }),
      { suspendSchema: z.object({ text: z.string() }) },
    ],
    ["its output for the model", () => "done", { toModelOutput: () => ({ type: "text", value: text }) }],
  ])("%s", async (_, execute, more) => {
    const config = { tools: { find: toolOf("find", execute, more) } };
    await expectStop(await desk(calling("find", query("a")), scanner("tool_result"), config), "tool_result");
    const { agent, sent } = await desk(calling("find", query("a")), MASK[0], { ...MASK[1], ...config });
    const shown = show(await chunksOf(agent.stream("Hi")));
    expect(shown).toMatch(/Code \[/);
    expect(shown + sent()).not.toMatch(/Ж/);
  });
});

test("G14 a sub-agent's stream is relayed unless a rule judges results", async () => {
  const { model } = await scripted([{ text: "From the helper." }]);
  const agents = { helper: agentOf({ id: "helper", model }, undefined) };
  const { agent } = await desk(calling("agent-helper", { prompt: "Go" }), scanner("output"), { agents });
  const relayed = (await chunksOf(agent.stream("Hi"))).filter(({ type }) => type === "tool-output");
  expect(show(relayed)).toMatch(/From the helper/);
});

test("G9 a policy reads arguments as the tool gets them, and a call that doesn't fit never runs", async () => {
  const decide = vi.fn(({ arguments: { query } }) => ({
    action: query === "mine" ? "allow" : "block",
    reasonCode: "owner",
  }));
  const policy = toolPolicy({ version: "1", context: false, decide });
  const execute = vi.fn(() => "done");
  const tools = {
    find: toolOf("find", execute, { inputSchema: z.object({ query: z.string().toLowerCase() }) }),
  };
  const answerTo = async (args) =>
    (await desk(calling("find", args), policy, { tools })).agent.generate("Hi");
  expect((await answerTo({ query: "MINE" })).text).toBe("Done.");
  expect((await answerTo({ query: 7 })).text).toBe("Done.");
  await expect(answerTo({ query: 7, resumeData: { approved: true } })).rejects.toMatchObject(
    stopAt("tool_call"),
  );
  expect(execute.mock.calls).toMatchObject([[{ query: "mine" }, {}]]);
});

test("G9 a tool that asks to run in the background runs in its step, behind the gates", async () => {
  const tools = { find: toolOf("find", () => SECRET, { background: { enabled: true } }) };
  const { config, sent } = await desk(calling("find", query("a")), [], {
    tools,
    backgroundTasks: { tools: "all" },
  });
  const agent = agentOf(config, createGuard(scanner("tool_result")));
  new Mastra({
    agents: { agent },
    storage: new InMemoryStore(),
    backgroundTasks: { enabled: true },
    logger: false,
  });
  await expectStop({ agent, sent }, "tool_result");
});

test("G9 a tool that is only named like a sub-agent has all its arguments judged", async () => {
  const execute = vi.fn();
  const inputSchema = z.object({ resourceId: z.string() });
  const tools = { "agent-files": toolOf("agent-files", execute, { inputSchema }) };
  const policy = toolPolicy({
    version: "1",
    context: false,
    decide: (call) => ({ action: call.arguments.resourceId ? "block" : "allow", reasonCode: "owner" }),
  });
  await expectStop(
    await desk(calling("agent-files", { resourceId: "theirs" }), policy, { tools }),
    "tool_call",
  );
  expect(execute).not.toHaveBeenCalled();
});

/** Runs under an output rule, with a background task that ends once the first turn has. */
async function untilIdle(script) {
  const release = Promise.withResolvers<string>();
  const tools = { find: toolOf("find", () => release.promise, { background: { enabled: true } }) };
  const storage = new InMemoryStore();
  const { agent, requests } = await desk(script, scanner("output"), {
    tools,
    memory: new Memory({ storage }),
  });
  const mastra = new Mastra({
    agents: { agent },
    storage,
    backgroundTasks: { enabled: true },
    logger: false,
  });
  await mastra.startWorkers();
  onTestFinished(() => mastra.shutdown());
  const chunks = [];
  for await (const chunk of (await agent.stream("Hi", { ...THREAD, untilIdle: true })).fullStream) {
    chunks.push(chunk);
    if (chunk.type === "finish") release.resolve("found");
  }
  return { chunks, requests };
}

test("G12 G14 without a rule on tools a task runs in the background, and the turn after it is guarded", async () => {
  const { chunks } = await untilIdle([...calling("find", query("a")), { text: SECRET }]);
  expect(chunks.map(({ type }) => type)).toContain("background-task-completed");
  expect(errorsIn(chunks)).toMatchObject([stopAt("output")]);
  expect(show(chunks)).not.toMatch(/Ж/);
});

test("G10 under untilIdle, a task that ends after a stop leads to no request", async () => {
  const { chunks, requests } = await untilIdle([
    calling("find", query("a"))[0],
    { text: SECRET },
    { text: "On." },
  ]);
  expect(errorsIn(chunks)[0]).toMatchObject(stopAt("output"));
  expect(requests).toHaveLength(2);
});
