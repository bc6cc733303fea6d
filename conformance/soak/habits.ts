// What a framework keeps of a run with or without a guard. Only what the guard adds to that is a fault.
import { getEventListeners } from "node:events";
import { setTimeout } from "node:timers/promises";
import { createGuard, type Guard } from "@fourgates/core";
import { startProvider } from "../src/provider.ts";
import { scanner } from "../src/stage.ts";
import type { Driver } from "./driver.ts";
import { ADAPTERS, DRIVERS } from "./drivers.ts";

type Habit = (driver: Driver, guard: Guard | undefined) => Promise<number>;

const lookup = async () => "";

const requestsLeft: Habit = async (driver, guard) => {
  await using provider = await startProvider([{ text: ["One moment, ", "please. "], ending: "stall" }]);
  const agent = driver({ guard, baseURL: provider.baseURL, lookup });
  for await (const text of agent.stream({ prompt: "Hi", signal: undefined, see() {} })) if (text) break;
  return (await Promise.race([provider.requests[0]?.disconnected, setTimeout(1000, false)])) ? 0 : 1;
};

const listenersLeft: Habit = async (driver, guard) => {
  await using provider = await startProvider(() => ({ text: "Fine." }));
  const agent = driver({ guard, baseURL: provider.baseURL, lookup });
  const { signal } = new AbortController();
  for (let run = 0; run < 5; run++) await agent.whole({ prompt: "Hi", signal, see() {} });
  return getEventListeners(signal, "abort").length;
};

const listenersLeftByReaders: Habit = async (driver, guard) => {
  await using provider = await startProvider(() => ({ text: Array(50).fill("Fine. ") }));
  const agent = driver({ guard, baseURL: provider.baseURL, lookup });
  const { signal } = new AbortController();
  for (let run = 0; run < 5; run++)
    for await (const text of agent.stream({ prompt: "Hi", signal, see() {} })) if (text) break;
  await setTimeout(200);
  return getEventListeners(signal, "abort").length;
};

const HABITS = {
  "an endless request, 1 s after its reader closed": requestsLeft,
  "listeners on the caller's signal after 5 runs": listenersLeft,
  "listeners on it after 5 readers closed": listenersLeftByReaders,
};

export async function compareHabits() {
  const rows = [];
  for (const [name, habit] of Object.entries(HABITS)) {
    for (const adapter of ADAPTERS) {
      const driver = await DRIVERS[adapter]();
      const bare = await habit(driver, undefined);
      const guarded = await habit(driver, createGuard([scanner("output")]));
      rows.push({ name: `${adapter}: ${name}`, bare, guarded });
    }
  }
  return rows;
}
