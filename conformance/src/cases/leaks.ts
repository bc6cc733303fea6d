import assert from "node:assert/strict";
import { guardrail } from "@fourgates/core";
import { deferred } from "../deferred.ts";
import { inChunks } from "../provider.ts";
import {
  assertAnswered,
  assertStopped,
  assertUnseen,
  type Case,
  callTo,
  SECRET,
  scanner,
  verdict,
} from "../stage.ts";
import { turnWithSecretAt } from "./scenes.ts";

export const leakCases: Case[] = [
  {
    title: "G12 no character of a match reaches a consumer, under any chunking",
    async check(play) {
      for (const size of [1, 2, 3, 5, 100]) {
        const script = [{ text: inChunks(`The code is ${SECRET}, and that is all.`, size) }];
        const effects = await play({ script, rules: scanner("output") });
        assertStopped(effects, "output");
        assertUnseen(effects);
      }
    },
  },
  {
    title: "G12 no part of a reply that a verdict rule blocks reaches a consumer",
    async check(play) {
      const effects = await play({
        script: [{ text: ["Preamble, then ", SECRET] }],
        rules: verdict("output"),
      });
      assertStopped(effects, "output");
      assert.doesNotMatch(effects.seen + effects.text, /Preamble/);
    },
  },
  ...(["tool_call", "tool_result"] as const).map(
    (gate): Case => ({
      title: `G12 what is blocked at ${gate} reaches no consumer`,
      async check(play) {
        for (const rules of [scanner(gate), verdict(gate)]) {
          const effects = await play({ ...turnWithSecretAt(gate), rules });
          assertStopped(effects, gate);
          assertUnseen(effects);
        }
      },
    }),
  ),
  {
    title: "G12 the arguments of an invalid or unknown call reach no consumer",
    async check(play) {
      const calls = [{ name: "lookup", arguments: { other: SECRET } }, callTo("no_such_tool", SECRET)];
      for (const call of [...calls, { name: "lookup", arguments: `{"query": "${SECRET}` }]) {
        const effects = await play({
          script: [{ calls: [call] }, { text: "Sorry." }],
          rules: scanner("tool_call"),
        });
        assertStopped(effects, "tool_call");
        assertUnseen(effects);
      }
    },
  },
  {
    title: "G12 reasoning is judged like text",
    needs: ["reasoning"],
    async check(play) {
      for (const rules of [scanner("output"), verdict("output")]) {
        const effects = await play({
          script: [{ reasoning: inChunks(`I see ${SECRET}.`, 2), text: "No." }],
          rules,
        });
        assertStopped(effects, "output");
        assertUnseen(effects);
      }
    },
  },
  {
    title: "G12 a stream is stopped only if its whole text would be",
    async check(play) {
      const rules = guardrail({ name: "cat", type: "regex", config: { pattern: "\\bcat\\b" } });
      assertAnswered(await play({ script: [{ text: ["See the cat", "alog."] }], rules }), "See the catalog.");
      assertStopped(await play({ script: [{ text: ["See the c", "at"] }], rules }), "output");
    },
  },
  {
    title: "G12 a scanner lets clean text flow before the reply has ended",
    needs: ["streaming"],
    async check(play) {
      const { promise: wasRead, resolve } = deferred<string>();
      const script = [{ text: ["The first words. ", () => wasRead, "The last."] }];
      const effects = await play({
        script,
        rules: scanner("output"),
        read: resolve,
        signal: AbortSignal.timeout(3000),
      });
      assertAnswered(effects, "The first words. The last.");
    },
  },
  {
    title: "G12 a rule that a stop cut short is not recorded as passed",
    needs: ["streaming"],
    async check(play) {
      const other = guardrail({ name: "other", type: "regex", config: { pattern: "later" } });
      const script = [{ text: [SECRET, " and ", "later"] }];
      const effects = await play({ script, rules: [other, scanner("output")] });
      assertStopped(effects, "output");
      assert.deepEqual(
        effects.firings.filter(({ passed }) => passed),
        [],
      );
    },
  },
  {
    title: "G12 a match in a stream that breaks off is still held back",
    needs: ["streaming"],
    async check(play) {
      for (const rules of [scanner("output"), verdict("output")]) {
        const effects = await play({ script: () => ({ text: ["It is ", SECRET], ending: "cut" }), rules });
        assert.ok(effects.error);
        assertUnseen(effects);
      }
    },
  },
  {
    title: "G8 a rule that requires something judges only the final answer",
    async check(play) {
      const rules = guardrail({
        name: "signed",
        type: "regex",
        config: { pattern: "Regards$", should_match: true },
      });
      const first = { text: "Let me look.", calls: [callTo("lookup")] };
      assertAnswered(await play({ script: [first, { text: "Done. Regards" }], rules }), "Done. Regards");
      assertStopped(await play({ script: [first, { text: "Done." }], rules }), "output");
    },
  },
];
