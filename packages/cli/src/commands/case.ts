import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { addCase } from "../cases/add-case.ts";
import { capturedCase } from "../cases/captured.ts";
import type { Case } from "../cases/case.ts";
import { FINE, type Outcome, page, plain, warning } from "../terminal.ts";

const OTHERS_CAN_READ = 0o044;

export async function caseCommand(
  log: string,
  line: string,
  cases: string,
  { expect, note }: Partial<Pick<Case, "expect" | "note">>,
): Promise<Outcome> {
  if (!/^[1-9]\d{0,14}$/.test(line))
    throw new Error(`${JSON.stringify(line)} is not a line's number; the first line of a log is 1`);
  if (resolve(log) === resolve(cases))
    throw new Error(`${cases} is the log; name another file for the cases`);
  const { made, warnings } = await capturedCase(log, Number(line), expect);
  const { where, isNew } = await addCase(cases, { ...made, note });
  if (isNew && process.platform !== "win32" && (await stat(cases)).mode & OTHERS_CAN_READ)
    warnings.push(
      `${cases} now holds captured text, and others can read it. Use chmod 600 if the text is private.`,
    );
  const { gate, tool } = made;
  const about = `expects ${made.expect} at the ${gate} gate${tool ? `, for the tool ${tool}` : ""}`;
  const summary = isNew
    ? `Added a case at ${where}. It ${about}.`
    : `The case is at ${where} already, so nothing was added.`;
  return {
    code: FINE,
    data: { added: isNew, where, expect: made.expect, gate, tool, warnings },
    text: () => page(plain(summary), warnings.map(warning)),
  };
}
