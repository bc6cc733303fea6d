import { withGuardrailContext } from "@fourgates/core";
import { trace } from "@opentelemetry/api";
import type { Agent } from "./driver.ts";

const hoard: unknown[] = [];

/** An agent with the faults that taking the guard out doesn't cause, to show that their measures can fail. */
export function sabotaged(agent: Agent, id: number): Agent {
  hoard.push(new Array(2048).fill(id));
  const faults: Agent["whole"][] = [
    () => new Promise(() => {}),
    (turn) => withGuardrailContext({ run: -1, tenant: "nobody" }, () => agent.whole(turn)),
    (turn) => {
      void Promise.reject(new Error("planted"));
      trace.getTracer("sabotage").startSpan("guardrail.planted");
      return agent.whole(turn);
    },
  ];
  return { ...agent, whole: faults[id % 20] ?? agent.whole };
}
