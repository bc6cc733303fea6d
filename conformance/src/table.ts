import { type Adapter, byEntryPoint, supports } from "./adapter.ts";
import { CASES } from "./cases.ts";
import { checkedAdapters } from "./checked-adapters.ts";
import { FORMATS, type Format } from "./provider.ts";

const numbersOf = (title: string) => title.match(/\bG\d+\b/g) ?? [];
const row = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;

const FORMAT_NAMES: Record<Format, string> = {
  chat: "OpenAI Chat Completions",
  responses: "OpenAI Responses",
  anthropic: "Anthropic Messages",
  gemini: "Gemini",
};

/** Markdown that says which client each entry point is tested with, for each format. */
export function clientTable(adapters: readonly Adapter[]): string {
  const rows = byEntryPoint(adapters).map(([entryPoint, all]) => {
    const cells = FORMATS.map((format) => {
      const ways = all.filter((way) => way.format === format);
      return [...new Set(ways.map(({ name, client = name }) => `\`${client}\``))].join(", ") || "not tested";
    });
    return row([entryPoint, ...cells]);
  });
  const head = row(["Entry point", ...FORMATS.map((format) => FORMAT_NAMES[format])]);
  return [head, `|${"---|".repeat(FORMATS.length + 1)}`, ...rows].join("\n");
}

/**
 * Markdown that says which guarantees each entry point keeps, and why it falls short of the others. It goes by
 * `features` and `skips` and runs nothing, so it is true only while the adapter's tests pass.
 */
export function guaranteeTable(adapters: Adapter | readonly Adapter[]): string {
  const numbers = [...new Set(CASES.flatMap(({ title }) => numbersOf(title)))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  const gaps = new Map<string, Set<string>>();
  const rows = byEntryPoint(checkedAdapters(adapters)).map(([entryPoint, ways]) => {
    const cells = numbers.map((number) => {
      const cases = CASES.filter(
        ({ title, needs }) =>
          numbersOf(title).includes(number as never) && ways.some((way) => supports(way, needs)),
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
