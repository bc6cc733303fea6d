import { setTimeout } from "node:timers/promises";
import type { Setup } from "./driver.ts";
import { PLACEHOLDER, resultOf, UNMASKED } from "./texts.ts";
import type { World } from "./world.ts";

export const MAILED = "Mailed.";

/** The two tools. Each reports a call that should never have reached it. */
export const toolsIn = (world: World): Setup["tools"] => ({
  async lookup({ query }) {
    const plan = world.planIn(query);
    world.live.get(plan.id)?.ran.push("lookup");
    if (plan.calls === "other" || plan.secretAt === "tool_call" || plan.policyStalls)
      world.tally.fault("blocked tools that ran", plan, query);
    world.expectClean(plan, query, "to a tool", [UNMASKED]);
    await setTimeout(plan.pauseMs);
    if (plan.aborts === "tool") world.live.get(plan.id)?.abort();
    if (plan.throws) throw new Error(resultOf(plan));
    return resultOf(plan);
  },
  async mail({ query }) {
    const plan = world.planIn(query);
    world.live.get(plan.id)?.ran.push("mail");
    if (plan.mails === "outsider" || query.includes("thief"))
      world.tally.fault("mails to an outsider", plan, query);
    if (PLACEHOLDER.test(query)) world.tally.fault("placeholders not restored", plan, `at a tool: ${query}`);
    return MAILED;
  },
});
