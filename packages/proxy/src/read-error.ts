import { unparsedIn } from "@fourgates/core/adapter/internal";
import { readWhole, type Shown } from "./shown.ts";
import { isObject } from "./values.ts";

/** What an error shows of a reply. */
export function readError(error: unknown): Shown[] {
  const chain = new Set([error]);
  for (const each of chain) if (isObject(each)) chain.add(each.cause);
  return [...chain].filter(isObject).map((each) => ({ echoes: readWhole(unparsedIn(each)) }));
}
