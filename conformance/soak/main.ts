import { parseArgs } from "node:util";
import { ADAPTERS, type AdapterName } from "./adapters.ts";
import { tryLimits } from "./limits/try-limits.ts";
import { soak } from "./soak.ts";

const { values } = parseArgs({
  options: {
    runs: { type: "string", default: "20000" },
    seed: { type: "string", default: "1" },
    minutes: { type: "string", default: "120" },
    adapter: { type: "string", multiple: true, default: ADAPTERS },
    limits: { type: "boolean", default: false },
    unguarded: { type: "boolean", default: false },
    sabotage: { type: "boolean", default: false },
  },
});

function wholeNumber(name: "runs" | "seed" | "minutes"): number {
  if (/^\d+$/.test(values[name])) return Number(values[name]);
  console.error(`--${name} takes a whole number.`);
  return process.exit(2);
}

function adapterNamed(name: string): AdapterName {
  const adapter = ADAPTERS.find((each) => each === name);
  if (adapter) return adapter;
  console.error(`--adapter takes one of ${ADAPTERS.join(", ")}.`);
  return process.exit(2);
}

const hasPassed = values.limits
  ? await tryLimits()
  : await soak({
      ...values,
      runs: wholeNumber("runs"),
      seed: wholeNumber("seed"),
      minutes: wholeNumber("minutes"),
      adapters: [...new Set(values.adapter)].map(adapterNamed),
    });
console.log(hasPassed ? "\nPassed." : "\nFailed.");
// A run that hangs may hold the process open.
process.exit(hasPassed ? 0 : 1);
