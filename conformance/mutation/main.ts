// corepack pnpm mutate [group…] [--unclassed | --last]
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { GROUPS, type Group } from "./groups.ts";
import { type Mutant, readReport } from "./report.ts";

const HERE = import.meta.dirname;
const CACHE = ".mutation_cache";
const CLASSES = ["same", "stricter", "wording", "cost", "filler", "hangs"];

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { unclassed: { type: "boolean" }, last: { type: "boolean" } },
});

/** The class of each survivor, from lines such as `same 1a2b3c 4d5e6f: the reason`. */
function classesOf(name: string): Map<string, string> {
  const path = join(HERE, "survivors", `${name}.txt`);
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  return new Map(
    lines
      .filter((line) => line !== "" && !line.startsWith("#"))
      .flatMap((line) => {
        const [, kind = "", keys = ""] = /^(\w+)((?: [\da-f]{6})+): \S/.exec(line) ?? [];
        if (!CLASSES.includes(kind))
          throw new Error(
            `${path}: expected one of ${CLASSES.join(", ")}, keys, a colon and a reason: ${line}`,
          );
        return keys
          .trim()
          .split(" ")
          .map((key) => [key, kind] as const);
      }),
  );
}

function runStryker(name: string, group: Group, mutate: string[]): Mutant[] {
  const [config, report] = [`${CACHE}/${name}.config.json`, `${CACHE}/${name}.report.json`];
  const options = {
    mutate,
    group,
    plugins: [join(HERE, "runner.ts")],
    testRunner: "loaded",
    ignorers: ["wording"],
    concurrency: 1,
    timeoutMS: 20_000,
    timeoutFactor: 3,
    dryRunTimeoutMinutes: 15,
    disableTypeChecks: false,
    tempDirName: `${CACHE}/${name}`,
    cleanTempDir: "always",
    ignorePatterns: ["/*", "!/packages", "!/conformance", "!/*.json", "dist", ".venv"],
    reporters: ["json", "progress-append-only"],
    jsonReporter: { fileName: report },
    warnings: false,
  };
  writeFileSync(config, JSON.stringify(options));
  const stryker = join(HERE, "node_modules/@stryker-mutator/core/bin/stryker.js");
  execFileSync(process.execPath, [stryker, "run", config], { stdio: "inherit" });
  return readReport(report);
}

/** Only a failed test kills. A mutant that ran out of time or crashed the process has to be classed like any other. */
const survivors = (mutants: Mutant[]) => mutants.filter(({ status }) => status !== "Killed");

function measure(name: string, group: Group): Mutant[] {
  const saved = `${CACHE}/${name}.json`;
  let mutants: Mutant[];
  if (flags.last || flags.unclassed) {
    if (!existsSync(saved)) throw new Error(`${name} has no last run. Run it once without a flag.`);
    mutants = JSON.parse(readFileSync(saved, "utf8"));
    const classes = classesOf(name);
    const ranges = survivors(mutants).flatMap(({ key, range }) => (classes.has(key) ? [] : range));
    if (flags.last || ranges.length === 0) return mutants;
    const again = new Map(runStryker(name, group, ranges).map(({ key, status }) => [key, status]));
    mutants = mutants.map((each) => ({ ...each, status: again.get(each.key) ?? each.status }));
  } else
    mutants = runStryker(
      name,
      group,
      group.files.map((glob) => `packages/core/src/${glob}.ts`),
    );
  writeFileSync(saved, JSON.stringify(mutants));
  return mutants;
}

const chosen = (positionals.length > 0 ? positionals : Object.keys(GROUPS)).map((name) => {
  const group = Object.hasOwn(GROUPS, name) && GROUPS[name];
  if (!group) throw new Error(`No group is called "${name}". Choose from ${Object.keys(GROUPS).join(", ")}.`);
  return { name, group };
});

mkdirSync(CACHE, { recursive: true });
const table: Record<string, object> = {};
for (const { name, group } of chosen) {
  const mutants = measure(name, group);
  const classes = classesOf(name);
  const alive = survivors(mutants);
  const unclassed = alive.filter(({ key }) => !classes.has(key));
  for (const { key, status, range, change } of unclassed) console.log(key, status, range, change);
  const spare = [...classes.keys()].filter((key) => !alive.some((each) => each.key === key));
  if (spare.length > 0) console.log(`survivors/${name}.txt no longer needs ${spare.join(" ")}`);
  const count = (kind: string) => alive.filter(({ key }) => classes.get(key) === kind).length;
  table[name] = {
    mutants: mutants.length,
    killed: mutants.length - alive.length,
    ...Object.fromEntries(CLASSES.map((kind) => [kind, count(kind)])),
    unclassed: unclassed.length,
  };
  if (unclassed.length > 0) process.exitCode = 1;
}
console.table(table);
if (process.exitCode)
  console.log("Kill each mutant above with a test, or class it in conformance/mutation/survivors.");
