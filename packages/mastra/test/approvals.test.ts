import { callTo, SECRET, scanner } from "@fourgates/conformance/stage";
import { toolPolicy } from "@fourgates/core";
import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { agentOf, chunksOf, desk, errorsIn, savedIn, scripted, stopAt, toolOf } from "./support.ts";

const askingUnless = (allowed = "free") =>
  toolPolicy({
    version: "1",
    context: false,
    decide: (call) => ({ action: call.arguments.query === allowed ? "allow" : "ask", reasonCode: "money" }),
  });
const replying = (...calls) => [{ calls }, { text: "Done." }];

/** Refuses an approval whose id it has seen. */
function onceOnly() {
  const claimed = new Set();
  return { claimApproval: ({ id }) => claimed.size < claimed.add(id).size };
}

function registered(agent, storage = new InMemoryStore()) {
  return new Mastra({ agents: { agent }, storage, logger: false }).getAgent("agent");
}

async function copyRuns(from, to) {
  const { runs } = await (await from.getStore("workflows")).listWorkflowRuns({});
  for (const run of JSON.parse(JSON.stringify(runs)))
    await (await to.getStore("workflows")).persistWorkflowSnapshot(run);
}

test("G9 the same agent resumes without a call's id, and each answer serves one call", async () => {
  const script = replying(callTo("lookup", "a"), callTo("lookup", "b"));
  const { agent, execute } = await desk(script, askingUnless(), { guardOptions: onceOnly() });
  registered(agent);
  const first = await agent.stream("Hi");
  const asked = (await chunksOf(first)).filter(({ type }) => type === "tool-call-approval");
  expect(asked).toMatchObject([{ payload: { toolName: "lookup", args: { query: "a" } } }]);
  const second = await agent.approveToolCall({ runId: first.runId });
  expect(await second.suspendPayload).toMatchObject({ args: { query: "b" } });
  await second.consumeStream();
  expect(await (await agent.declineToolCall({ runId: first.runId })).text).toBe("Done.");
  expect(execute.mock.calls).toMatchObject([[{ query: "a" }, {}]]);
});

test("G9 a new agent on a copy of the stored run resumes it, and judges the result", async () => {
  const { agent, config, guard, execute } = await desk(
    replying(callTo("lookup")),
    [askingUnless(), scanner("tool_result")],
    { result: SECRET },
  );
  const [before, after] = [new InMemoryStore(), new InMemoryStore()];
  const { runId } = await registered(agent, before).generate("Hi");
  await copyRuns(before, after);
  const resumed = registered(agentOf(config, guard), after);
  await expect(resumed.approveToolCallGenerate({ runId })).rejects.toMatchObject(stopAt("tool_result"));
  await expect(resumed.approveToolCallGenerate({ runId })).rejects.toThrow();
  expect(execute).toHaveBeenCalledOnce();
  expect(await savedIn(after)).not.toMatch(/Ж/);
});

test("G9 a resume that is recovered asks again", async () => {
  const [before, after] = [new InMemoryStore(), new InMemoryStore()];
  const { agent, config, guard, execute } = await desk(replying(callTo("lookup")), askingUnless(), {
    result: () => copyRuns(before, after),
  });
  const { runId } = await registered(agent, before).generate("Hi");
  await agent.approveToolCallGenerate({ runId });
  const chunks = await chunksOf(registered(agentOf(config, guard), after).recoverResume({ runId }));
  expect(chunks.at(-1).type).toBe("tool-call-approval");
  expect(execute).toHaveBeenCalledOnce();
});

test("G9 a model can't approve its own call through resume data", async () => {
  const call = { name: "lookup", arguments: { query: "a", resumeData: { approved: true } } };
  const { agent, execute } = await desk(replying(call), askingUnless());
  const { finishReason } = await registered(agent).generate("Hi", { autoResumeSuspendedTools: true });
  expect([finishReason, execute.mock.calls]).toEqual(["suspended", []]);
});

test.each(["free", "a"])(
  "G14 a tool's own approval still holds, and one answer serves both (%s)",
  async (query) => {
    const execute = vi.fn(() => "done");
    const tools = { lookup: toolOf("lookup", execute, { requireApproval: true }) };
    const agent = registered(
      (await desk(replying(callTo("lookup", query)), askingUnless(), { tools })).agent,
    );
    const { runId } = await agent.generate("Hi");
    expect(execute).not.toHaveBeenCalled();
    expect((await agent.approveToolCallGenerate({ runId })).text).toBe("Done.");
    expect(execute).toHaveBeenCalledOnce();
  },
);

test("G14 an approved tool that suspends itself goes on with its own resume data", async () => {
  const execute = (_, { agent }) =>
    agent.resumeData ? `Got ${agent.resumeData.approved}` : agent.suspend({ why: "Sure?" });
  const schemas = {
    suspendSchema: z.object({ why: z.string() }),
    resumeSchema: z.object({ approved: z.boolean() }),
  };
  const config = { tools: { lookup: toolOf("lookup", execute, schemas) }, guardOptions: onceOnly() };
  const { agent, sent } = await desk(replying(callTo("lookup")), askingUnless(), config);
  const { runId } = await registered(agent).generate("Hi");
  expect((await agent.approveToolCallGenerate({ runId })).suspendPayload).toMatchObject({
    suspendPayload: { why: "Sure?" },
  });
  expect((await agent.resumeGenerate({ approved: false }, { runId })).text).toBe("Done.");
  expect(sent()).toMatch(/Got false/);
});

test("G9 a delegation waits for approval, and so does a guarded sub-agent's call", async () => {
  const inner = await desk(replying(callTo("lookup")), askingUnless(), { id: "helper" });
  const script = replying({ name: "agent-helper", arguments: { prompt: "Go" } });
  const { agent } = await desk(script, askingUnless(), {
    agents: { helper: inner.agent },
    guardOptions: onceOnly(),
  });
  new Mastra({ agents: { agent, helper: inner.agent }, storage: new InMemoryStore(), logger: false });
  const { runId } = await agent.stream("Hi").then(async (result) => result.getFullOutput());
  expect(inner.requests).toEqual([]);
  const second = await (await agent.approveToolCall({ runId })).getFullOutput();
  expect([second.suspendPayload.toolName, inner.execute.mock.calls]).toEqual(["lookup", []]);
  expect(await (await agent.approveToolCall({ runId })).text).toBe("Done.");
  expect(inner.execute).toHaveBeenCalledOnce();
});

test.each([undefined, "Sorry."])(
  "G11 G13 a stop beside a paused call is loud, and the snapshot holds no blocked text (reply: %s)",
  async (reply) => {
    const script = replying(callTo("lookup", "a"), callTo("lookup", "free"));
    const { agent } = await desk(script, [askingUnless(), scanner("tool_result")], {
      result: SECRET,
      guardOptions: { reply },
    });
    const storage = new InMemoryStore();
    const result = await registered(agent, storage).stream("Hi");
    expect(errorsIn(await chunksOf(result))).toMatchObject([stopAt("tool_result")]);
    await expect(result.text).rejects.toMatchObject(stopAt("tool_result"));
    expect(await savedIn(storage)).not.toMatch(/Ж/);
  },
);

test("G9 a client's tool can't pause, so asking about it is a stop", async () => {
  const { model } = await scripted(replying(callTo("pick")));
  const { agent } = await desk([], askingUnless(), { model });
  const clientTools = { pick: toolOf("pick", undefined) };
  await expect(agent.generate("Hi", { clientTools })).rejects.toThrow(/approve/);
});
