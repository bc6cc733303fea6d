import type { Guard } from "@fourgates/core";
import { ABILITIES, type AdapterName } from "./adapters.ts";
import type { Agent } from "./driver.ts";
import { agentOn } from "./drivers.ts";
import { guardsIn } from "./guards.ts";
import type { Plan } from "./plan.ts";
import { toolsIn } from "./tools.ts";
import type { World } from "./world.ts";

interface Options {
  adapters: readonly AdapterName[];
  baseURL: string;
  isGuarded: boolean;
}

/** Builds an agent for each guard, adapter and format, and gives the one that a run is to use. */
export async function agentsIn(world: World, { adapters, baseURL, isGuarded }: Options) {
  const { guards, guardFor } = guardsIn(world);
  const tools = toolsIn(world);
  const agents = new Map<Guard, Map<string, Agent>>(guards.map((guard) => [guard, new Map()]));
  for (const [guard, byName] of agents) {
    for (const adapter of adapters) {
      for (const format of ABILITIES[adapter].formats) {
        const setup = { guard: isGuarded ? guard : undefined, baseURL, format, tools };
        byName.set(`${adapter} ${format}`, await agentOn(adapter, setup));
      }
    }
  }
  return (plan: Plan) => agents.get(guardFor(plan))?.get(`${plan.adapter} ${plan.format}`) as Agent;
}
