import { agentsIn } from "./agents.ts";
import { countRejections, countSpans, settledHeap } from "./gauges.ts";
import { compareHabits } from "./habits.ts";
import { planOf } from "./plan.ts";
import { play } from "./play.ts";
import { sabotaged } from "./sabotage.ts";
import { startServer } from "./server.ts";
import { printTable } from "./table.ts";
import { World } from "./world.ts";

export interface SoakOptions {
  runs: number;
  seed: number;
  unguarded: boolean;
  sabotage: boolean;
}

const AT_ONCE = 200;
/** The heap is read after each. The first is the warm-up. */
const STAGES = 4;
/** The compiler's feedback and the sizes of tables go on changing a little after any warm-up. */
const FLAT_MIB = 3;
const PATIENCE_MS = 30_000;

const sorted = (counts: Map<string, number>) => [...counts].sort(([a], [b]) => a.localeCompare(b));

/** Runs the soak, prints its tables, and says whether it passed. */
export async function soak({ runs, seed, unguarded, sabotage }: SoakOptions): Promise<boolean> {
  const [spansSoFar, rejections, world] = [countSpans(), countRejections(), new World(seed)];
  await using server = await startServer(world);
  const agentFor = await agentsIn(world, server.baseURL, !unguarded);
  const started = performance.now();
  const heaps: number[] = [];
  let next = 0;
  async function work(until: number): Promise<void> {
    while (next < until) {
      const plan = planOf(seed, next++);
      await play(sabotage ? sabotaged(agentFor(plan), plan.id) : agentFor(plan), plan, world, PATIENCE_MS);
    }
  }
  for (let stage = 1; stage <= STAGES; stage++) {
    await Promise.all(Array.from({ length: AT_ONCE }, () => work((runs * stage) / STAGES)));
    heaps.push(await settledHeap());
    const seconds = Math.round((performance.now() - started) / 1000);
    console.log(`${next} runs of seed ${seed}, ${seconds} s, heap ${heaps.at(-1)?.toFixed(1)} MiB`);
  }
  const spans = { ...spansSoFar };
  const habits = await compareHabits();

  const { tally } = world;
  const growth = (heaps.at(-1) ?? 0) - (heaps[0] ?? 0);
  const counts: [string, number][] = [
    ...Array.from(tally.faults, ([fault, ids]): [string, number] => [fault, ids.size]),
    ["unhandled rejections", rejections.count],
    [`rule spans left open, of ${spans.started.toLocaleString("en")}`, spans.started - spans.ended],
    ["requests left open", server.openRequests()],
    ["things that only the guarded agent keeps", habits.filter(({ bare, guarded }) => guarded > bare).length],
  ];
  printTable(["Adapter", "Runs"], sorted(tally.ways));
  printTable(["Kind and outcome", "Runs"], sorted(tally.outcomes));
  printTable(
    ["What a framework keeps", "Bare", "Guarded"],
    habits.map(({ name, bare, guarded }) => [name, bare, guarded]),
  );
  if (tally.examples.size > 0) printTable(["Fault", "First seen"], [...tally.examples].slice(0, 40));
  if (rejections.count > 0) console.log("\nThe first unhandled rejection:", rejections.first);
  printTable(
    ["Measure", "Found"],
    [
      ...counts,
      [`heap growth after the warm-up (flat is under ${FLAT_MIB} MiB)`, `${growth.toFixed(1)} MiB`],
    ],
  );
  // With no span at all, none being open would show nothing.
  return counts.every(([, count]) => count === 0) && growth < FLAT_MIB && spans.started > 0;
}
