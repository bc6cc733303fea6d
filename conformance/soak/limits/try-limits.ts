import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { printTable } from "../table.ts";
import type { Trial } from "./trial.ts";
import { TRIALS } from "./trials.ts";

const CAP_MIB = 256;
const HEAPS_MIB = [CAP_MIB, 512, 1024, 2048];
const OUT_OF_MEMORY = "ran out of memory";
const CHILD = fileURLToPath(new URL("child.ts", import.meta.url));

async function inChild(trial: Trial, heap: number): Promise<{ said: string; seconds: number }> {
  const parameters = [`--max-old-space-size=${heap}`, "--import", "tsx", CHILD, trial.name];
  const timeout = (trial.withinSeconds + 20) * 1000;
  try {
    return JSON.parse((await promisify(execFile)(process.execPath, parameters, { timeout })).stdout);
  } catch (error) {
    const { killed, stderr } = error as { killed?: boolean; stderr?: string };
    const crash = stderr?.includes("heap out of memory") ? OUT_OF_MEMORY : `crashed: ${stderr || error}`;
    return { said: killed ? "gave no answer in time" : crash, seconds: Number.NaN };
  }
}

/** Tries the cap, then the heap that the trial is known to need, then larger ones. */
async function attempt(trial: Trial) {
  for (const heap of HEAPS_MIB.filter((heap) => heap === CAP_MIB || heap >= (trial.needsMiB ?? 0))) {
    const { said, seconds } = await inChild(trial, heap);
    if (said === OUT_OF_MEMORY) continue;
    const isRight = trial.expects.test(said) && seconds <= trial.withinSeconds;
    const verdict =
      !isRight || heap > (trial.needsMiB ?? CAP_MIB) ? "FAILED" : heap > CAP_MIB ? "needs more" : "ok";
    return { name: trial.name, verdict, heap: `${heap} MiB`, time: `${seconds.toFixed(1)} s`, said };
  }
  return { name: trial.name, verdict: "FAILED", heap: "", time: "", said: OUT_OF_MEMORY };
}

/** Tries each stated limit under a memory cap, prints a table, and says whether all went as stated. */
export async function tryLimits(): Promise<boolean> {
  const attempts = [];
  for (const trial of TRIALS) {
    console.log(`Trying ${trial.name}`);
    attempts.push(attempt(trial));
    if (!trial.isIdle) await attempts.at(-1);
  }
  const rows = await Promise.all(attempts);
  printTable(["Trial", "Verdict", "Heap", "Time", "Result"], rows.map(Object.values));
  return rows.every(({ verdict }) => verdict !== "FAILED");
}
