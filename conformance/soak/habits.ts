// What a framework keeps of a run with or without a guard. Only what the guard adds to that is a fault.
import { getEventListeners } from "node:events";
import { setTimeout } from "node:timers/promises";
import { createGuard } from "@fourgates/core";
import { startProvider } from "../src/provider.ts";
import { callTo, scanner } from "../src/stage.ts";
import { ABILITIES, type AdapterName } from "./adapters.ts";
import type { Agent, Turn } from "./driver.ts";
import { agentOn } from "./drivers.ts";
import { KINDS, type Kind } from "./kinds.ts";

type Habit = (agentAt: (baseURL: string) => Promise<Agent>) => Promise<number>;

const turnWith = (signal?: AbortSignal): Turn => ({
  prompt: "Hi",
  calls: [callTo("lookup")],
  signal,
  see() {},
});

const requestsLeft: Habit = async (agentAt) => {
  await using provider = await startProvider([{ text: ["One moment, ", "please. "], ending: "stall" }]);
  const agent = await agentAt(provider.baseURL);
  for await (const text of agent.stream(turnWith())) if (text) break;
  return (await Promise.race([provider.requests[0]?.disconnected, setTimeout(1000, false)])) ? 0 : 1;
};

const listenersLeft: Habit = async (agentAt) => {
  await using provider = await startProvider(() => ({ text: "Fine." }));
  const agent = await agentAt(provider.baseURL);
  const { signal } = new AbortController();
  for (let run = 0; run < 5; run++) await agent.whole(turnWith(signal));
  return getEventListeners(signal, "abort").length;
};

const listenersLeftByReaders: Habit = async (agentAt) => {
  await using provider = await startProvider(() => ({ text: Array(50).fill("Fine. ") }));
  const agent = await agentAt(provider.baseURL);
  const { signal } = new AbortController();
  for (let run = 0; run < 5; run++) for await (const text of agent.stream(turnWith(signal))) if (text) break;
  await setTimeout(200);
  return getEventListeners(signal, "abort").length;
};

/** Each with a kind of run that an adapter must be able to play. */
const HABITS: [name: string, needs: string, Habit][] = [
  ["an endless request, 1 s after its reader closed", "reader closes", requestsLeft],
  ["listeners on the caller's signal after 5 runs", "abort in a tool", listenersLeft],
  ["listeners on it after 5 readers closed", "reader closes", listenersLeftByReaders],
];

export async function compareHabits(adapters: readonly AdapterName[]) {
  const rows = [];
  const tools = { lookup: () => "Fine." };
  for (const [name, needs, habit] of HABITS) {
    for (const adapter of adapters.filter((each) => ABILITIES[each].plays(KINDS[needs] as Kind))) {
      for (const format of ABILITIES[adapter].formats) {
        const guard = createGuard([scanner("output"), scanner("tool_result")]);
        const bare = await habit((baseURL) => agentOn(adapter, { guard: undefined, baseURL, format, tools }));
        const guarded = await habit((baseURL) => agentOn(adapter, { guard, baseURL, format, tools }));
        rows.push({ name: `${adapter} on ${format}: ${name}`, bare, guarded });
      }
    }
  }
  return rows.filter(({ bare, guarded }) => bare + guarded > 0);
}
