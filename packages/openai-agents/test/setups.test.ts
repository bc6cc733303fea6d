// Apps that start their runs, or load the SDK, in another way than the manual's.
import { createRequire } from "node:module";
import { callTo, SECRET, scanner } from "@fourgates/conformance/stage";
import { createGuard } from "@fourgates/core";
import { withGuardrails } from "@fourgates/openai-agents";
import { Runner, RunState } from "@openai/agents";
import { describe, expect, test } from "vitest";
import { play, stage } from "./support.ts";

const DONE = { text: "Done." };
const ASK_EXPERT = { calls: [{ name: "expert", arguments: { input: "Go" } }] };
const guard = createGuard(scanner("output"));

const early = new Runner();
const boundEarly = early.run.bind(early);

test("G12 a subclass of Runner is guarded", async () => {
  const { agent, model } = await stage([{ text: SECRET }]);
  class Limited extends Runner {
    override run(first, input, options) {
      return super.run(first, input, { ...options, maxTurns: 2 });
    }
  }
  const runner = new Limited({ modelProvider: { getModel: () => model } });
  const { stop } = await play(withGuardrails(agent("desk", { model: "named" }), guard), "Hi", { runner });
  expect(stop?.position).toBe("output");
});

describe("a `run` that was bound before withGuardrails", () => {
  test("G9 is refused", async () => {
    const { agent, requests } = await stage([DONE]);
    await expect(boundEarly(withGuardrails(agent(), guard), "Hi")).rejects.toThrow(/didn't see start/);
    expect(requests).toEqual([]);
  });

  test.each([false, true])(
    "G9 is refused inside another run, whose context it shares: %s",
    async (shares) => {
      const { agent, tool, requests, sent } = await stage([{ calls: [callTo("ask")] }, DONE, DONE]);
      const inner = withGuardrails(agent("inner"), createGuard(scanner("input")));
      const ask = tool("ask", (_, context) => boundEarly(inner, SECRET, shares ? { context } : {}));
      await play(agent("desk", { tools: [ask], handoffs: [withGuardrails(agent("other"), guard)] }), "Hi");
      expect(sent()).not.toMatch(/Ж/);
      expect(requests.length).toBe(2);
    },
  );
});

test("G14 an agent without a guard keeps its sub-agent's provider, though it can reach a guarded one", async () => {
  const { agent, model, sent } = await stage([ASK_EXPERT, { text: "Advice." }, DONE]);
  const desk = agent("desk", {
    tools: [agent("expert", { model: "named" }).asTool({})],
    handoffs: [withGuardrails(agent("billing"), guard)],
  });
  const runner = new Runner({ modelProvider: { getModel: () => model } });
  expect((await play(desk, "Hi", { runner })).answer).toBe("Done.");
  expect(sent()).toMatch(/Advice/);
});

describe("the SDK's CommonJS build, which is a second copy", () => {
  const other = createRequire(import.meta.url)("@openai/agents");
  other.setTraceProcessors([]);

  test("has its agents refused", () => {
    expect(() => withGuardrails(new other.Agent({ name: "desk" }), guard)).toThrow(/loaded twice/);
  });

  test("G9 can't run a guarded agent", async () => {
    const { agent, requests } = await stage([DONE]);
    await expect(other.run(withGuardrails(agent(), guard), "Hi")).rejects.toThrow(/same copy/);
    expect(requests).toEqual([]);
  });

  test.each([
    ["a tool", (expert) => ({ tools: [expert.asTool({})] })],
    ["a handoff's target", (expert) => ({ handoffs: [expert] })],
  ])("G9 has its agent refused as %s", async (_, reaching) => {
    const { agent, model, requests } = await stage([ASK_EXPERT, { text: SECRET }, DONE]);
    const desk = agent("desk", reaching(new other.Agent({ name: "expert", model })));
    const { error } = await play(withGuardrails(desk, guard), "Hi");
    expect([error?.message, requests.length]).toEqual([expect.stringMatching(/loaded twice/), 0]);
  });
});

test.each(["_currentAgent", "_context", "_originalInput"])(
  "a RunState without %s is refused",
  async (field) => {
    const { agent, tool, ran } = await stage([{ calls: [callTo("credit")] }, DONE]);
    const guarded = withGuardrails(
      agent("desk", { tools: [tool("credit", "", { needsApproval: true })] }),
      guard,
    );
    const state = await RunState.fromString(guarded, (await play(guarded, "Hi")).result.state.toString());
    state.approve(state.getInterruptions()[0]);
    delete state[field];
    expect([(await play(guarded, state)).error?.message, ran]).toEqual([
      expect.stringMatching(/can't guard/),
      [],
    ]);
  },
);
