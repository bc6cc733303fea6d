const BRAND = Symbol.for("fourgates.cannotCheck");

/**
 * Why a rule could not run, in our own words. The message never holds judged text, so unlike that of any
 * other exception it may go into errors and spans. A `cause` shows only in the local result.
 */
export class CannotCheck extends Error {
  override name = "CannotCheck";
  readonly [BRAND] = true;
  isTimeout?: true;

  /** A local model throws one from its own copy of core, which in the CrewAI engine is never the one that catches it. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return Object(value)[BRAND] === true;
  }
}
