import type { Violation } from "./json-schema.ts";

type Key = PropertyKey | { key: PropertyKey };
type Outcome<T> =
  { value: T; issues?: undefined } | { issues: readonly { message: string; path?: readonly Key[] }[] };

/** What we use of a schema from zod, Valibot, ArkType and their like. See https://standardschema.dev. */
export interface StandardSchema<T = unknown> {
  readonly "~standard": {
    validate(value: unknown): Outcome<T> | Promise<Outcome<T>>;
  };
}

export const isStandardSchema = (value: unknown): value is StandardSchema =>
  typeof Object(value)["~standard"]?.validate === "function";

export function violationsIn({ issues }: Outcome<unknown>): Violation[] {
  if (issues?.length === 0) return [{ path: "", message: "is not valid", validator: "schema" }];
  return (issues ?? []).map((issue) => ({
    path: Array.from(issue.path ?? [], (step) => String(typeof step === "object" ? step.key : step)).join(
      "/",
    ),
    message: issue.message,
    validator: "schema",
  }));
}
