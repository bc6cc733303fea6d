import { createGuard, toolPolicy } from "@fourgates/core";
import { orThrow, Run } from "@fourgates/core/adapter";
import { expect, test, vi } from "vitest";
import { never, regex, stopOf, turn } from "./support.ts";

const policy = (decide, options?) => toolPolicy({ version: "1", context: false, decide, ...options });
const saying = (action, options?) => policy(() => ({ action, reasonCode: "as_told" }), options);
const scanner = regex("BAD", { position: "tool_call" });
const callsOf = (rules, options?) => new Run(createGuard(rules, options)).calls;
const pay = (more?) => ({ id: "1", tool: "pay", arguments: { to: "Ann" }, runBy: "guarded", ...more });
const yes = { approved: true, id: "approval" };
const pause = () => Promise.reject(new Error("paused"));

test("G9: a call that has passed clears no other arguments or tool under its id", async () => {
  for (const change of [{ arguments: { to: "BAD" } }, { tool: "BAD" }]) {
    const calls = callsOf(scanner);
    await calls.judge([pay()], {});
    expect(calls.admitAtOnce(pay())).toBe(true);
    expect(calls.admitAtOnce(pay(change))).toBe(false);
    await stopOf(calls.admit(pay(change), {}));
  }
});

test("G9: calls that reach their tools together under one id are each judged", async () => {
  const calls = callsOf(scanner);
  const both = [pay(), pay({ arguments: { to: "BAD" } })].map((call) => calls.admit(call, {}));
  expect((await Promise.allSettled(both))[1].status).toBe("rejected");
});

test("G9: a call without an id is judged each time, also beside its twin", async () => {
  const decide = vi.fn(() => ({ action: "allow", reasonCode: "ok" }));
  const calls = callsOf(policy(decide));
  const call = pay({ id: undefined });
  await Promise.all([calls.admit(call, {}), calls.admit(call, {})]);
  expect(decide).toHaveBeenCalledTimes(2);
  expect(calls.admitAtOnce(call)).toBe(false);
});

test("G9: an invalid call that reaches its tool after all meets the policy there", async () => {
  const calls = callsOf(saying("block"));
  await calls.judge([pay({ isInvalid: true })], {});
  expect(calls.admitAtOnce(pay())).toBe(false);
  await stopOf(calls.admit(pay(), {}));
  await stopOf(callsOf(saying("block")).admit(pay({ isInvalid: true }), {}));
});

test("G9: an invalid call is scanned, and meets the policy at once if no guarded tool will get it", async () => {
  await stopOf(callsOf(scanner).judge([pay({ isInvalid: true, arguments: "BAD" })], {}));
  await stopOf(callsOf(saying("block")).judge([pay({ isInvalid: true, runBy: undefined })], {}));
});

test("G9: a call that no guarded tool will get is approved at the gate, or stops the run", async () => {
  await stopOf(callsOf(saying("ask"), { approve: () => false }).judge([pay({ runBy: undefined })], {}));
});

test("G9: a call that needs approval doesn't start without one", async () => {
  const calls = callsOf(saying("ask"));
  await calls.judge([pay({ runBy: "pausing" })], {});
  expect(calls.mayPause).toBe(true);
  expect(calls.needsApproval(pay(), {})).toBe(true);
  expect(calls.admitAtOnce(pay())).toBe(false);
  await expect(calls.admit(pay(), {}, pause)).rejects.toThrow("paused");
  expect((await stopOf(calls.admit(pay(), {}))).message).toContain("Nobody can be asked");
});

test("G9: an approval from a resume serves one start of the tool", async () => {
  const calls = callsOf(saying("ask"));
  expect(await calls.admit(pay({ answer: yes }), {}, pause)).toBeUndefined();
  await expect(calls.admit(pay(), {}, pause)).rejects.toThrow("paused");
});

test("G9: a denial holds for a call that has passed, or is being judged", async () => {
  const denied = pay({ answer: { approved: false, id: "approval" } });
  const calls = callsOf(saying("allow"));
  await calls.judge([pay()], {});
  expect(await calls.admit(denied, {}, pause)).toMatch(/denied/);

  const busy = callsOf(saying("allow"));
  const [, denial] = await Promise.all([busy.needsApproval(pay(), {}), busy.admit(denied, {}, pause)]);
  expect(denial).toMatch(/denied/);
});

test("G9: the arguments of a denied call are still scanned when they come back as history", async () => {
  const run = new Run(createGuard([saying("ask"), scanner]));
  const call = pay({ arguments: { to: "BAD" }, answer: { approved: false, id: "approval" } });
  expect(await run.calls.admit(call, {}, pause)).toMatch(/denied/);
  await stopOf(orThrow(run.request({ messages: [{ role: "assistant", texts: [], calls: [call] }] }, {})));
});

