import { setTimeout } from "node:timers/promises";
import { flowPolicy, guardrail, type Position, pseudonymize, type Rules, toolPolicy } from "@fourgates/core";
import { GATES } from "../src/cases/scenes.ts";
import { scanner } from "../src/stage.ts";
import type { Plan } from "./plan.ts";
import { addressOf, MASK } from "./texts.ts";
import type { World } from "./world.ts";

const maskAt = (position: Position) =>
  scanner(position, {
    ...{ name: "mask", action: "mask", rewrite: true },
    config: { pattern: "ЩMQ-\\d{4}", mask_token: MASK },
  });

const flowRule = (otherwise: "block" | "deny") =>
  flowPolicy({
    ...{ name: "flow", version: "soak-1", otherwise },
    tools: { lookup: { untrusted: true }, mail: { effect: "write", to: { query: "email" } } },
    // Elsewhere the prompt vouches for the customer's address. An MCP connection sees no prompt.
    allow: ({ run, adapter }) => ({ email: adapter === "mcp" ? [addressOf(run)] : [] }),
  });

const judgeRule = (stream: "hold" | "sentence") => guardrail({ name: "judge", type: "llm_judge", stream });

/** An observer, so that it holds no text back. */
const witnessIn = (world: World, position: Position) =>
  guardrail({
    ...{ name: `context-${position}`, position, blocking: false },
    fn(text, { context }) {
      world.expectOnly(context.run, text, `the context at ${position}`);
      return true;
    },
  });

const tenantPolicyIn = (world: World) =>
  toolPolicy({
    version: "soak-1",
    async decide({ tool, arguments: { query } }, context) {
      await setTimeout(1);
      world.expectOnly(context.run, String(query), "the policy's context");
      const { id, policyStalls, aborts } = world.planIn(String(query));
      if (aborts === "policy") world.live.get(id)?.abort();
      if (policyStalls) await new Promise(() => {});
      return tool === "mail" || String(query).endsWith(String(context.tenant))
        ? { action: "allow", reasonCode: "own_tenant" }
        : { action: "block", reasonCode: "other_tenant" };
    },
  });

/** Builds each rule once, for all runs, and gives those that a plan asks for. */
export function rulesIn(world: World): (plan: Plan | undefined) => Rules {
  const always = [GATES.map((gate) => [scanner(gate), witnessIn(world, gate)]), tenantPolicyIn(world)];
  const masks = GATES.map(maskAt);
  const placeholders = pseudonymize({ entities: ["email"], restoreIn: ["mail"] });
  const flow = { block: flowRule("block"), deny: flowRule("deny") };
  const judges = { hold: judgeRule("hold"), sentence: judgeRule("sentence") };
  return (plan) => [
    always,
    plan?.maskAt ? masks : [],
    plan?.hasPlaceholders ? placeholders : [],
    plan?.mails ? flow[plan.flowBlocks ? "block" : "deny"] : [],
    plan?.judging ? judges[plan.judging] : [],
  ];
}
