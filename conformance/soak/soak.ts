import type { AdapterName } from "./adapters.ts";
import { agentsIn } from "./agents.ts";
import { printCoverage } from "./coverage.ts";
import { countRejections, countSpans } from "./gauges.ts";
import { compareHabits } from "./habits.ts";
import { planner } from "./plan.ts";
import { play } from "./play.ts";
import { sabotaged } from "./sabotage.ts";
import { startServer } from "./server.ts";
import { inStages } from "./stages.ts";
import { printTable } from "./table.ts";
import { World } from "./world.ts";

export interface SoakOptions {
  runs: number;
  seed: number;
  /** No run starts after this time. */
  minutes: number;
  adapters: readonly AdapterName[];
  unguarded: boolean;
  sabotage: boolean;
}

/** The compiler's feedback and the sizes of tables go on changing a little after any warm-up. */
const FLAT_MIB = 3;
const PATIENCE_MS = 30_000;

/** Runs the soak, prints its tables, and says whether it passed. */
export async function soak(options: SoakOptions): Promise<boolean> {
  const { seed, adapters, unguarded, sabotage } = options;
  const [spansSoFar, rejections, world] = [
    countSpans(),
    countRejections(),
    new World(planner(seed, adapters)),
  ];
  await using server = await startServer(world);
  const agentFor = await agentsIn(world, { adapters, baseURL: server.baseURL, isGuarded: !unguarded });
  // Crews share one Python interpreter, so on their own they go a few at a time.
  const maxAtOnce = adapters.join() === "crewai" ? 4 : 200;
  const { heaps, unplayed } = await inStages({ ...options, maxAtOnce }, (id) => {
    const plan = world.planOf(id);
    return play(sabotage ? sabotaged(agentFor(plan), id) : agentFor(plan), plan, world, PATIENCE_MS);
  });
  const [spans, { tally }] = [{ ...spansSoFar }, world];
  for (const plan of server.unfinished()) tally.fault("requests left open", plan, "at the end");

  const gaps = printCoverage(tally, adapters);
  printTable(
    ["Ending", "Runs"],
    [...tally.outcomes].sort(([a], [b]) => a.localeCompare(b)),
  );
  const habits = await compareHabits(adapters);
  printTable(
    ["What a framework keeps", "Bare", "Guarded"],
    habits.map(({ name, bare, guarded }) => [name, bare, guarded]),
  );
  if (rejections.count > 0) console.log("\nThe first unhandled rejection:", rejections.first);
  const growth = (heaps.at(-1) ?? 0) - (heaps[0] ?? 0);
  const counts: [string, number][] = [
    ...Array.from(tally.faults, ([fault, ids]): [string, number] => [fault, ids.size]),
    ["unhandled rejections", rejections.count],
    [`rule spans left open, of ${spans.started.toLocaleString("en")}`, spans.started - spans.ended],
    ["things that only the guarded agent keeps", habits.filter(({ bare, guarded }) => guarded > bare).length],
    ["gaps in the first table", gaps],
    ["runs that there was no time for", unplayed],
  ];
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
