export type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields => Object(value);

export const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

export const isPlain = (value: unknown): value is Fields =>
  isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));

export const isStream = (value: unknown): value is AsyncIterable<unknown> =>
  isObject(value) && Symbol.asyncIterator in value;

export const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof fieldsOf(value).then === "function";

export const isKind = (fn: unknown, kind: "AsyncFunction" | "AsyncGeneratorFunction") =>
  Object.prototype.toString.call(fn) === `[object ${kind}]`;

/** The names of an object's own and inherited members. */
export function namesOf(value: unknown): string[] {
  if (!isObject(value) || value === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(value), ...namesOf(Object.getPrototypeOf(value))];
}

/** For a promise that its caller may never look at. */
export function quietly<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}
