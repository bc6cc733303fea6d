import { withGuardrails } from "@fourgates/ai-sdk";
import { callTo } from "@fourgates/conformance/stage";
import { createGuard, toolPolicy } from "@fourgates/core";
import { generateText } from "ai";
import { expect, test } from "vitest";
import { z } from "zod";
import { clientTool, isVersion7, scripted, spyTool, stopAt } from "./support.ts";

/** The query says what the policy decides. */
const policy = toolPolicy({
  version: "1",
  context: false,
  decide: (call) => ({ action: call.arguments.query.split(" ")[0], reasonCode: "as_told" }),
});

async function desk(query, { tool = spyTool(), guard = {}, ...options } = {}) {
  const { model } = await scripted(({ body }) =>
    body.messages.length > 1 ? { text: "Done." } : { calls: [callTo("pay", query)] },
  );
  const generate = (messages) =>
    withGuardrails(
      generateText,
      createGuard(policy, guard),
    )({ model, tools: { pay: tool }, messages, ...options });
  const question = { role: "user", content: "Pay." };
  const first = await generate([question]);
  const request = first.content.find(({ type }) => type === "tool-approval-request");
  const saved = JSON.stringify([
    question,
    ...(first.responseMessages ?? first.response.messages),
    {
      role: "tool",
      content: [{ type: "tool-approval-response", approvalId: request?.approvalId, approved: true }],
    },
  ]);
  return {
    request,
    runs: tool.execute.mock.calls,
    resume: (edit = String) => generate(JSON.parse(edit(saved))),
  };
}

const signed = { experimental_toolApprovalSecret: "a".repeat(32) };

test.each([true, async () => true])(
  "a tool's own needsApproval holds when the policy allows",
  async (needsApproval) => {
    const { runs, resume } = await desk("allow", { tool: spyTool("paid", { needsApproval }) });
    expect(runs).toHaveLength(0);
    await resume();
    expect(runs).toHaveLength(1);
  },
);

test.runIf(isVersion7).each([
  ["ask", () => "approved", 0],
  ["ask", () => undefined, 0],
  ["ask", { pay: "not-applicable" }, 0],
  ["allow", { pay: "user-approval" }, 0],
  ["allow", () => "approved", 1],
])("with the app's toolApproval, case %#: the stricter wins", async (query, toolApproval, ranAtOnce) => {
  const { runs, resume } = await desk(query, { toolApproval });
  expect(runs).toHaveLength(ranAtOnce);
  if (!ranAtOnce) await resume();
  expect(runs).toHaveLength(1);
});

test("an approval that is moved to a blocked call runs nothing, even unsigned", async () => {
  const { runs, resume } = await desk("ask");
  await expect(resume((saved) => saved.replace('"ask"', '"block"'))).rejects.toMatchObject(
    stopAt("tool_call"),
  );
  expect(runs).toHaveLength(0);
});

test("a signed approval can't be moved or forged, and a failed try doesn't use it up", async () => {
  const claimed = new Set();
  const claimApproval = ({ id }) => claimed.size < claimed.add(id).size;
  const { runs, resume } = await desk("ask 5", { ...signed, guard: { claimApproval } });
  await expect(resume((saved) => saved.replace("ask 5", "ask 5000"))).rejects.toThrow(/signature/);
  await expect(resume((saved) => saved.replace('"signature"', '"other"'))).rejects.toThrow(/signature/);
  await resume();
  await expect(resume()).rejects.toThrow(/used already/);
  expect(runs.map(([input]) => input)).toEqual([{ query: "ask 5" }]);
});

test("without a signature and a claim, a client can alter and replay an approval", async () => {
  const { runs, resume } = await desk("ask 5");
  await resume();
  await resume((saved) => saved.replace("ask 5", "ask 5000"));
  expect(runs.map(([{ query }]) => query)).toEqual(["ask 5", "ask 5000"]);
});

test("with approve, an approval from a client counts for nothing", async () => {
  const tool = spyTool("paid", { needsApproval: true });
  const { runs, resume } = await desk("ask", { tool, guard: { approve: () => false } });
  await resume();
  expect(runs).toHaveLength(0);
});

test("the policy gets the arguments after the tool's schema", async () => {
  const inputSchema = z.object({ query: z.string().transform(() => "block") });
  await expect(desk("allow", { tool: spyTool("paid", { inputSchema }) })).rejects.toMatchObject(
    stopAt("tool_call"),
  );
});

test("a call that the client runs isn't handed over without an approval", async () => {
  await expect(desk("ask", { tool: clientTool })).rejects.toThrow(/option approve/);
});

test("an approval is claimed even if the policy allows the call", async () => {
  const answers = [true, false];
  const { runs, resume } = await desk("allow", {
    tool: spyTool("paid", { needsApproval: true }),
    guard: { claimApproval: () => answers.shift() },
  });
  await resume();
  await expect(resume()).rejects.toThrow(/used already/);
  expect(runs).toHaveLength(1);
});

test("a call that doesn't fit the schema is the SDK's error, and not the policy's", async () => {
  expect((await desk(7)).runs).toHaveLength(0);
});
