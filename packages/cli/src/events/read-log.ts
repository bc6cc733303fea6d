import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import type { Firing, GuardrailResult } from "@fourgates/core";
import { LOG_FORMAT, messageOf } from "@fourgates/core/internal";
import { parseJson } from "../json.ts";
import { counted } from "../terminal.ts";

export interface Logged extends Firing {
  text?: string;
  result?: GuardrailResult;
  matches?: [start: number, end: number][];
}

function parse(line: string, where: string): Logged | undefined {
  const value: Record<string, unknown> = Object(parseJson(line));
  if (Number(value.format) > LOG_FORMAT)
    throw new RangeError(`${where}: a later version of Fourgates wrote this line; upgrade it`);
  const hasTexts = [value.name, value.position, value.effect, value.runId, value.time].every(
    (field) => typeof field === "string",
  );
  return value.format === LOG_FORMAT && hasTexts && Number.isFinite(value.durationMs)
    ? (value as unknown as Logged)
    : undefined;
}

/** Hands over each firing in turn, holding none, and gives the warnings. */
export async function readLog(path: string, take: (firing: Logged) => void): Promise<string[]> {
  const unread = { count: 0, first: 0, last: 0 };
  let [number, lastRead] = [0, 0];
  try {
    for await (const given of createInterface({
      input: path === "-" ? process.stdin : createReadStream(path),
      crlfDelay: Number.POSITIVE_INFINITY,
    })) {
      number++;
      const line = given.trim();
      const firing = line === "" ? null : parse(line, `${path}:${number}`);
      if (firing) {
        lastRead = number;
        take(firing);
      } else if (firing === undefined)
        Object.assign(unread, { count: unread.count + 1, first: unread.first || number, last: number });
    }
  } catch (error) {
    throw error instanceof RangeError ? error : new Error(`${path} can't be read: ${messageOf(error)}`);
  }
  if (unread.count === 0) return lastRead > 0 ? [] : [`${path} has no firings yet.`];
  if (unread.first > lastRead && unread.count === 1 && lastRead > 0)
    return [`${path}:${unread.last}: the last line is torn, so the log was read up to there.`];
  if (lastRead === 0)
    throw new Error(`${path}:${unread.first}: this is not a log that firingLog wrote, in UTF-8`);
  return [
    `${path}:${unread.first}: skipped ${counted(unread.count, "line")} that could not be read, starting here.`,
  ];
}
