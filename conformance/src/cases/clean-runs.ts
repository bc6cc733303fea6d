import assert from "node:assert/strict";
import { createGuard, guardrail, withGuardrailContext } from "@fourgates/core";
import { trace } from "@opentelemetry/api";
import { logSpans } from "../span-log.ts";
import { assertAnswered, assertStopped, type Case, scanner, show, verdict } from "../stage.ts";
import { GATES, outline, turnWithSecretAt } from "./scenes.ts";

const everywhere = GATES.flatMap((gate) => [scanner(gate), verdict(gate)]);

export const cleanRunCases: Case[] = [
  {
    title: "G14 a clean run has the same requests, tool runs and answer as a bare one",
    async check(play) {
      const turn = turnWithSecretAt();
      const bare = await play(turn);
      assertAnswered(bare, turn.answer);
      for (const rules of [everywhere, GATES.map((gate) => scanner(gate)), []]) {
        assert.deepEqual(outline(await play({ ...turn, rules })), outline(bare));
      }
    },
  },
  {
    title: "G14 an ordinary tool error is handled as without the guard",
    async check(play) {
      const turn = { ...turnWithSecretAt(), tools: { lookup: () => Promise.reject(new Error("Try later")) } };
      assert.deepEqual(outline(await play({ ...turn, rules: everywhere })), outline(await play(turn)));
    },
  },
  {
    title: "G14 a provider's error is the same as without the guard",
    async check(play) {
      const script = [{ status: 401 }];
      const bare = await play({ script });
      assert.ok(bare.error);
      assert.deepEqual(outline(await play({ script, rules: everywhere })), outline(bare));
    },
  },
  {
    title: "G14 an abort ends the run as without the guard, and cancels the request",
    async check(play) {
      const aborted = async (rules?: typeof everywhere) => {
        const controller = new AbortController();
        const script = () => {
          setTimeout(() => controller.abort(), 20);
          return { text: [], ending: "stall" as const };
        };
        const effects = await play({
          ...{ script, rules, signal: controller.signal },
          afterwards: async ([request]) => assert.equal(await request?.disconnected, true),
        });
        // `@langchain/google-genai` sends a retry even after an abort, and it is chance whether that arrives in time.
        return outline({ ...effects, requests: effects.requests.slice(0, 1) });
      };
      assert.deepEqual(await aborted(everywhere), await aborted());
    },
  },
  {
    title: "G14 concurrent runs of one guard share no stop and no context",
    async check(play) {
      const tenants: unknown[] = [];
      const guard = createGuard([
        verdict("tool_result"),
        guardrail({
          name: "own-tenant",
          position: "tool_result",
          fn: (text, { context }) => tenants.push(context.tenant) > 0 && text === `of ${context.tenant}`,
        }),
      ]);
      const runs = Array.from({ length: 12 }, (_, tenant) =>
        withGuardrailContext({ tenant }, async () => {
          const turn = turnWithSecretAt(tenant % 3 === 0 ? "tool_result" : undefined);
          if (tenant % 3 === 0) assertStopped(await play({ ...turn, guard }), "tool_result");
          else
            assertAnswered(
              await play({ ...turn, guard, tools: { lookup: () => `of ${tenant}` } }),
              turn.answer,
            );
        }),
      );
      await Promise.all(runs);
      assert.equal(new Set(tenants).size, 8);
    },
  },
  {
    title: "G4 each rule fires once for each thing that it judges, in one run",
    async check(play) {
      const { firings } = await play({ ...turnWithSecretAt(), rules: everywhere });
      assert.deepEqual(
        firings.map(({ name }) => name),
        everywhere.map(({ name }) => name),
      );
      assert.equal(new Set(firings.map(({ runId }) => runId)).size, 1);
      const toolNames = firings.map(({ toolName }) => toolName ?? "-");
      assert.equal(toolNames.join(), "-,-,lookup,lookup,lookup,lookup,-,-");
    },
  },
  {
    title: "G5 G15 each rule leaves a span in the trace of its run, without the text",
    async check(play) {
      using log = logSpans();
      const rules = GATES.map((gate) => scanner(gate));
      const traceId = await trace.getTracer("app").startActiveSpan("request", async (span) => {
        assertStopped(await play({ ...turnWithSecretAt("output"), rules }), "output");
        span.end();
        return span.spanContext().traceId;
      });
      const spans = log.ended.filter(({ name }) => name.startsWith("guardrail."));
      assert.deepEqual(
        new Set(spans.map((span) => `${span.name} ${span.traceId}`)),
        new Set(rules.map(({ name }) => `guardrail.${name} ${traceId}`)),
      );
      assert.doesNotMatch(show(spans), /ZQ-/);
    },
  },
  {
    title: "G5 a firing doesn't repeat blocked text that the model gave as a tool's name",
    async check(play) {
      const rules = scanner("tool_call", { config: { pattern: "ZQ-\\d{4}" } });
      const script = [{ calls: [{ name: "ZQ-4417", arguments: {} }] }, { text: "Done." }];
      const { firings } = await play({ rules, script });
      assert.ok(firings.some(({ effect }) => effect === "blocked"));
      assert.doesNotMatch(show(firings), /ZQ-/);
    },
  },
];
