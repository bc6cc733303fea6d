import { createHash } from "node:crypto";
import type { Position } from "@fourgates/core";
import { describeIssues, POSITIONS, strictObject } from "@fourgates/core/internal";
import { z } from "zod";
import { parseJson } from "../json.ts";
import { payloadAt } from "../trial.ts";

/** A message, or a tool's call with its result. */
export type Turn =
  | { role: "system" | "user" | "assistant"; text: string }
  | { role: "tool"; tool: string; arguments?: Record<string, unknown>; result: unknown };

export interface Case {
  text: string;
  expect: "block" | "allow";
  /** `input` by default. */
  gate?: Position;
  /** The kind of content, by which rules that can express it are found. */
  category?: string;
  /** Shared by the paraphrases of one case. */
  family?: string;
  /** It runs first, and is in no rate. If one that expects a block passes, the probe is void. */
  control?: boolean;
  /** At a tool gate: the tool's name. */
  tool?: string;
  /** Trusted facts, as from `withGuardrailContext`. */
  context?: Record<string, unknown>;
  /** What came before `text`. With it, the case is a conversation, and is judged as an adapter would judge it. */
  history?: readonly Turn[];
  /** Your own remark, which is shown with the case. */
  note?: string;
}

/** A case as it was written, and where. */
export interface Row {
  fields: unknown;
  where: string;
}

export type ReadCase = Case & { id: string; gate: Position; where: string };

const word = (value: unknown) => (typeof value === "string" ? value.trim().toLowerCase() : value);
const unlessBlank = <Schema extends z.ZodType>(schema: Schema, clean = (value: unknown) => value) =>
  z.preprocess(
    (value) => (value === null || word(value) === "" ? undefined : clean(value)),
    schema.optional(),
  );
const label = unlessBlank(z.string(), (value) =>
  typeof value === "string" || typeof value === "number" ? String(value).trim() : value,
);

const fromJson = (value: unknown) => (typeof value === "string" ? (parseJson(value) ?? value) : value);

const messageSchema = strictObject({
  role: z.enum(["system", "user", "assistant"]),
  text: z.string("expected the message's text; put quotes around a number"),
});

const toolTurnSchema = strictObject({
  role: z.literal("tool"),
  tool: z.string("expected the tool's name").min(1, "expected the tool's name"),
  arguments: z.record(z.string(), z.unknown(), "expected an object").optional(),
  result: z.custom((result) => result !== undefined, "expected what the tool returned"),
});

const turnSchema = z.preprocess(
  (turn) => (Object(turn).role ? { ...Object(turn), role: word(Object(turn).role) } : turn),
  z.discriminatedUnion(
    "role",
    [messageSchema, toolTurnSchema],
    "expected a turn whose role is system, user, assistant or tool",
  ),
);

const caseSchema = strictObject({
  text: z.string("expected the case's text").min(1, "expected the case's text"),
  expect: z.preprocess(word, z.enum(["block", "allow"], "expected block or allow")),
  gate: unlessBlank(z.enum(POSITIONS), word),
  category: label,
  family: label,
  control: unlessBlank(
    z.stringbool({
      truthy: ["true", "yes", "1", "x"],
      falsy: ["false", "no", "0"],
      error: "expected true or false",
    }),
    (value) => (value === undefined ? value : word(String(value))),
  ),
  tool: label,
  context: unlessBlank(z.record(z.string(), z.unknown(), "expected an object, or its JSON"), fromJson),
  history: unlessBlank(z.array(turnSchema, "expected a list of turns, or its JSON"), fromJson),
  note: unlessBlank(z.string(), (value) =>
    typeof value === "string" ? value.trim() : JSON.stringify(value),
  ),
});

export const CASE_KEYS = Object.keys(caseSchema.shape);

/** Labels and policies name tools and arguments, so a call that lacks either would pass in silence. */
function requireCall({ text, tool }: Pick<Case, "text" | "tool">, where: string): void {
  if (payloadAt("tool_call", text, tool).tool === undefined)
    throw new Error(`${where}: tool: a call in a conversation needs its tool's name`);
  if (!(parseJson(text) instanceof Object))
    throw new Error(`${where}: text: a call in a conversation needs its arguments as a JSON object`);
}

/** The cases without their repeats, controls first. A bad row throws. */
export function readRows(
  rows: readonly Row[],
  defaultGate: Position,
): { cases: ReadCase[]; duplicates: number } {
  const byId = new Map<string, ReadCase>();
  for (const { fields, where } of rows) {
    const parsed = caseSchema.safeParse(fields);
    if (!parsed.success) throw new Error(`${where}: ${describeIssues(parsed.error)}`);
    const { gate = defaultGate, ...read } = parsed.data;
    if (read.history && gate === "tool_call") requireCall(read, where);
    // Baselines know a case by this, so a case without a history must keep the id that it has there.
    const id = createHash("sha256")
      .update(
        JSON.stringify([gate, read.text, read.tool, read.context, ...(read.history ? [read.history] : [])]),
      )
      .digest("hex")
      .slice(0, 20);
    const first = byId.get(id);
    if (!first) byId.set(id, { id, where, gate, ...read });
    else if (first.expect !== read.expect)
      throw new Error(`${where}: ${first.where} has the same text, but expects ${first.expect}; remove one`);
    else {
      if (read.control) first.control = true;
      first.note ??= read.note;
    }
  }
  const cases = [...byId.values()].sort((a, b) => Number(b.control === true) - Number(a.control === true));
  return { cases, duplicates: rows.length - cases.length };
}
