import type { GuardrailContext } from "../model/rule.ts";

type Given = Readonly<Record<string, unknown>>;

export type LabelsOption = Given | ((context: GuardrailContext) => Given | undefined);
export type Labels = Readonly<Record<string, string>>;

const SCALARS = new Set(["string", "number", "boolean", "bigint"]);
const hasWarned = new WeakSet<object>();

/** A run's labels, as text. A fault here changes no verdict, and is warned of once. */
export function labelsFor(option: LabelsOption | undefined, context: GuardrailContext): Labels | undefined {
  if (!option) return undefined;
  const warn = (fault: string) => {
    if (!hasWarned.has(option))
      console.warn(`Fourgates: the option labels ${fault}. Verdicts are unaffected.`);
    hasWarned.add(option);
  };
  try {
    const given = (typeof option === "function" ? option(context) : option) ?? {};
    if (given instanceof Promise) given.catch(() => {});
    if (typeof given !== "object" || Array.isArray(given) || given instanceof Promise)
      return void warn("must give an object at once, as in { tenant }");
    const stated = Object.entries(given).filter(([, value]) => value != null);
    const scalars = stated.filter(([, value]) => SCALARS.has(typeof value));
    if (scalars.length < stated.length)
      warn("has a value that is no text, number or boolean, which was left out");
    if (scalars.length === 0) return undefined;
    return Object.freeze(Object.fromEntries(scalars.map(([key, value]) => [key, String(value)])));
  } catch {
    return void warn("threw");
  }
}
