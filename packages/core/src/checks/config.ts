// The pieces that several types' configs share.
import * as z from "zod";
import { keyword } from "../model/strict.ts";

/** One of some modes, and the first if none is given. */
export const modeOf = <const Mode extends string>(...modes: [Mode, ...Mode[]]) =>
  z
    .nullish(keyword)
    .transform((mode) => mode || modes[0])
    .pipe(z.enum(modes));

export const oneOrMany = <T, Input>(item: z.core.$ZodType<T, Input>, expected: string) =>
  z.union(
    [
      z.array(item),
      z.pipe(
        item,
        z.transform((one: T) => [one]),
      ),
    ],
    expected,
  );

/** A number or a numeric string, kept between 0 and 1. Undefined for anything else. */
export function fraction(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return Number.isFinite(number) ? Math.min(1, Math.max(0, number as number)) : undefined;
}

export const barOr = (fallback: number) =>
  (z.unknown() as z.ZodType<unknown, number | string | null>)
    .optional()
    .transform((bar) => fraction(bar) ?? fallback);