test("G9: an approval from a resume counts for nothing with `approve`, or where nothing pauses", async () => {
  const calls = callsOf(saying("ask"), { approve: () => false });
  expect(await calls.admit(pay({ answer: yes }), {}, pause)).toMatch(/denied/);
  await stopOf(callsOf(saying("ask")).admit(pay({ answer: yes }), {}));
});

test.each(["ask", "allow"])(
  "G9: a used approval runs nothing, when the policy now says %s",
  async (action) => {
    const calls = callsOf([scanner, saying(action)], { claimApproval: ({ id }) => id !== yes.id });
    await calls.judge([pay({ runBy: "pausing", answer: yes })], {});
    expect(calls.needsApproval(pay(), {})).toBe(true);
    expect(calls.admitAtOnce(pay())).toBe(false);
    expect(await stopOf(calls.admit(pay(), {}, pause))).toMatchObject({ reasonCode: "as_told" });
  },
);

test("G9: an approval covers only the policy and the reason that it was asked for", async () => {
  let answers = 0;
  const approve = () => ++answers === 1;
  const later = () => (answers === 0 ? "allow" : "ask");
  for (const rules of [
    policy(() => ({ action: "ask", reasonCode: answers === 0 ? "large" : "overdrawn" })),
    [saying("ask"), policy(() => ({ action: later(), reasonCode: "as_told" }), { name: "second" })],
  ]) {
    answers = 0;
    expect(await callsOf(rules, { approve }).admit(pay(), {})).toMatch(/denied/);
  }
});

test("G10: a stop keeps a call that has passed from starting", async () => {
  const calls = callsOf(scanner);
  await calls.judge([pay()], {});
  const starting = stopOf(calls.admit(pay(), {}));
  const stop = await stopOf(calls.judge([pay({ id: "2", arguments: { to: "BAD" } })], {}));
  expect(await starting).toBe(stop);
  expect(calls.admitAtOnce(pay())).toBe(false);
});

test("G10: a stop ends the wait for an approver", async () => {
  const calls = callsOf([scanner, saying("ask")], { approve: never });
  const waiting = stopOf(calls.admit(pay(), {}));
  await turn();
  const stop = await stopOf(calls.judge([pay({ id: "2", arguments: { to: "BAD" } })], {}));
  expect(await waiting).toBe(stop);
});

test("G16: each tool that the provider runs is refused, unless exceptTools names it", async () => {
  const rule = regex("BAD", { position: "tool_call", exceptTools: ["search"] });
  const { provider } = new Run(createGuard(rule));
  await provider.offer("search", {});
  expect(await stopOf(provider.offer("shell", {}))).toMatchObject({ errored: true });
});

test("G3: a call too deep to be told from others clears none, before or beside it", async () => {
  const deep = (tool) => pay({ tool, arguments: [[[[[]]]]] });
  const gate = () => callsOf(saying("allow", { tools: ["pay"] }), { limits: { maxDepth: 3 } });
  const calls = gate();
  await calls.judge([deep("look")], {});
  expect(await stopOf(calls.admit(deep("pay"), {}))).toMatchObject({ errored: true });

  const busy = gate();
  const both = await Promise.allSettled([busy.admit(deep("look"), {}), busy.admit(deep("pay"), {})]);
  expect(both[1].status).toBe("rejected");
});

test("G9: an ask with nobody to answer it stops the other calls of its reply", async () => {
  const calls = callsOf(saying("ask", { tools: ["pay"] }));
  await stopOf(calls.judge([pay({ id: "2", tool: "look" }), pay()], {}));
});

test("G9: a pause shows the reason of every policy that its answer will serve", async () => {
  const second = policy(() => ({ action: "ask", reasonCode: "large" }), { name: "second", version: "2" });
  const paused = vi.fn(pause);
  await expect(callsOf([saying("ask"), second]).admit(pay(), {}, paused)).rejects.toThrow("paused");
  expect(paused.mock.calls[0][0]).toMatchObject({
    reasonCode: "as_told",
    others: [{ reasonCode: "large", policyVersion: "2" }],
  });
});

test("G9: a call whose tool is not named by a string is exempt from no rule", async () => {
  const guard = createGuard(regex("BAD", { position: "tool_call", tools: ["pay"] }));
  await stopOf(guard.check("tool_call", { tool: ["pay"], arguments: { to: "BAD" } }));
  await stopOf(guard.check("tool_call", { tool: [], arguments: { to: "BAD" } }));
});
