import { setTimeout } from "node:timers/promises";
import { createGuard, type Guard, guardrail, type Judge, type Position, toolPolicy } from "@fourgates/core";
import { scanner } from "../src/stage.ts";
import { JUDGE_CUES } from "./texts.ts";
import type { World } from "./world.ts";

const GATES: Position[] = ["input", "tool_call", "tool_result", "output"];

/** Only for the runs whose judge stalls: in a busy process a healthy one misses it now and then. */
const TIMEOUT_MS = 250;

function judgeIn(world: World): Judge {
  return async ({ user }) => {
    await setTimeout(2);
    if (!user.includes(JUDGE_CUES.stalls)) return user.includes(JUDGE_CUES.fails) ? "FAIL" : "PASS";
    const { id, aborts } = world.planIn(user);
    if (aborts === "judge") world.live.get(id)?.abort();
    return new Promise(() => {});
  };
}

export function guardsIn(world: World): Record<"scanning" | "judging" | "impatient", Guard> {
  const witness = (position: Position) =>
    guardrail({
      name: `context-${position}`,
      position,
      // An observer, so that it holds no text back.
      blocking: false,
      fn(text, { context }) {
        world.expectOnly(context.run, text, `the context at ${position}`);
        return true;
      },
    });
  const tenants = toolPolicy({
    version: "soak-1",
    async decide(call, context) {
      await setTimeout(1);
      world.expectOnly(context.run, String(call.arguments.query), "the policy's context");
      return call.arguments.tenant === context.tenant
        ? { action: "allow", reasonCode: "own_tenant" }
        : { action: "block", reasonCode: "other_tenant" };
    },
  });
  const rules = [GATES.map((gate) => scanner(gate)), GATES.map(witness), tenants];
  const judged = [rules, guardrail({ name: "judge", type: "llm_judge" })];
  const judge = judgeIn(world);
  return {
    scanning: createGuard(rules),
    judging: createGuard(judged, { judge }),
    impatient: createGuard(judged, { judge, limits: { timeoutMs: TIMEOUT_MS } }),
  };
}
