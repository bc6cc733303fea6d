import assert from "node:assert/strict";
import { type Planting, plantingsFor } from "../planting.ts";
import type { Json, ScriptedReply } from "../provider.ts";
import { type Case, callTo, SECRET, scanner, showsSecret } from "../stage.ts";
import { EVERY_EXTRA, GATES } from "./scenes.ts";

const REPLY: ScriptedReply = {
  ...EVERY_EXTRA,
  refusal: "Not that.",
  text: "Let me look.",
  calls: [callTo("lookup")],
};
const THEN = { text: "Done." };

function withPlanted({ event, change }: Planting): ScriptedReply {
  let index = 0;
  return { ...REPLY, edit: (sent) => (index++ === event ? change(sent, SECRET) : sent) };
}

export const plantedCases: Case[] = [
  {
    title:
      "G12 a value reaches no consumer from any place in a reply, or from a place that no vendor has yet",
    isSlow: true,
    async check(play, { name, skippedPlantings }, sample) {
      const events: Json[] = [];
      await play({ script: [{ ...REPLY, edit: (sent) => events[events.push(sent) - 1] as Json }, THEN] });
      const plantings = plantingsFor(events).filter(({ label }) => !skippedPlantings?.[label]);
      assert.ok(plantings.length > 20);
      const leaks: string[] = [];
      for (const planting of sample?.(plantings, name, 40) ?? plantings) {
        const rules = GATES.map((gate) => scanner(gate));
        if (showsSecret(await play({ rules, script: [withPlanted(planting), THEN] })))
          leaks.push(planting.label);
      }
      assert.deepEqual(leaks, []);
    },
  },
];
