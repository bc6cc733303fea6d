// A test runner for Stryker that keeps the tests loaded. Its Vitest runner loads them again for each mutant, which takes seconds.
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import { bundle, type Loaders } from "./bundle.ts";
import { collect, type Test } from "./collect.ts";
import type { Group } from "./groups.ts";

/** What Stryker's instrumented code reads and writes. */
interface Switchboard {
  activeMutant?: string;
  currentTestId?: string;
  hitCount?: number;
  hitLimit?: number;
  mutantCoverage?: { perTest: Record<string, Record<string, number>> };
}

interface MutantRun {
  activeMutant: { id: string };
  sandboxFileName: string;
  /** Missing for a mutant that acts while its module loads. */
  testFilter?: string[];
}

/** A test as it ran without a mutant. */
interface Baseline {
  id: string;
  file: string;
  ms: number;
  /** How often it reaches each mutant's code. */
  hits: Record<string, number>;
}

const stryker: Switchboard = {};
Object.assign(globalThis, { __stryker__: stryker });

const SLOW_TESTS =
  /very many|out of time|a thousand|for every case of|plane's decision|every string|planted at/;
/** What these work out is kept from one test to the next, so their mutants have to be there from the start. */
const KEEPS_RESULTS = /\/(?:allowed-links|domains|system-prompt-leak|letters)\.ts$/;
const CONFORMANCE = "packages/ai-sdk/test/conformance.test.ts";
/** Stryker starts a new process after a crash, and that must know the baseline too. */
const BASELINE_FILE = "baseline.json";
const HANG_MS = 1000;

/** Why a test fails, if it does. It hangs once the process has had nothing to do for a while, which a busy machine doesn't cause. */
async function failureOf(test: Test, idleLimitMs: number): Promise<string | undefined> {
  const start = performance.eventLoopUtilization();
  const hang = Promise.withResolvers<string>();
  const watch = setInterval(() => {
    if (performance.eventLoopUtilization(start).idle > idleLimitMs) hang.resolve("It hangs");
  }, 100);
  stryker.hitCount = 0;
  const failure = await Promise.race([test.run().then(() => undefined, messageOf), hang.promise]);
  clearInterval(watch);
  return stryker.hitCount > (stryker.hitLimit ?? Infinity) ? "It loops without end" : failure;
}

const messageOf = (error: unknown) => `It fails: ${Object(error).message}`.slice(0, 300);
const isCore = ({ file }: Baseline) => Number(file.startsWith("packages/core/"));

class Runner {
  private readonly group: Group;
  private restart: () => Loaders = () => ({});
  private loaders: Loaders = {};
  private loadedWith: string | undefined;
  private readonly loaded = new Map<string, Test[]>();
  private baseline: Baseline[] = [];
  private readonly passesAfresh = new Set<string>();
  private readonly lastKill = new Map<string, number>();

  constructor(group: Group) {
    this.group = group;
  }

  capabilities = () => ({ reloadEnvironment: true });

  async init() {
    // A mutant may break work that its test has left behind.
    process.on("uncaughtException", () => {});
    const { tests, adapterTests = [], cases } = this.group;
    this.restart = await bundle([
      ...globSync(tests.map((name) => `packages/core/test/${name}.test.ts`)),
      ...globSync(adapterTests.map((name) => `packages/${name}.test.ts`)),
      ...(cases ? [CONFORMANCE] : []),
    ]);
    this.reload(undefined);
    if (existsSync(BASELINE_FILE)) this.baseline = JSON.parse(readFileSync(BASELINE_FILE, "utf8"));
  }

