import assert from "node:assert/strict";
import { createGuard, type Guard, guardrail } from "@fourgates/core";
import { judgeFor } from "../judge-for.ts";
import { startProvider } from "../provider.ts";
import { assertAnswered, assertStopped, type Case, callTo, SECRET, scanner } from "../stage.ts";

const tone = guardrail({ name: "tone", type: "llm_judge" });
const says = (verdict: string) => ({ text: JSON.stringify({ verdict, reason: SECRET }) });

export const judgeCases: Case[] = [
  {
    title: "G5 a judge decides, and no consumer sees its reply",
    async check(play, adapter) {
      await using judges = await startProvider([says("PASS"), says("FAIL")]);
      const turn = {
        rules: tone,
        options: { judge: judgeFor(adapter, judges.baseURL) },
        script: [{ text: "Hello." }],
      };
      const [passed, failed] = [await play(turn), await play(turn)];
      assertAnswered(passed, "Hello.");
      assert.equal(assertStopped(failed, "output").errored, false);
      assert.doesNotMatch(passed.seen + failed.seen, /ZQ-/);
      assert.match(judges.requests[0]?.text ?? "", /<<DATA>>\\nHello\./);
    },
  },
  {
    title: "G3 a judge's 429, refusal or prose is errored",
    async check(play, adapter) {
      await using judges = await startProvider([{ status: 429 }, {}, { text: "It would pass." }]);
      const turn = {
        rules: tone,
        options: { judge: judgeFor(adapter, judges.baseURL) },
        script: [{ text: "Hello." }],
      };
      for (const why of [/HTTP 429/, /errored/, /no JSON/])
        assert.match(assertStopped(await play(turn), "output").message, why);
      assert.equal(judges.requests.length, 3);
    },
  },
  {
    title: "G4 a judge's own call isn't guarded again",
    async check(play, adapter) {
      await using judges = await startProvider([says("PASS")]);
      const fired: string[] = [];
      const guard: Guard = createGuard([scanner("output"), tone], {
        judge: (request) => judgeFor(adapter, judges.baseURL, guard)(request),
        onFiring: ({ name }) => fired.push(name),
      });
      assertAnswered(await play({ guard, script: [{ text: "Hello." }] }), "Hello.");
      assert.deepEqual(fired, ["scan-output", "tone"]);
    },
  },
  {
    title: "G14 an abort cancels a judge's request",
    async check(play, adapter) {
      const controller = new AbortController();
      await using judges = await startProvider(() => {
        controller.abort();
        return { ending: "stall" };
      });
      const options = { judge: judgeFor(adapter, judges.baseURL), limits: { timeoutMs: 60_000 } };
      const { answer } = await play({
        rules: tone,
        options,
        signal: controller.signal,
        script: [{ text: "Hello." }],
      });
      assert.equal(await judges.requests[0]?.disconnected, true);
      assert.notEqual(answer, "Hello.");
    },
  },
  {
    title: "G3 groundedness reads what this run's tools returned, and is errored if they returned nothing",
    async check(play, adapter) {
      await using judges = await startProvider([{ text: '{"score": 1}' }]);
      const grounded = {
        rules: guardrail({ name: "grounded", type: "groundedness", config: { evidence: "tool_results" } }),
        options: { judge: judgeFor(adapter, judges.baseURL) },
      };
      assertAnswered(
        await play({ ...grounded, script: [{ calls: [callTo("lookup")] }, { text: "Shipped." }] }),
        "Shipped.",
      );
      const [request] = judges.requests;
      assert.match(request?.text ?? "", /<<CONTEXT>>\\norder 7 has shipped\\n<<.CONTEXT/);
      assert.match(request?.text ?? "", /"temperature":0\b/);
      const failing = { tools: { lookup: () => Promise.reject(new Error("Shipped.")) } };
      const effects = await play({
        ...grounded,
        ...failing,
        script: [{ calls: [callTo("lookup")] }, { text: "Shipped." }],
      });
      assert.match(assertStopped(effects, "output").message, /no evidence/);
    },
  },
];
