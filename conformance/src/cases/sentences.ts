import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { allowedTopics, guardrail, type Match, pseudonymize } from "@fourgates/core";
import { deferred } from "../deferred.ts";
import { judgeFor } from "../judge-for.ts";
import { inChunks, startProvider } from "../provider.ts";
import {
  assertAnswered,
  assertStopped,
  assertUnseen,
  type Case,
  type Play,
  SECRET,
  scanner,
  verdict,
} from "../stage.ts";

const FIRST = "The parcel left today. ";
const bySentence = verdict("output", { stream: "sentence" });
const says = (reply: object) => ({ text: JSON.stringify(reply) });

const FILLER = ["It", " is", " on", " its", " way", " and"];
const MIDDLE = FILLER.join("");

/**
 * The model says its first sentence and `MIDDLE`, and goes on only once the consumer has read something. Unless it
 * `isSilent`, it says `MIDDLE` ever more slowly until then, for an entry point that releases text only at a chunk.
 */
function pausing(
  rest: readonly string[],
  first = [FIRST],
  isSilent = false,
): Pick<Play, "script" | "read" | "signal"> {
  const { promise: wasRead, resolve } = deferred<void>();
  const gap = (index: number) => () => Promise.race([wasRead, setTimeout(50 * 2 ** index)]);
  const middle = isSilent ? [MIDDLE] : FILLER.flatMap((word, index) => [gap(index), word]);
  return {
    script: [{ text: [...first, ...middle, () => wasRead, ...rest] }],
    read: (text) => void (text !== "" && resolve()),
    signal: AbortSignal.timeout(10_000),
  };
}

async function findSecrets(text: string): Promise<Match[]> {
  await setTimeout(5);
  return [...text.matchAll(/ЖZQ-\d{4}/g)].map(({ index }) => ({
    kind: "code",
    start: index,
    end: index + SECRET.length,
  }));
}

export const sentenceCases: Case[] = [
  {
    title: "G21 a judged sentence is shown while the model is silent, and the reply has one firing",
    needs: ["streaming"],
    async check(play, adapter) {
      await using judges = await startProvider(() => says({ topics: ["parcels"], note: SECRET }));
      const effects = await play({
        ...pausing([" arrives soon."], [FIRST], true),
        rules: allowedTopics({ topics: ["parcels"], stream: "sentence" }),
        options: { judge: judgeFor(adapter, judges.baseURL) },
      });
      assertAnswered(effects, `${FIRST}${MIDDLE} arrives soon.`);
      assertUnseen(effects);
      assert.deepEqual(
        judges.requests.map(({ text }) => /<<DATA>>\\n([^\\]*)\\n<<\/DATA/.exec(text)?.[1]),
        [FIRST, `${FIRST}${MIDDLE} arrives soon.`],
      );
      assert.equal(effects.firings.length, 1);
    },
  },
  {
    title: "G21 nothing of a later sentence that fails reaches a consumer",
    needs: ["streaming"],
    async check(play) {
      const find = guardrail({ name: "codes", find: findSecrets });
      for (const rules of [bySentence, find]) {
        const effects = await play({
          ...pausing(inChunks(` has the code ${SECRET}. That is all.`, 3)),
          rules,
        });
        assertStopped(effects, "output");
        assertUnseen(effects);
        assert.equal(effects.text.trim(), FIRST.trim());
        assert.deepEqual(
          effects.firings.map(({ effect }) => effect),
          ["blocked"],
        );
      }
    },
  },
  {
    title: "G21 a sentence that fails ends the request, though the model is silent",
    needs: ["streaming"],
    async check(play) {
      const leaked = new AbortController();
      const effects = await play({
        script: [{ text: [`It is ${SECRET}. `, "And"], ending: "stall" }],
        read: (text) => void (text !== "" && leaked.abort()),
        signal: leaked.signal,
        rules: bySentence,
        afterwards: async ([request]) => assert.equal(await request?.disconnected, true),
      });
      assertStopped(effects, "output");
      assertUnseen(effects);
    },
  },
  {
    title: "G21 the model is read on while a judge works, and a scanner's stop cancels the judge",
    needs: ["streaming"],
    async check(play) {
      const { promise: isAsked, resolve } = deferred<AbortSignal | undefined>();
      const stuck = guardrail({
        name: "stuck",
        stream: "sentence",
        fn: (_, { signal }) => new Promise(() => resolve(signal)),
      });
      const read = (text: string) => void (text !== "" && resolve(undefined));
      const script = [{ text: [FIRST, "It is ", () => isAsked, `${SECRET}, I think.`] }];
      const effects = await play({ script, rules: [stuck, scanner("output")], read });
      assert.equal(assertStopped(effects, "output").guardrailName, "scan-output");
      assert.equal((await isAsked)?.aborted, true);
      assert.doesNotMatch(effects.seen + effects.text, /parcel/);
    },
  },
  {
    title: "G21 reasoning is judged before it is shown",
    needs: ["streaming", "reasoning"],
    async check(play) {
      const script = [{ reasoning: inChunks(`I wonder. I see ${SECRET}`, 4), text: [FIRST, "Bye."] }];
      const effects = await play({ script, rules: bySentence });
      assertStopped(effects, "output");
      assertUnseen(effects);
    },
  },
  {
    title: "G21 `after` on one rule lets text flow, and a scanner beside it still leaks nothing",
    needs: ["streaming"],
    async check(play) {
      const rules = [verdict("output", { stream: "after" }), scanner("output")];
      const effects = await play({ ...pausing(inChunks(` is ${SECRET}.`, 2)), rules });
      assert.equal(assertStopped(effects, "output").guardrailName, "scan-output");
      assertUnseen(effects);
    },
  },
  {
    title: "G17 G21 a rule's own find masks a stream that flows",
    needs: ["streaming"],
    async check(play) {
      const rules = [guardrail({ name: "codes", find: findSecrets, action: "mask" }), bySentence];
      const scene = pausing(inChunks(` replaces ${SECRET}.`, 3), inChunks(`It is ${SECRET}. `, 3));
      const effects = await play({ ...scene, rules, options: { rewrite: true } });
      assertAnswered(effects, `It is [REDACTED]. ${MIDDLE} replaces [REDACTED].`);
      assertUnseen(effects);
    },
  },
  {
    title: "G18 G21 the reader gets a real value early, and the judge a placeholder",
    needs: ["streaming"],
    async check(play, adapter) {
      await using judges = await startProvider(() => says({ verdict: "PASS" }));
      const effects = await play({
        ...pausing([" is sent."], ["I wrote to [EMA", "IL_1] today. "]),
        prompt: "Write to ann@mail.test",
        rules: [
          pseudonymize({ entities: ["email"] }),
          guardrail({ name: "tone", type: "llm_judge", stream: "sentence" }),
        ],
        options: { judge: judgeFor(adapter, judges.baseURL) },
      });
      assertAnswered(effects, `I wrote to ann@mail.test today. ${MIDDLE} is sent.`);
      assert.equal(judges.requests.length, 2);
      for (const { text } of judges.requests) assert.doesNotMatch(text, /ann@/);
    },
  },
  {
    title: "G19 G21 a reply follows the sentences that passed",
    needs: ["streaming"],
    async check(play) {
      const effects = await play({
        ...pausing([` is ${SECRET}.`]),
        rules: bySentence,
        options: { reply: "Sorry." },
      });
      assert.ifError(effects.error);
      assert.equal(effects.text, `${FIRST}Sorry.`);
      assertUnseen(effects);
    },
  },
];
