// Stands in for Vitest's `test` and `describe`, so that a test can be run again and again in one process.
import { format } from "node:util";
import * as vitest from "vitest";

type Step = (...args: unknown[]) => unknown;

export interface Test {
  id: string;
  file: string;
  run(): Promise<void>;
}

interface Suite {
  name: string;
  before: Step[];
  after: Step[];
}

/** These work only inside Vitest's own workers. */
const NEEDS_VITEST = /FakeTimers|resetModules|Snapshot|expect\.poll/;

// `vi.waitFor` reads the settings of the worker that it expects to be in.
Object.assign(globalThis, { __vitest_worker__: { config: { fakeTimers: {} } } });

let cleanUps: Step[] = [];
const onTestFinished = (step: Step) => void cleanUps.push(step);

async function runIn(suites: Suite[], body: Step): Promise<void> {
  const own = suites.flatMap(({ after }) => after);
  cleanUps = own;
  try {
    for (const step of suites.flatMap(({ before }) => before)) await step();
    await body({ onTestFinished });
  } finally {
    for (const step of own.reverse()) await step();
  }
}

function withModifiers(declare: (name: string, body: Step) => void) {
  const plain = (name: string, ...rest: unknown[]) => {
    const body = rest.find((each) => typeof each === "function") as Step;
    if (!Object(rest[0]).skip && !NEEDS_VITEST.test(String(body))) declare(name, body);
  };
  const table = (spreads: boolean) => (rows: unknown[]) => (name: string, body: Step) => {
    for (const row of NEEDS_VITEST.test(String(body)) ? [] : rows) {
      const args = spreads && rows.every(Array.isArray) ? (row as unknown[]) : [row];
      const title = format(name, ...args.slice(0, name.split(/%[sjdo]/).length - 1)).slice(0, 200);
      declare(title, (context) => (spreads ? body(...args) : body(row, context)));
    }
  };
  const runIf = (condition: unknown) => withModifiers(condition ? declare : () => {});
  const skipIf = (condition: unknown) => withModifiers(condition ? () => {} : declare);
  return Object.assign(plain, { each: table(true), for: table(false), runIf, skipIf });
}

let file = "";
let suites: Suite[] = [];
let tests: Test[] = [];

/** What a test file gets when it imports `vitest`. */
export const standIn = {
  ...vitest,
  onTestFinished,
  beforeEach: (step: Step) => suites.at(-1)?.before.push(step),
  afterEach: (step: Step) => suites.at(-1)?.after.push(step),
  describe: withModifiers((name, body) => {
    suites.push({ name, before: [], after: [] });
    body();
    suites.pop();
  }),
  test: withModifiers((name, body) => {
    const around = [...suites];
    const id = [...around.map((suite) => suite.name), `${name} #${tests.length}`].join(" > ");
    tests.push({ id, file, run: () => runIn(around, body) });
  }),
};

/** The tests that `load` declares. */
export async function collect(name: string, load: () => Promise<unknown>): Promise<Test[]> {
  [file, suites, tests] = [name, [{ name, before: [], after: [] }], []];
  await load();
  return tests;
}
