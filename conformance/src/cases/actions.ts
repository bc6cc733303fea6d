import assert from "node:assert/strict";
import { guardrail } from "@fourgates/core";
import { assertAnswered, assertStopped, type Case, scanner } from "../stage.ts";
import { BEFORE, GATES, turnWithSecretAt } from "./scenes.ts";

const crash = () => {
  throw new Error("out of order");
};

export const actionCases: Case[] = [
  ...GATES.map(
    (gate): Case => ({
      title: `G8 a warning at ${gate} is recorded, and the run goes on`,
      async check(play) {
        const turn = turnWithSecretAt(gate);
        const effects = await play({ ...turn, rules: scanner(gate, { action: "warn" }) });
        assertAnswered(effects, turn.answer);
        assert.equal(effects.firings.filter(({ effect }) => effect === "warned").length, 1);
      },
    }),
  ),
  ...(["mask", "override", "reask"] as const).map(
    (action): Case => ({
      title: `G8 ${action} stops the run, and says what does honour it`,
      async check(play, { remedy = /guard\.run/ }) {
        for (const gate of ["input", "tool_result", "output"] as const) {
          const effects = await play({ ...turnWithSecretAt(gate), rules: scanner(gate, { action }) });
          const stop = assertStopped(effects, gate);
          assert.equal(stop.action, action);
          assert.match(stop.message, new RegExp(`scan-${gate}.*don't rewrite or re-ask.*${remedy.source}`));
          assert.equal(effects.requests.length, BEFORE[gate].requests);
        }
      },
    }),
  ),
  {
    title: "G8 an observer that fails or crashes never stops the run",
    async check(play) {
      const turn = turnWithSecretAt("output");
      const rules = [
        scanner("output", { blocking: false }),
        guardrail({ name: "crash", blocking: false, fn: crash }),
      ];
      assertAnswered(await play({ ...turn, rules }), turn.answer);
    },
  },
  ...GATES.map(
    (gate): Case => ({
      title: `G3 G8 a rule that can't run at ${gate} stops the run, unless it fails open`,
      async check(play) {
        const turn = turnWithSecretAt();
        const rule = { name: "crash", position: gate, fn: crash };
        const closed = await play({ ...turn, rules: guardrail(rule) });
        assert.equal(assertStopped(closed, gate).errored, true);
        assert.deepEqual(closed.ran, BEFORE[gate].ran);
        const open = await play({ ...turn, rules: guardrail({ ...rule, onError: "allow" }) });
        assertAnswered(open, turn.answer);
        assert.ok(open.firings.some(({ effect }) => effect === "unchecked"));
      },
    }),
  ),
];
