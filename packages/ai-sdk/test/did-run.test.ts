import { stopText, withGuardrails } from "@fourgates/ai-sdk";
import { didRun, dropBlocked, readStop } from "@fourgates/ai-sdk/client";
import { callTo, SECRET, scanner } from "@fourgates/conformance/stage";
import { createGuard, toolPolicy } from "@fourgates/core";
import { convertToModelMessages, stepCountIs, streamText } from "ai";
import { expect, test } from "vitest";
import { chatWith } from "./chat.ts";
import { quiet, scripted, spyTool } from "./support.ts";

/** A chat that has had one call proposed. The policy decides as `desk.action` says at the time. */
async function proposed(action, { result = "paid", ...options } = {}) {
  const { model } = await scripted([{ calls: [callTo("pay", "5")] }, { text: "Done." }]);
  const pay = spyTool(result);
  const policy = toolPolicy({
    version: "1",
    context: false,
    decide: () => ({ action: desk.action, reasonCode: "as_told" }),
  });
  const stream = withGuardrails(streamText, createGuard([policy, scanner("tool_result")], options));
  const { chat } = chatWith(async (sent) => {
    const messages = await convertToModelMessages(sent);
    const reply = stream({ model, tools: { pay }, messages, stopWhen: stepCountIs(3), ...quiet });
    return reply.toUIMessageStreamResponse({ onError: stopText });
  });
  const part = (messages = chat.messages) => messages[1].parts.find(({ type }) => type === "tool-pay");
  const answer = (approved) => chat.addToolApprovalResponse({ id: part().approval.id, approved });
  const desk = { action, chat, part, answer, runs: pay.execute.mock.calls };
  await chat.sendMessage({ text: "Pay." });
  return desk;
}

test.each([
  ["an allowed call", "allow", {}, true],
  ["a withheld result", "allow", { result: SECRET, reply: "Sorry." }, true],
  ["a blocked result", "allow", { result: SECRET }, true],
  ["a call that a policy denies", "deny", {}, false],
  ["a call that approve refuses", "ask", { approve: () => false }, false],
  ["a call that waits for an approval", "ask", {}, false],
])("didRun knows of %s", async (_, action, options, ran) => {
  const { part, runs } = await proposed(action, options);
  expect([didRun(part()), runs.length]).toEqual([ran, Number(ran)]);
});

test("a call still counts as run once dropBlocked has withheld its result", async () => {
  const { chat, part } = await proposed("allow", { result: SECRET });
  expect(didRun(part(dropBlocked(chat.messages, readStop(chat.error))))).toBe(true);
});

test.each([
  [true, "ask", undefined, true],
  [false, "ask", false, false],
])("the answer %s, when the policy then says %s", async (approved, action, before, after) => {
  const desk = await proposed("ask", { reply: "Sorry." });
  await desk.answer(approved);
  expect(didRun(desk.part())).toBe(before);
  desk.action = action;
  await desk.chat.sendMessage();
  expect([didRun(desk.part()), desk.runs.length]).toEqual([after, Number(after)]);
});

test.each(["block", "deny"])(
  "a call that ran isn't said not to have, when its resent approval meets a %s",
  async (action) => {
    const desk = await proposed("ask", { reply: "Sorry." });
    await desk.answer(true);
    const unanswered = structuredClone(desk.chat.messages);
    await desk.chat.sendMessage();
    desk.chat.messages = unanswered;
    desk.action = action;
    await desk.chat.sendMessage();
    expect(desk.part().state).not.toBe("approval-responded");
    expect([didRun(desk.part()), desk.runs.length]).toEqual([undefined, 1]);
  },
);
