import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { atMost, progress, type Row } from "./measure.ts";

const USAGE =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

const caseAt = (index: number) => ({
  text: `Order ${index} was paid by ${index % 2 ? "4111 1111 1111 1111" : "cheque"}.`,
  expect: index % 2 ? "block" : "allow",
});

const firingAt = (index: number) => ({
  ...{
    format: 1,
    time: new Date(1.8e12 + index * 1000).toISOString(),
    runId: `run-${index >> 2}`,
    name: `rule-${index % 8}`,
    type: "pii",
  },
  ...{
    position: "input",
    passed: true,
    errored: false,
    blocking: true,
    actionTaken: "none",
    effect: "none",
    durationMs: 0.02,
  },
});

/** The CPU seconds and the peak megabytes of the command, on a file of so many lines. */
function usageOf(
  words: string[],
  count: number,
  lineAt: (index: number) => object,
): { seconds: number; megabytes: number } {
  const folder = mkdtempSync(join(tmpdir(), "fourgates-"));
  const path = join(folder, "lines.jsonl");
  for (let from = 0; from < count; from += 10_000)
    appendFileSync(
      path,
      Array.from({ length: 10_000 }, (_, index) => `${JSON.stringify(lineAt(from + index))}\n`).join(""),
    );
  // A small young generation keeps garbage from looking like growth.
  const node = ["--max-semi-space-size=8", "--import", USAGE, resolve("packages/cli/dist/main.js")];
  const { status, stderr } = spawnSync(process.execPath, [...node, ...words, path], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.slice(stderr.lastIndexOf("{")));
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

export async function command(): Promise<Row[]> {
  progress("probe and events on large files");
  const pair = (words: string[], count: number, lineAt: (index: number) => object) =>
    [usageOf(words, count / 10, lineAt), usageOf(words, count, lineAt)] as const;
  const [few, many] = pair(["probe", resolve("examples/policy.yaml")], 100_000, caseAt);
  const [short, long] = pair(["events"], 1_000_000, firingAt);
  return [
    atMost(
      "probe, 100,000 cases against 10,000",
      many.seconds / few.seconds,
      12,
      "×",
      `${many.seconds.toFixed(1)} s`,
    ),
    atMost(
      "events, a million lines against 100,000",
      long.seconds / short.seconds,
      12,
      "×",
      `${long.seconds.toFixed(1)} s`,
    ),
    atMost(
      "events' peak memory, the same",
      long.megabytes / short.megabytes,
      1.25,
      "×",
      `${long.megabytes.toFixed(0)} MB`,
    ),
  ];
}
