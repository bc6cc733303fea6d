import { fieldsOf, quietly } from "./values.ts";

/**
 * Stands for a result that doesn't exist yet, since the input gate comes before the agent. We can't know whether
 * the method gives a promise, a stream or an object with streams, so this can be awaited, iterated and looked into.
 */
export function pending(
  value: Promise<unknown>,
  call?: (parameters: unknown[]) => Promise<unknown>,
): unknown {
  void quietly(value);
  return new Proxy(call ? () => {} : {}, {
    apply: (_, __, parameters) => call && pending(call(parameters)),
    getPrototypeOf: () => Promise.prototype,
    has: (_, key) => key === "then" || key === Symbol.asyncIterator,
    get(_, key) {
      if (key === "then" || key === "catch" || key === "finally") return value[key].bind(value);
      if (key === Symbol.asyncIterator) {
        return async function* () {
          return yield* (await value) as AsyncIterable<unknown>;
        };
      }
      if (typeof key === "symbol" || key === "constructor" || key === "toJSON") return undefined;
      const member = value.then((result) => fieldsOf(result)[key]);
      return pending(member, async (parameters) => {
        const found = await member;
        return typeof found === "function" ? found.apply(await value, parameters) : found;
      });
    },
  });
}
