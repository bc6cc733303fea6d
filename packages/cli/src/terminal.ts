import { styleText } from "node:util";

export const FINE = 0;
export const FINDINGS = 1;
export const COULD_NOT_RUN = 2;

/** What a command came to: its exit code, and its output for `--json` and for people. */
export interface Outcome {
  code: number;
  data: unknown;
  text(): string;
}

/** Shows controls and direction marks as escapes, so that nobody's text can steer the terminal. */
export const plain = (text: string) =>
  text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (mark) =>
    mark === "\n" ? "\\n" : `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export const clipped = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

export function styled(style: "bold" | "red" | "yellow", text: string): string {
  return process.stdout.isTTY && !process.env.NO_COLOR ? styleText(style, plain(text)) : plain(text);
}

export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => plain(String(cell))));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  return cells.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd(),
  );
}

export const section = (title: string, lines: readonly string[]) =>
  lines.length > 0 ? ["", styled("bold", title), ...lines] : [];

export const page = (...parts: (string | readonly string[])[]) =>
  `${parts.flat().join("\n").replace(/^\n/, "")}\n`;

export const warning = (message: string) => styled("yellow", `Warning: ${message}`);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
