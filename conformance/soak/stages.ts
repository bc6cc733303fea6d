import { setImmediate } from "node:timers/promises";
import { settledHeap } from "./gauges.ts";

/** The heap is read after each stage, of which there are at least four. */
const MAX_STAGE_RUNS = 20_000;

/** Plays the runs in stages. Gives the heap after each, and how many runs there was no time for. */
export async function inStages(
  { runs, minutes, maxAtOnce }: { runs: number; minutes: number; maxAtOnce: number },
  play: (id: number) => Promise<void>,
) {
  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  const hasTime = () => performance.now() - started < minutes * 60_000;
  const heaps: number[] = [];
  const running = new Set<Promise<unknown>>();
  let [next, overlaps] = [0, 0];
  let onEnd = () => {};
  while (next < runs && hasTime()) {
    const until = Math.min(runs, next + Math.min(runs / 4, MAX_STAGE_RUNS));
    while (next < until && hasTime()) {
      const run = play(next++).then(() => {
        running.delete(run);
        onEnd();
      });
      overlaps += running.add(run).size;
      if (running.size === maxAtOnce)
        await new Promise<void>((resolve) => {
          onEnd = resolve;
        });
      // A server accepts one connection in each turn of the event loop. If runs started faster, they would queue for it.
      await setImmediate();
    }
    await Promise.all(running);
    heaps.push(await settledHeap());
    const { user, system } = process.cpuUsage(cpuBefore);
    const [seconds, cpu, atOnce] = [
      (performance.now() - started) / 1e3,
      (user + system) / 1e6,
      overlaps / next,
    ].map(Math.round);
    console.log(
      `${next} runs, ${atOnce} at once on average, ${seconds} s, ${cpu} s of CPU, heap ${heaps.at(-1)?.toFixed(1)} MiB`,
    );
  }
  return { heaps, unplayed: runs - next };
}
