import { createHash } from "node:crypto";
import type { Position } from "@fourgates/core";
import { describeIssues, POSITIONS, strictObject } from "@fourgates/core/internal";
import { z } from "zod";
import { parseJson } from "../json.ts";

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
  note: z.unknown().optional(),
});

export const CASE_KEYS = Object.keys(caseSchema.shape);

/** The cases without their repeats, controls first. A bad row throws. */
export function readRows(
  rows: readonly Row[],
  defaultGate: Position,
): { cases: ReadCase[]; duplicates: number } {
  const byId = new Map<string, ReadCase>();
  for (const { fields, where } of rows) {
    const parsed = caseSchema.safeParse(fields);
    if (!parsed.success) throw new Error(`${where}: ${describeIssues(parsed.error)}`);
    const { note: _, gate = defaultGate, ...read } = parsed.data;
    const id = createHash("sha256")
      .update(JSON.stringify([gate, read.text, read.tool, read.context]))
      .digest("hex")
      .slice(0, 20);
    const first = byId.get(id);
    if (!first) byId.set(id, { id, where, gate, ...read });
    else if (first.expect !== read.expect)
      throw new Error(`${where}: ${first.where} has the same text, but expects ${first.expect}; remove one`);
    else if (read.control) first.control = true;
  }
  const cases = [...byId.values()].sort((a, b) => Number(b.control === true) - Number(a.control === true));
  return { cases, duplicates: rows.length - cases.length };
}
