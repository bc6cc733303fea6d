import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

interface Position {
  line: number;
  column: number;
}

interface Reported {
  source: string;
  mutants: { status: string; replacement: string; location: { start: Position; end: Position } }[];
}

export interface Mutant {
  /** Stays the same while the line on which the mutant starts does, wherever that line moves. */
  key: string;
  /** As Stryker's `mutate` option takes it. */
  range: string;
  change: string;
  status: string;
}

const oneLine = (code: string) => code.replace(/\s+/g, " ");
const short = (code: string) => (code.length > 110 ? `${code.slice(0, 70)} … ${code.slice(-35)}` : code);

function mutantsIn(file: string, { source, mutants }: Reported): Mutant[] {
  const lines = source.split("\n");
  const offsetOf = ({ line, column }: Position) =>
    lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
  return mutants.map(({ status, replacement, location: { start, end } }) => {
    const line = lines[start.line - 1] ?? "";
    const twins = lines.slice(0, start.line).filter((each) => each.trim() === line.trim()).length;
    const [before, after] = [source.slice(offsetOf(start), offsetOf(end)), replacement].map(oneLine);
    const identity = [file, line.trim(), twins, line.slice(0, start.column).trim(), before, after];
    return {
      key: createHash("sha1").update(identity.join("\n")).digest("hex").slice(0, 6),
      range: `${file}:${start.line}:${start.column - 1}-${end.line}:${end.column - 1}`,
      change: `${short(before ?? "")}  →  ${short(after ?? "")}`,
      status,
    };
  });
}

/** The mutants in one of Stryker's JSON reports, apart from those of wording. */
export function readReport(path: string): Mutant[] {
  const files: Record<string, Reported> = JSON.parse(readFileSync(path, "utf8")).files;
  return Object.entries(files)
    .flatMap(([file, reported]) => mutantsIn(file, reported))
    .filter(({ status }) => status !== "Ignored");
}
