import { ABILITIES, type AdapterName, FEATURES } from "./adapters.ts";
import { printTable } from "./table.ts";
import type { Tally } from "./tally.ts";

/** Prints in how many runs each feature took effect. Gives the number of gaps: what an adapter can do, and never did. */
export function printCoverage({ coverage }: Tally, adapters: readonly AdapterName[]): number {
  const columns = ["runs", "streamed", ...FEATURES];
  const rows = adapters.flatMap((adapter) => {
    const { formats, features } = ABILITIES[adapter];
    const possible = ["runs", "streamed", ...features];
    return formats.map((format) => [
      adapter,
      format,
      ...columns.map(
        (name) => coverage.get(`${adapter} ${format} ${name}`) ?? (possible.includes(name) ? 0 : "-"),
      ),
    ]);
  });
  printTable(["adapter", "format", ...columns], rows);
  return rows.flat().filter((cell) => cell === 0).length;
}
