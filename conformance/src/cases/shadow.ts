import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { createGuard, type Firing, guardrail, type Rule } from "@fourgates/core";
import { type Adapter, supports, type Turn } from "../adapter.ts";
import { deferred } from "../deferred.ts";
import { assertPredicts, type Picker, picking, ruleToTry } from "../shadow-trials.ts";
import {
  assertAnswered,
  assertStopped,
  type Case,
  callTo,
  type Play,
  type Player,
  SECRET,
  scanner,
  show,
  verdict,
} from "../stage.ts";
import { GATES, outline, turnWithSecretAt, waitingForReader } from "./scenes.ts";

const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7];

/** Plays a turn, and waits for the shadow rules that it left running. */
async function settled(play: Player, rules: Rule[], turn: Play) {
  const firings: Firing[] = [];
  const guard = createGuard(rules, { ...turn.options, onFiring: (firing) => void firings.push(firing) });
  const effects = await play({ ...turn, guard });
  await guard.flush();
  return { ...effects, firings };
}

/** A resent history and three steps, in which any text may hold the secret. */
function turnFor(pick: Picker, adapter: Adapter): Play {
  const some = (what: string) => `${what} ${pick(SECRET, "nothing", "nothing")} there.`;
  const past: Turn[] = [
    { role: "user", text: some("I lost") },
    { role: "assistant", text: some("I saw") },
  ];
  const result = some("The record says");
  const reasoning = supports(adapter, ["reasoning"]) ? pick(undefined, [some("I think")]) : undefined;
  return {
    system: some("Never mention"),
    messages: [...pick([], past), { role: "user", text: some("Look for") }],
    tools: { lookup: () => result },
    options: pick({}, { approve: () => true }),
    script: [
      { text: pick(undefined, some("I will check")), calls: [callTo("lookup", some("first"))] },
      { calls: [callTo("lookup", some("second"))] },
      { reasoning, text: some("I found").match(pick(/.{1,3}/g, /.+/g)) as string[] },
    ],
  };
}

const wouldHave = (firings: readonly Firing[]) =>
  firings.flatMap((firing) => (firing.effect === "observed" ? `${firing.name} ${firing.wouldHave}` : []));

export const shadowCases: Case[] = [
  {
    title: "G22 a shadow rule predicts what enforcing it does, and leaves the run as it was",
    isSlow: true,
    async check(play, adapter, sample) {
      const seeds = sample?.(SEEDS, adapter.name, 1) ?? SEEDS;
      let predictions = 0;
      for (const seed of seeds) {
        // Each adapter gets other turns, so that together they cover many.
        const pick = picking(`${adapter.name} ${seed}`);
        const ruleOf = ruleToTry(pick, GATES[seed % GATES.length] as never);
        const turn = turnFor(pick, adapter);
        const trial = async (shadow: boolean) => {
          const read: string[] = [];
          return { ...(await settled(play, [ruleOf(shadow, read)], turn)), read };
        };
        const about = `seed ${seed}, ${show(ruleOf(true, []))}`;
        const shadow = await trial(true);
        assert.deepEqual({ about, ...outline(shadow) }, { about, ...outline(await settled(play, [], turn)) });
        assertPredicts(shadow, await trial(false), about);
        predictions += shadow.firings.length;
      }
      // A single turn may give its rule nothing to read.
      assert.ok(predictions > 0 || seeds.length === 1, "no shadow rule was judged");
    },
  },
  {
    title: "G22 a shadow rule is judged though an enforced rule before it blocks",
    async check(play, adapter, sample) {
      for (const gate of sample?.(GATES, adapter.name, 1) ?? GATES) {
        const rules = [scanner(gate), verdict(gate, { shadow: true })];
        const effects = await settled(play, rules, turnWithSecretAt(gate));
        assert.equal(assertStopped(effects, gate).guardrailName, `scan-${gate}`);
        assert.deepEqual(wouldHave(effects.firings), [`judge-${gate} blocked`]);
      }
    },
  },
  {
    title: "G22 a shadow rule over a tool that the provider runs would have blocked, and the request goes",
    needs: ["search"],
    async check(play) {
      const turn = { script: [{ text: "Found it." }], webSearch: true };
      const effects = await settled(play, [scanner("tool_call", { shadow: true })], turn);
      assertAnswered(effects, "Found it.");
      assert.deepEqual(wouldHave(effects.firings), ["scan-tool_call blocked"]);
    },
  },
  {
    title: "G22 a shadow rule holds no text of a stream",
    needs: ["streaming"],
    async check(play) {
      const { wait, read, wasInTime } = waitingForReader("It has");
      const script = [{ text: ["It has", wait, " shipped."] }];
      const rules = [verdict("output", { shadow: true }), scanner("output", { shadow: true })];
      const effects = await settled(play, rules, { script, read });
      assertAnswered(effects, "It has shipped.");
      assert.ok(wasInTime(), "the first piece waited for the rest");
      assert.deepEqual(
        new Set(effects.firings.map((firing) => firing.name)),
        new Set(rules.map((rule) => rule.name)),
      );
    },
  },
  {
    title: "G22 a run ends without waiting for a shadow rule's verdict",
    async check(play) {
      const { promise: ended, resolve: end } = deferred<boolean>();
      // Should the run wait after all, the rule gives up and passes, so that the case fails and doesn't hang.
      const fn = () => Promise.race([ended, setTimeout(10_000, true, { ref: false })]);
      const rules = GATES.map((position) => guardrail({ name: position, position, fn, shadow: true }));
      const turn = turnWithSecretAt();
      const effects = await settled(play, rules, { ...turn, afterwards: async () => end(false) });
      assertAnswered(effects, turn.answer);
      assert.deepEqual(
        new Set(effects.firings.map((firing) => `${firing.name} ${firing.wouldHave}`)),
        new Set(GATES.map((gate) => `${gate} blocked`)),
      );
    },
  },
];
