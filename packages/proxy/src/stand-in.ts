/**
 * An object of the original's class, whose members come from `get`. It is no plain Proxy of the original, which
 * would have to hand out a frozen member as it is, and which `console.log` would print unguarded.
 */
export function standIn<T extends object>(
  original: T,
  get: (key: string | symbol) => unknown,
  call?: (parameters: unknown[]) => unknown,
): T {
  return new Proxy((typeof original === "function" ? () => {} : {}) as T, {
    get: (_, key) => get(key),
    apply: (_, __, parameters) => call?.(parameters),
    set: (_, key, value) => Reflect.set(original, key, value),
    has: (_, key) => key in original,
    deleteProperty: (_, key) => Reflect.deleteProperty(original, key),
    ownKeys: () => Reflect.ownKeys(original),
    getPrototypeOf: () => Reflect.getPrototypeOf(original),
    getOwnPropertyDescriptor(_, key) {
      const own = Reflect.getOwnPropertyDescriptor(original, key);
      return own && { configurable: true, enumerable: own.enumerable, get: () => get(key) };
    },
  });
}
