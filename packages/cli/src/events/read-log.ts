import { isUtf8 } from "node:buffer";
import { createInterface } from "node:readline";
import type { Firing, GuardrailResult } from "@fourgates/core";
import { z } from "zod";
import { parseJson } from "../json.ts";
import { cannotRead, notUtf8, streamOf } from "../read-text.ts";
import { counted } from "../terminal.ts";

export interface Logged extends Firing {
  /** Its line in the log, counted from 1. */
  line: number;
  text?: string;
  result?: GuardrailResult;
  matches?: [start: number, end: number][];
}

const FORMATS = [1, 2];

/** A line without these is no firing. */
const needed = z.object({
  format: z.literal(FORMATS),
  time: z.string().refine((time) => !Number.isNaN(Date.parse(time))),
  runId: z.string(),
  name: z.string(),
  position: z.string(),
  effect: z.string(),
  durationMs: z.number(),
});

const details = z.object({
  passed: z.boolean(),
  errored: z.boolean(),
  shadow: z.boolean(),
  wouldHave: z.string(),
  labels: z.record(z.string(), z.string()),
  toolName: z.string(),
  toolRan: z.boolean(),
  reasonCode: z.string(),
  policyVersion: z.string(),
  score: z.number(),
  threshold: z.number(),
  text: z.string(),
  result: z.object({ message: z.string().nullish() }),
  matches: z.array(z.tuple([z.int().min(0), z.int().min(0)])),
});

const lineSchema = needed.extend(details.partial().shape);

/** Lines come as Latin-1, a character for each byte. So each is decoded alone, and none is ended by U+2028, which JSON may hold. */
export async function* rawLinesOf(path: string): AsyncGenerator<string> {
  const input = streamOf(path).setEncoding("latin1");
  try {
    yield* createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
  } catch (error) {
    throw cannotRead(path, error);
  } finally {
    input.destroy();
  }
}

/** The firing, if the line has one, and the details that were left out of it as mistyped. */
function parse(bytes: Buffer, path: string, line: number): { firing?: Logged; dropped: string[] } {
  const value: Record<string, unknown> = Object(parseJson(bytes.toString().trim()));
  if (typeof value.format === "number" && value.format > Math.max(...FORMATS))
    throw new RangeError(`${path}:${line}: a later version of Fourgates wrote this line; upgrade it`);
  const dropped = lineSchema.safeParse(value).error?.issues.map(({ path: [field] }) => String(field)) ?? [];
  if (dropped.some((field) => field in needed.shape)) return { dropped: [] };
  // A line may be torn inside a character, but a whole one in another encoding means that the file was converted.
  if (!isUtf8(bytes)) throw notUtf8(path, line);
  for (const field of dropped) delete value[field];
  value.line = line;
  return { firing: value as unknown as Logged, dropped };
}

/** Hands over each firing in turn, holding none, and gives the warnings. */
export async function readLog(path: string, take: (firing: Logged) => void): Promise<string[]> {
  const unread = { count: 0, first: 0 };
  const mistyped = new Map<string, { count: number; first: number }>();
  let [line, lastRead] = [0, 0];
  for await (const raw of rawLinesOf(path)) {
    line++;
    if (/^(?:\xef\xbb\xbf)?\s*$/.test(raw)) continue;
    const { firing, dropped } = parse(Buffer.from(raw, "latin1"), path, line);
    for (const field of new Set(dropped)) {
      const { count = 0, first = line } = mistyped.get(field) ?? {};
      mistyped.set(field, { count: count + 1, first });
    }
    if (firing) {
      lastRead = line;
      take(firing);
    } else Object.assign(unread, { count: unread.count + 1, first: unread.first || line });
  }
  const warnings = Array.from(
    mistyped,
    ([field, { count, first }]) =>
      `${path}:${first}: "${field}" is not as firingLog writes it, so ${counted(count, "line")} had to be read without it, starting here.`,
  );
  if (unread.count === 0) return lastRead > 0 ? warnings : [`${path} has no firings yet.`];
  if (lastRead === 0)
    throw new Error(`${path}:${unread.first}: this is not a log that firingLog wrote, in UTF-8`);
  return [
    ...warnings,
    unread.first > lastRead && unread.count === 1
      ? `${path}:${unread.first}: the last line is torn, so the log was read up to there.`
      : `${path}:${unread.first}: skipped ${counted(unread.count, "line")} that could not be read, starting here.`,
  ];
}
