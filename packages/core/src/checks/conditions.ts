// The conditions of a tool policy's entries, as a user writes them.
import * as z from "zod";
import { strictObject } from "../model/strict.ts";

type Scalar = string | number | boolean;

/** Keys with dots between them, in the call's arguments or in the run's context. */
export type ValuePath = `arguments.${string}` | `context.${string}`;

/** Stands for the value at another path. */
export interface Reference {
  value_of: ValuePath;
}

/** What must be true of one value. Values of different types are never compared, so `"5"` is no number. */
export interface Operators {
  equals?: Scalar | Reference;
  not_equals?: Scalar | Reference;
  in?: readonly Scalar[] | Reference;
  not_in?: readonly Scalar[] | Reference;
  above?: number | Reference;
  at_least?: number | Reference;
  below?: number | Reference;
  at_most?: number | Reference;
  /** The only operator that a missing value can be tested with. Null counts as missing. */
  exists?: boolean;
}

/** All of them must hold. */
export type Conditions = Readonly<Partial<Record<ValuePath, Operators>>>;

const A_PATH = "expected a path such as arguments.amount or context.user.tenant";
const PATH = /^(?:arguments|context)(?:\.[^.[\]*\s]+)+$/;
const path = z.string(A_PATH).regex(PATH, A_PATH);

const orReference = (literal: z.ZodType, expected: string) =>
  z
    .union([literal, strictObject({ value_of: path })], `expected ${expected}, or { value_of: context.name }`)
    .optional();

/** Compared as text, `not_equals: context.tenant` would always hold, and `equals` never. */
const text = z
  .string()
  .refine(
    (written) => !PATH.test(written.replace(/^[${\s]+|[}\s]+$/g, "")),
    "this would be compared as text; to compare with the value there, write { value_of: context.name }",
  );
const scalar = z.union([text, z.number(), z.boolean()]);
const one = orReference(scalar, "a string, a number, true or false");
const list = orReference(z.array(scalar).min(1, "expected at least one value"), "a list of values");
const amount = orReference(z.number(), "a number");

const shape = {
  equals: one,
  not_equals: one,
  in: list,
  not_in: list,
  above: amount,
  at_least: amount,
  below: amount,
  at_most: amount,
  exists: z.boolean("expected true or false").optional(),
} satisfies Record<keyof Operators, z.ZodType>;

/** An entry with no test left would match every call, and JSON drops an operator whose value is undefined. */
const isFilled = (object: object) =>
  Object.keys(object).length > 0 && !Object.values(object).includes(undefined);

const operators = strictObject(shape).check(
  z.refine(isFilled, {
    error: "expected operators that each have a value, as in { equals: a }",
    when: ({ issues }) => issues.length === 0,
  }),
  z.meta({ minProperties: 1 }),
);

export const conditionsSchema = z
  .record(path, operators, {
    error: ({ code }) =>
      code === "invalid_key" ? A_PATH : "expected conditions, as in { arguments.amount: { above: 50 } }",
  })
  .refine(isFilled, "expected at least one condition; leave it out to match every call")
  .meta({ minProperties: 1 });

/** Each path that some conditions read, on either side of an operator. */
export const pathsIn = (conditions: Conditions): string[] =>
  Object.entries(conditions).flatMap(([tested, operators]) => [
    tested,
    ...Object.values(operators ?? {}).flatMap((operand) => Object(operand).value_of ?? []),
  ]);

export const isInContext = (valuePath: string) => valuePath.startsWith("context.");
