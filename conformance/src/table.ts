import type { Adapter } from "./adapter.ts";
import { CASES } from "./cases.ts";

const numbersOf = (title: string) => title.match(/\bG\d+\b/g) ?? [];
const row = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;

/** Markdown that says which guarantees each entry point keeps, from the cases that it runs and skips. */
export function guaranteeTable(adapters: readonly Adapter[]): string {
  const entryPoints = [...new Set(adapters.map(({ entryPoint }) => entryPoint))];
  const numbers = [...new Set(CASES.flatMap(({ title }) => numbersOf(title)))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  const gaps = new Map<string, Set<string>>();
  const rows = entryPoints.map((entryPoint) => {
    const ways = adapters.filter((adapter) => adapter.entryPoint === entryPoint);
    const cells = numbers.map((number) => {
      const cases = CASES.filter(
        ({ title, needs = [] }) =>
          numbersOf(title).includes(number as never) &&
          ways.some(({ features }) => needs.every((feature) => features.includes(feature))),
      );
      const skipped = cases.filter(({ title }) => ways.some(({ skips }) => skips?.[title]));
      for (const reason of ways.flatMap(({ skips }) =>
        skipped.flatMap(({ title }) => skips?.[title] ?? []),
      )) {
        const key = `${entryPoint} | ${number}`;
        gaps.set(key, (gaps.get(key) ?? new Set<string>()).add(reason));
      }
      if (cases.length === 0) return "n/a";
      return skipped.length === 0 ? "yes" : `**${cases.length - skipped.length} of ${cases.length}**`;
    });
    return row([entryPoint, ...cells]);
  });
  return [
    row(["Entry point", ...numbers]),
    `|${"---|".repeat(numbers.length + 1)}`,
    ...rows,
    "",
    "| Entry point | Falls short of | Why |\n|---|---|---|",
    ...Array.from(gaps, ([key, reasons]) => row([key, [...reasons].join("; ")])),
  ].join("\n");
}
