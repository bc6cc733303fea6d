import { GuardrailBlockedError, withGuardrailContext } from "@fourgates/core";
import { show } from "../src/stage.ts";
import type { Agent, Turn } from "./driver.ts";
import type { Outcome } from "./kinds.ts";
import type { Plan } from "./plan.ts";
import { answerOf, callsOf, PLACEHOLDER, promptOf, stopIn, stopInReply, TAINT, UNMASKED } from "./texts.ts";
import type { Live, World } from "./world.ts";

type Ending = [outcome: Outcome, detail: string];

/** Reads a run as its plan says, and tells `read` of the text that it got, however the run ends. */
async function consume(agent: Agent, plan: Plan, turn: Turn, read: (text: string) => void) {
  let text = "";
  try {
    if (plan.streams) {
      const stream = agent.stream(turn);
      for (let next = await stream.next(); !next.done; next = await stream.next()) {
        text += next.value;
        if (!plan.reader || text === "") continue;
        if (plan.reader === "closes") await stream.return(undefined);
        return { text, hasLeft: true };
      }
    } else text = await agent.whole(turn);
    return { text, hasLeft: false };
  } finally {
    read(text);
  }
}

function endingOf(text: string, { plan, ran, features }: Live, { signal }: Turn): Ending {
  const stop = stopInReply(text);
  if (stop) {
    features.add("replies");
    return [`${stop}, with a reply`, text];
  }
  // Some frameworks end an aborted stream quietly.
  if (signal?.aborted) return ["aborted", text];
  const tools = plan.mails === "customer" ? "lookup,mail" : plan.calls ? "lookup" : "";
  return [
    text === answerOf(plan) && ran.join() === tools ? "answered" : "wrong answer",
    `${text} (ran ${ran})`,
  ];
}

function endingIn(error: unknown, { adapter }: Plan, { signal, see }: Turn): Ending {
  see(show(error));
  const stop = GuardrailBlockedError.find(error);
  if (stop) return [stopIn(stop.message, stop.errored), stop.message];
  if (signal?.aborted) return ["aborted", String(error)];
  // An MCP host gets a stop as the text of a tool's error.
  return [adapter === "mcp" ? stopIn(String(error), false) : "failed", String(error)];
}

function turnOf(plan: Plan, world: World, caller: AbortController): Turn {
  // A caller may be shown its own input.
  const forbidden = [plan.secretAt === "input" ? [] : TAINT, plan.maskAt === "input" ? [] : UNMASKED].flat();
  return {
    prompt: promptOf(plan),
    calls: callsOf(plan),
    signal: plan.aborts ? caller.signal : plan.sharesSignal ? world.shutdown.signal : undefined,
    see(thing) {
      const seen = JSON.stringify(thing, (_, value) => (value instanceof Error ? show(value) : value)) ?? "";
      world.expectOnly(plan.id, seen, "what a consumer saw");
      world.expectClean(plan, seen, "to a consumer", forbidden);
    },
  };
}

/** Plays one run, and records how it ended and what its consumer saw, even after that end. */
export async function play(agent: Agent, plan: Plan, world: World, patienceMs: number): Promise<void> {
  const caller = new AbortController();
  const over = Promise.withResolvers<void>();
  const live: Live = {
    ...{ plan, abort: () => caller.abort(), over: over.promise },
    ...{ requests: 0, ran: [], features: new Set() },
  };
  world.live.set(plan.id, live);
  const turn = turnOf(plan, world, caller);
  function read(text: string): void {
    turn.see(text);
    if (PLACEHOLDER.test(text))
      world.tally.fault("placeholders not restored", plan, `at the reader: ${text}`);
  }
  const hung = Promise.withResolvers<Ending>();
  const timer = setTimeout(
    () => hung.resolve(["hung", `no end, after ${live.requests} requests`]),
    patienceMs,
  );
  const context = { run: plan.id, tenant: plan.tenant, adapter: plan.adapter };
  const ending = withGuardrailContext(context, () => consume(agent, plan, turn, read)).then(
    ({ text, hasLeft }): Ending => (hasLeft ? ["left", text] : endingOf(text, live, turn)),
    (error) => endingIn(error, plan, turn),
  );
  world.tally.ended(plan, live.features, ...(await Promise.race([ending, hung.promise])));
  clearTimeout(timer);
  over.resolve();
  world.live.delete(plan.id);
}