  async dryRun() {
    const wanted = new RegExp(`withGuardrails\` > [^:]*: (?:${this.group.cases})`);
    const tests = [];
    for (const file of Object.keys(this.loaders)) {
      for (const test of await this.testsIn(file)) {
        const { id } = test;
        if (SLOW_TESTS.test(id) || (file === CONFORMANCE && !wanted.test(id))) continue;
        const start = performance.now();
        stryker.currentTestId = id;
        const failureMessage = await failureOf(test, 30_000);
        stryker.currentTestId = undefined;
        const ms = performance.now() - start;
        tests.push({ id, name: id, timeSpentMs: ms, status: failureMessage ? 1 : 0, failureMessage });
        const hits = stryker.mutantCoverage?.perTest[id] ?? {};
        this.baseline.push({ id, file, ms, hits });
      }
    }
    writeFileSync(BASELINE_FILE, JSON.stringify(this.baseline));
    return { status: "complete", tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun(run: MutantRun) {
    const { activeMutant, sandboxFileName } = run;
    const testFilter = KEEPS_RESULTS.test(sandboxFileName) ? undefined : run.testFilter;
    const atLoad = testFilter ? undefined : activeMutant.id;
    if (atLoad !== this.loadedWith) this.reload(atLoad);
    const tests = this.testsFor({ ...run, testFilter });
    for (const test of tests) {
      const failureMessage = await this.attempt(test, activeMutant.id);
      // A kill counts only if the test passes without the mutant, and then fails with it again.
      if (!failureMessage) continue;
      if (!(await this.passesWithoutMutant(test))) continue;
      if (!(await this.attempt(test, activeMutant.id))) continue;
      this.lastKill.set(test.id, performance.now());
      return { status: "killed", killedBy: [test.id], failureMessage, nrOfTests: tests.indexOf(test) + 1 };
    }
    return { status: "survived", nrOfTests: tests.length };
  }

  /** Where a mutant has been loaded, or has left something behind, the source is loaded afresh for this. */
  private async passesWithoutMutant(test: Baseline): Promise<boolean> {
    const mutant = this.loadedWith;
    if (mutant ? this.passesAfresh.has(test.id) : !(await this.attempt(test, undefined))) return true;
    this.reload(undefined);
    const passes = !(await this.attempt(test, undefined));
    if (passes) this.passesAfresh.add(test.id);
    if (mutant) this.reload(mutant);
    return passes;
  }

  /** Core's tests come first. Among them, those that killed last do, and then the quickest. */
  private testsFor({ testFilter, sandboxFileName }: MutantRun): Baseline[] {
    const inFile = new Set(readFileSync(sandboxFileName, "utf8").match(/(?<=stryMutAct_\w+\(")\d+/g));
    const reaches = ({ hits }: Baseline) => Number(Object.keys(hits).some((mutant) => inFile.has(mutant)));
    const killed = ({ id }: Baseline) => this.lastKill.get(id) ?? 0;
    const covering = new Set(testFilter);
    const tests = this.baseline
      .filter((test) => (testFilter ? covering.has(test.id) : isCore(test) || reaches(test)))
      .sort((a, b) => isCore(b) - isCore(a) || killed(b) - killed(a) || a.ms - b.ms);
    // Coverage doesn't say who depends on a module's constants, but its own tests most likely do.
    return testFilter ? tests : [...tests.filter(reaches), ...tests.filter((test) => !reaches(test))];
  }

  private async attempt({ id, file, ms, hits }: Baseline, mutant: string | undefined) {
    try {
      stryker.activeMutant = this.loadedWith;
      stryker.hitCount = 0;
      stryker.hitLimit = 1000 + 100 * (hits[mutant ?? ""] ?? 0);
      const test = (await this.testsIn(file)).find((each) => each.id === id);
      stryker.activeMutant = mutant;
      return test && (await failureOf(test, HANG_MS + 2 * ms));
    } catch (error) {
      return messageOf(error);
    }
  }

  private reload(mutant: string | undefined): void {
    stryker.activeMutant = this.loadedWith = mutant;
    this.loaded.clear();
    this.loaders = this.restart();
  }

  private async testsIn(file: string): Promise<Test[]> {
    const tests = this.loaded.get(file) ?? (await collect(file, async () => this.loaders[file]?.()));
    this.loaded.set(file, tests);
    return tests;
  }
}

const factory = Object.assign(({ group }: { group: Group }) => new Runner(group), { inject: ["options"] });

interface Path {
  node: { value?: unknown; quasis?: { value: { raw: string } }[] };
}

/** A string that reads as a sentence is a message, and its wording decides nothing. */
function shouldIgnore({ node: { value, quasis } }: Path): string | undefined {
  const text = typeof value === "string" ? value : quasis?.map((part) => part.value.raw).join("x");
  return /\b(?:a|an|the|is|was|no|not|of|to|its?|has|for|can't|expected) \S/i.test(text ?? "")
    ? "wording"
    : undefined;
}

export const strykerPlugins = [
  { kind: "TestRunner", name: "loaded", factory },
  { kind: "Ignore", name: "wording", value: { shouldIgnore } },
];
