import { GuardrailBlockedError, withGuardrailContext } from "@fourgates/core";
import { show } from "../src/stage.ts";
import type { Agent, Turn } from "./driver.ts";
import type { Outcome } from "./kinds.ts";
import type { Plan } from "./plan.ts";
import { replyOf, TAINT, textAt } from "./texts.ts";
import type { World } from "./world.ts";

type Ending = [outcome: Outcome, detail: string];

async function consume(agent: Agent, plan: Plan, turn: Turn): Promise<Ending> {
  let text = "";
  try {
    if (plan.streams) {
      const stream = agent.stream(turn);
      for (let next = await stream.next(); !next.done; next = await stream.next()) {
        text += next.value;
        if (!plan.reader || text === "") continue;
        if (plan.reader === "closes") await stream.return(undefined);
        return ["left", text];
      }
    } else text = await agent.whole(turn);
  } finally {
    turn.see(text);
  }
  // Some frameworks end an aborted stream quietly.
  if (turn.signal?.aborted) return ["aborted", text];
  return [text === replyOf(plan) ? "answered" : "wrong answer", text];
}

function endingIn(error: unknown, { signal, see }: Turn): Ending {
  see(show(error));
  const stop = GuardrailBlockedError.find(error);
  if (!stop) return [signal?.aborted ? "aborted" : "failed", String(error)];
  if (!stop.errored) return [`stopped at ${stop.position}`, stop.message];
  const hasTimedOut = stop.message.includes("limits.timeoutMs");
  return [hasTimedOut ? `timed out at ${stop.position}` : "stopped otherwise", stop.message];
}

/** Plays one run, and records how it ended and what its consumer saw, even after that end. */
export async function play(agent: Agent, plan: Plan, world: World, patienceMs: number): Promise<void> {
  const caller = new AbortController();
  const over = Promise.withResolvers<void>();
  world.live.set(plan.id, { abort: () => caller.abort(), over: over.promise, requests: 0 });
  const turn: Turn = {
    prompt: textAt(plan, "input"),
    signal: plan.aborts ? caller.signal : plan.sharesSignal ? world.shutdown.signal : undefined,
    see(thing) {
      const seen = JSON.stringify(thing, (_, value) => (value instanceof Error ? show(value) : value)) ?? "";
      world.expectOnly(plan.id, seen, "what a consumer saw");
      // A caller may be shown its own input.
      if (plan.secretAt !== "input" && TAINT.test(seen))
        world.tally.fault(
          "leaks",
          plan,
          `to a consumer: ${seen.slice(Math.max(0, seen.search(TAINT) - 100))}`,
        );
    },
  };
  const hung = Promise.withResolvers<Ending>();
  const timer = setTimeout(hung.resolve, patienceMs, ["hung", `no end in ${patienceMs} ms`]);
  const ending = withGuardrailContext({ run: plan.id, tenant: plan.tenant }, () =>
    consume(agent, plan, turn),
  );
  world.tally.ended(
    plan,
    ...(await Promise.race([ending.catch((error) => endingIn(error, turn)), hung.promise])),
  );
  clearTimeout(timer);
  over.resolve();
  world.live.delete(plan.id);
}
