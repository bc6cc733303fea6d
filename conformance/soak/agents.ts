import { setTimeout } from "node:timers/promises";
import type { Agent, Setup } from "./driver.ts";
import { ADAPTERS, DRIVERS } from "./drivers.ts";
import { guardsIn } from "./guards.ts";
import type { Plan } from "./plan.ts";
import { textAt } from "./texts.ts";
import type { World } from "./world.ts";

function lookupIn(world: World): Setup["lookup"] {
  return async ({ tenant, query }) => {
    const plan = world.planIn(query);
    if (tenant !== plan.tenant || plan.secretAt === "tool_call")
      world.tally.fault("blocked tools that ran", plan, `for ${tenant}`);
    await setTimeout(1);
    if (plan.aborts === "tool") world.live.get(plan.id)?.abort();
    return textAt(plan, "tool_result");
  };
}

function guardOf({ isJudged, judge, aborts }: Plan): keyof ReturnType<typeof guardsIn> {
  if (judge === "stalls" && !aborts) return "impatient";
  return isJudged ? "judging" : "scanning";
}

/** Builds each adapter's agent for each guard, and gives the one that a run is to use. */
export async function agentsIn(world: World, baseURL: string, isGuarded: boolean) {
  const guards = Object.entries(guardsIn(world));
  const lookup = lookupIn(world);
  const agents = new Map<string, Agent>();
  for (const adapter of ADAPTERS) {
    const driver = await DRIVERS[adapter]();
    for (const [name, guard] of guards)
      agents.set(`${adapter} ${name}`, driver({ guard: isGuarded ? guard : undefined, baseURL, lookup }));
  }
  return (plan: Plan) => agents.get(`${plan.adapter} ${guardOf(plan)}`) as Agent;
}
