import type { GuardrailBlockedError } from "./blocked-error.ts";
import { andThen, type Eventual } from "./eventual.ts";

/** What a gate decided: go on with the value, which a rule may have rewritten, or stop. */
export type GateResult<T> = { kind: "pass"; value: T } | { kind: "stop"; error: GuardrailBlockedError };

/** The value to go on with, for a place where a stop is thrown. */
export function orThrow<T>(result: Promise<GateResult<T>>): Promise<T>;
export function orThrow<T>(result: Eventual<GateResult<T>>): Eventual<T>;
export function orThrow<T>(result: Eventual<GateResult<T>>): Eventual<T> {
  return andThen(result, (settled) => {
    if (settled.kind === "stop") throw settled.error;
    return settled.value;
  });
}
