import { closest, distance } from "fastest-levenshtein";
import { en } from "zod/locales";
import * as z from "zod/mini";

const isFunction = (value: unknown) => typeof value === "function";
export const optionalFunction = <F>() => z.optional(z.custom<F>(isFunction, "expected a function"));
export const optionalBoolean = z.optional(z.boolean());

const A_REPLY = "expected the text that the user will read, or a function that gives it";
export const replyText = z.string(A_REPLY).check(z.regex(/\S/, A_REPLY));
export const optionalReply = <F>() => z.optional(z.union([replyText, z.custom<F>(isFunction)], A_REPLY));

/** A name from a fixed set, in any case. */
export const keyword = z.string().check(z.trim(), z.toLowerCase());

/** Give this to each parse whose issues a user reads, since `zod/mini` has no messages of its own. */
export const IN_ENGLISH = { error: en().localeError };

/** An object that refuses unknown keys, and says which keys it knows. */
export function strictObject<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys" ? unknownKeys(issue.keys, Object.keys(shape)) : undefined,
  });
}

/** The known key that a mistyped one most likely stands for. With `mayBePart`, one may also hold the other. */
export function nearest(key: string, known: readonly string[], mayBePart = true): string | undefined {
  const typed = key.slice(0, 64).toLowerCase();
  const lowered = known.map((each) => each.toLowerCase());
  const match = known.length > 0 ? closest(typed, lowered) : undefined;
  const most = mayBePart ? Math.max(2, typed.length / 3) : 2;
  if (match && distance(typed, match) <= most) return known[lowered.indexOf(match)];
  return mayBePart ? known.find((each) => each.includes(typed) || typed.includes(each)) : undefined;
}

export function unknownKeys(keys: readonly string[], known: readonly string[]): string {
  const named = keys.slice(0, 5).map((key) => {
    const near = nearest(key, known);
    return `${JSON.stringify(key)}${near ? ` (did you mean "${near}"?)` : ""}`;
  });
  return `unknown key ${named.join(", ")}; the keys are ${known.join(", ")}`;
}

/** Names each field that is wrong, and what it accepts. */
export function describeIssues(error: z.core.$ZodError, root: readonly string[] = []): string {
  return error.issues
    .map(({ path, message }) => [[...root, ...path].join("."), message].filter(Boolean).join(": "))
    .join("; ");
}

/** Reads what a user wrote, and throws a TypeError that starts with `what` if it is wrong. */
export function parseStrictly<T>(schema: z.core.$ZodType<T>, input: unknown, what: string): T {
  const parsed = z.safeParse(schema, input, IN_ENGLISH);
  if (!parsed.success) throw new TypeError(`${what}: ${describeIssues(parsed.error)}`);
  return parsed.data;
}
