import { messageOf } from "@fourgates/core/internal";
import { parse } from "csv-parse/sync";
import { CASE_KEYS, type Row } from "./case.ts";

const LENIENT = { relax_column_count: true, relax_quotes: true };

const namesIn = (cells: readonly string[]) => cells.map((cell) => cell.trim().toLowerCase());

/** The first line that names both columns, with the delimiter that shows them. Anything above it is a title. */
export function headerOf(
  lines: readonly string[],
): { index: number; delimiter: string; names: string[] } | undefined {
  for (const [index, line] of lines.entries()) {
    for (const delimiter of [",", ";", "\t", "|"]) {
      const names = namesIn(
        parse(line, { ...LENIENT, delimiter, trim: true, skip_records_with_error: true })[0] ?? [],
      );
      if (names.includes("text") && names.includes("expect")) return { index, delimiter, names };
    }
  }
  return undefined;
}

export function csvRows(text: string, path: string, warn: (message: string) => void): Row[] {
  const head = text.split("\n", 50);
  const header = headerOf(head);
  if (!header) throw new Error(`${path}:1: there is no header with the columns text and expect`);
  const { index, delimiter, names } = header;
  const repeated = CASE_KEYS.find((key) => names.indexOf(key) !== names.lastIndexOf(key));
  if (repeated) throw new Error(`${path}:${index + 1}: the column ${repeated} is there twice; remove one`);
  const unknown = names.filter((name) => name !== "" && !CASE_KEYS.includes(name));
  if (unknown.length > 0)
    warn(
      `${path}: these columns are ignored: ${unknown.join(", ")}. The known ones are ${CASE_KEYS.join(", ")}.`,
    );

  const rows: Row[] = [];
  let line = index + 2;
  function take(cells: string[], { lines }: { lines: number }): null {
    const where = `${path}:${line}`;
    line = index + 2 + lines;
    if (cells.slice(names.length).some((cell) => cell.trim() !== ""))
      throw new RangeError(
        `${where}: this row has more cells than the header; put quotes around a text that holds ${JSON.stringify(delimiter)}`,
      );
    const fields = Object.fromEntries(
      names.flatMap((name, column) => (CASE_KEYS.includes(name) ? [[name, cells[column]]] : [])),
    );
    if (cells.some((cell) => cell.trim() !== "")) rows.push({ fields, where });
    return null;
  }
  try {
    const start = head.slice(0, index + 1).join("\n").length + 1;
    parse(text.slice(start), { ...LENIENT, delimiter, record_delimiter: "\n", on_record: take });
  } catch (error) {
    if (error instanceof RangeError) throw error;
    throw new Error(
      `${path}:${line}: ${Object(error).code === "CSV_QUOTE_NOT_CLOSED" ? "a quote that opens in this row is never closed" : messageOf(error)}`,
    );
  }
  return rows;
}
