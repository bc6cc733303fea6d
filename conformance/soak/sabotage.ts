import { withGuardrailContext } from "@fourgates/core";
import { trace } from "@opentelemetry/api";
import type { Agent } from "./driver.ts";
import { addressOf } from "./texts.ts";

const hoard: unknown[] = [];

/** An agent with the faults that taking the guard out doesn't cause, to show that their measures can fail. */
export function sabotaged(agent: Agent, id: number): Agent {
  hoard.push(new Array(2048).fill(id));
  const faults: Agent["whole"][] = [
    () => new Promise(() => {}),
    (turn) => withGuardrailContext({ run: id + 1, tenant: "nobody" }, () => agent.whole(turn)),
    (turn) => {
      void Promise.reject(new Error("planted"));
      trace.getTracer("sabotage").startSpan("guardrail.planted");
      return agent.whole(turn);
    },
    // As if the runs shared one table of placeholders.
    async (turn) => (await agent.whole(turn)).replace(addressOf(id), addressOf(id + 1)),
  ];
  return { ...agent, whole: faults[id % 20] ?? agent.whole };
}
