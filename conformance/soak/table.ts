/** Prints rows under a heading, in aligned columns. */
export function printTable(
  heading: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const lines = [heading, ...rows].map((row) => row.map((cell) => cell.toLocaleString("en")));
  const widths = heading.map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)));
  const padded = lines.map((line) => line.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  console.log(`\n${padded.map((line) => line.join("  ").trimEnd()).join("\n")}`);
}
