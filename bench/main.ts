import { writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { accuracy } from "./accuracy.ts";
import { carryingOn } from "./carrying-on.ts";
import { command } from "./command.ts";
import { crewai } from "./crewai.ts";
import { type Data, readData } from "./data.ts";
import { flow } from "./flow.ts";
import { judgedStreams } from "./judged-streams.ts";
import { langchain } from "./langchain.ts";
import { local } from "./local.ts";
import type { Row } from "./measure.ts";
import { patterns } from "./patterns.ts";
import { type Panel, plot } from "./plot.ts";
import { policies } from "./policies.ts";
import { speed } from "./speed.ts";
import { streams } from "./streams.ts";
import { toolStep } from "./tools.ts";

const PARTS: Record<string, (data: Data, panels: Panel[]) => Promise<Row[]>> = {
  accuracy,
  speed,
  streams,
  "judged-streams": judgedStreams,
  "carrying-on": carryingOn,
  flow,
  patterns,
  langchain,
  policies,
  crewai,
  command,
  tools: toolStep,
  // Loaded late, so that the timed parts don't carry two more frameworks on their heap.
  "built-in": async () => (await import("./built-in/compare.ts")).builtIn(),
  local,
};

const { values, positionals } = parseArgs({
  options: { data: { type: "string", default: "../shared/data" }, plot: { type: "string" } },
  allowPositionals: true,
});
if (positionals.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Usage: corepack pnpm bench [--data DIR] [--plot FILE] [${Object.keys(PARTS).join("] [")}]`);
  process.exit(2);
}

const data = readData(values.data);
const panels: Panel[] = [];
const rows: Row[] = [];
for (const [name, part] of Object.entries(PARTS)) {
  // Local models take a gigabyte of downloads, so they are measured only on request.
  if (positionals.length > 0 ? !positionals.includes(name) : name === "local") continue;
  console.error(`Measuring ${name}`);
  rows.push(...(await part(data, panels)));
}

console.log(`\nNode ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log("| Measure | Result | Target |\n|---|---|---|");
for (const { measure, result, target = "", holds } of rows) {
  console.log(`| ${measure} | ${result} | ${target}${holds === false ? ": **missed**" : ""} |`);
}
if (values.plot) writeFileSync(values.plot, plot(panels));
if (rows.some(({ holds }) => holds === false)) process.exitCode = 1;
