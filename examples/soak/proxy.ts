import { guardTool, withGuardrails } from "@fourgates/proxy";
import type { Setup } from "../../conformance/soak/driver.ts";

/** The setup of an agent that goes behind the proxy: it has no guard of its own, and each tool has one. */
export function withGuardedTools(setup: Setup): Setup {
  const { guard } = setup;
  if (!guard) return setup;
  const tools = Object.entries(setup.tools).map(([name, run]) => [name, guardTool(run, guard, { name })]);
  return { ...setup, guard: undefined, tools: Object.fromEntries(tools) };
}

export const behindProxy = <Target extends object>(target: Target, { guard }: Setup): Target =>
  guard ? withGuardrails(target, guard, { toolsGuarded: true }) : target;
