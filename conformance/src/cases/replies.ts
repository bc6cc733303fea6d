import assert from "node:assert/strict";
import { pseudonymize, toolPolicy } from "@fourgates/core";
import type { Turn } from "../adapter.ts";
import {
  assertAnswered,
  assertStopped,
  assertUnseen,
  assertUnsent,
  type Case,
  callTo,
  SECRET,
  scanner,
  verdict,
} from "../stage.ts";
import { BEFORE, GATES, turnWithSecretAt, waitingForReader } from "./scenes.ts";

const SORRY = "Sorry, I can't help with that.";
const options = { reply: SORRY };

const denying = (more = {}) =>
  toolPolicy({
    version: "1",
    rules: [{ tools: "notify", action: "deny", reason_code: "read_only" }],
    default: { action: "allow", reason_code: "fine" },
    ...more,
  });

export const replyCases: Case[] = [
  ...GATES.map(
    (gate): Case => ({
      title: `G19 a stop at ${gate} ends the run with the reply, and is still a stop`,
      async check(play) {
        const effects = await play({ ...turnWithSecretAt(gate), rules: verdict(gate), options });
        assertAnswered(effects, SORRY);
        assert.ok(effects.text.endsWith(SORRY));
        assert.match(effects.seen, /content.filter/);
        assert.equal(effects.requests.length, BEFORE[gate].requests);
        assert.deepEqual(effects.ran, BEFORE[gate].ran);
        assert.equal(effects.firings.filter(({ effect }) => effect === "blocked").length, 1);
        assertUnsent(effects);
        if (gate === "tool_call" || gate === "output") assertUnseen(effects);
      },
    }),
  ),
  {
    title: "G19 a tool that ran has a notice in place of its blocked result",
    async check(play) {
      const effects = await play({
        ...turnWithSecretAt("tool_result"),
        rules: scanner("tool_result"),
        options,
      });
      assertAnswered(effects, SORRY);
      assertUnseen(effects);
      assert.match(effects.seen, /The tool ran, but a guardrail withheld its result/);
    },
  },
  {
    title: "G19 the reply follows the text that was already released",
    needs: ["streaming"],
    async check(play) {
      const { wait, read } = waitingForReader("It is ");
      const script = [{ text: ["It is ", wait, SECRET, " indeed."] }];
      const effects = await play({ rules: scanner("output"), options, script, read });
      assertAnswered(effects, `It is ${SORRY}`);
      assert.equal(effects.text, `It is ${SORRY}`);
      assertUnseen(effects);
    },
  },
  {
    title: "G19 a rule's reply wins over the guard's, and a function that gives nothing leaves the stop",
    async check(play) {
      const turn = turnWithSecretAt("input");
      const own = scanner("input", { reply: (stop) => `Stopped by ${stop.guardrailName}.` });
      assertAnswered(await play({ ...turn, rules: own, options }), "Stopped by scan-input.");
      assertStopped(
        await play({ ...turn, rules: scanner("input", { reply: () => undefined }), options }),
        "input",
      );
    },
  },
  {
    title: "G19 a client that appends the reply and sends everything again gets a working turn",
    async check(play) {
      const blocked: Record<string, Turn[]> = {
        input: [{ role: "user", text: `Use ${SECRET}` }],
        tool_result: [
          { role: "user", text: "Look it up" },
          { role: "tool", name: "lookup", arguments: { query: "order 7" }, result: `Code ${SECRET}` },
        ],
      };
      for (const [gate, earlier] of Object.entries(blocked)) {
        for (const [rule, reply] of [
          [scanner, SORRY],
          [verdict, SORRY],
          [verdict, () => SORRY],
        ] as const) {
          const effects = await play({
            rules: rule(gate as "input"),
            options: { reply },
            messages: [...earlier, { role: "assistant", text: SORRY }, { role: "user", text: "Hi" }],
            script: [{ calls: [callTo("lookup")] }, { text: "Hello." }],
          });
          assertAnswered(effects, "Hello.");
          assertUnsent(effects);
          assert.match(String(effects.requests[1]?.text), /guardrail withheld/);
        }
      }
    },
  },
  ...GATES.map(
    (gate): Case => ({
      title: `G19 after a reply at ${gate}, the thread's next turn works, without the blocked text`,
      needs: ["memory"],
      async check(play) {
        const shared = { rules: verdict(gate), options, thread: {} };
        assertAnswered(await play({ ...turnWithSecretAt(gate), ...shared }), SORRY);
        const next = await play({ ...shared, prompt: "Hi", script: [{ text: "Hello." }] });
        assertAnswered(next, "Hello.");
        assertUnsent(next);
        assert.match(String(next.requests[0]?.text), /Sorry, I can/);
        if (gate === "tool_result") assert.match(next.requests[0]?.text ?? "", /The tool ran/);
      },
    }),
  ),
];

export const denialCases: Case[] = [
  {
    title: "G9 a call that a policy denies doesn't run, the model is told why, and the run goes on",
    async check(play) {
      const script = [
        { calls: [callTo("notify")] },
        { calls: [callTo("lookup")] },
        { text: "I can only look." },
      ];
      const effects = await play({ rules: denying(), script });
      assertAnswered(effects, "I can only look.");
      assert.deepEqual(effects.ran, ["lookup"]);
      assert.match(String(effects.requests[1]?.text), /denied this call \(read_only\)/);
      const denials = effects.firings.filter(({ effect }) => effect === "denied");
      assert.deepEqual(
        denials.map(({ reasonCode, toolRan }) => [reasonCode, toolRan]),
        [["read_only", false]],
      );
    },
  },
  {
    title: "G9 the denial after maxDenials is a stop",
    async check(play) {
      const script = ["a", "b", "c", "d", "e"].map((query) => ({ calls: [callTo("notify", query)] }));
      for (const [settings, requests] of [
        [{}, 4],
        [{ maxDenials: 1 }, 2],
      ] as const) {
        const effects = await play({ rules: denying(), options: settings, script });
        assert.match(assertStopped(effects, "tool_call").message, /maxDenials/);
        assert.equal(effects.requests.length, requests);
        assert.deepEqual(effects.ran, []);
      }
    },
  },
];

/** Every entry point keeps this one, whatever it can't do. */
export const refusalCase: Case = {
  title: "G8 a rewrite, a placeholder or a reply is given, or else the stop says that it can't be here",
  isRequired: true,
  async check(play) {
    const prompt = `I am ann@example.com, code ${SECRET}.`;
    for (const [rules, settings, hidden] of [
      [scanner("input", { action: "mask" }), { rewrite: true }, /ZQ-/],
      [scanner("input"), options, /ZQ-/],
      [pseudonymize(), {}, /ann@/],
    ] as const) {
      const effects = await play({ rules, options: settings, prompt, script: [{ text: "Hi." }] });
      for (const { text } of effects.requests) assert.doesNotMatch(text, hidden);
      if (effects.error) assert.match(assertStopped(effects, "input").message, /his entry point can't/);
    }
  },
};
