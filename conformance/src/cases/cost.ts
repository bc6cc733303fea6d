import assert from "node:assert/strict";
import { costLimit } from "@fourgates/core";
import { deferred } from "../deferred.ts";
import { assertAnswered, assertStopped, type Case, callTo } from "../stage.ts";

/** Each scripted reply has 11 tokens in and 7 out, so it costs 25 cents. */
const prices = { scripted: { input: 10_000, output: 20_000 } };
const script = [{ calls: [callTo("lookup")] }, { calls: [callTo("notify")] }, { text: "Done." }];

export const costCases: Case[] = [
  {
    title: "G9 costLimit adds up a run's replies, and stops it before the next tool",
    async check(play) {
      assertAnswered(await play({ rules: costLimit({ maxUsd: 0.75, prices }), script }), "Done.");
      const effects = await play({ rules: costLimit({ maxUsd: 0.4, prices }), script });
      assert.match(assertStopped(effects, "output").message, /\$0.5000 spent, limit is \$0.4000/);
      assert.deepEqual(effects.ran, ["lookup"]);
    },
  },
  {
    title: "G14 costLimit prices cached tokens at their own rate",
    async check(play) {
      const cached = [{ text: ["Hel", "lo."], cachedTokens: 5 }];
      const limit = (maxUsd: number) =>
        costLimit({ maxUsd, prices: { scripted: { ...prices.scripted, cachedInput: 1000 } } });
      assertAnswered(await play({ rules: limit(0.21), script: cached }), "Hello.");
      const effects = await play({ rules: limit(0.2), script: cached });
      assert.match(assertStopped(effects, "output").message, /\$0.2050 spent/);
    },
  },
  {
    title: "G9 costLimit counts reasoning as output",
    needs: ["reasoning"],
    async check(play) {
      const effects = await play({
        rules: costLimit({ maxUsd: 0.24, prices }),
        script: [{ reasoning: "Greet them.", text: "Hello." }],
      });
      assert.match(assertStopped(effects, "output").message, /\$0.2500 spent/);
    },
  },
  {
    title: "G3 costLimit is errored for a model without a price",
    async check(play) {
      const effects = await play({
        rules: costLimit({ maxUsd: 1, prices: { other: prices.scripted } }),
        script,
      });
      assert.match(assertStopped(effects, "output").message, /"scripted" has no price/);
    },
  },
  {
    title: "G14 costLimit holds no text back",
    needs: ["streaming"],
    async check(play) {
      const first = deferred<void>();
      const effects = await play({
        rules: costLimit({ maxUsd: 0.1, prices }),
        script: [{ text: ["One, ", () => first.promise, "two."] }],
        read: (text) => text && first.resolve(),
      });
      assertStopped(effects, "output");
    },
  },
];
