// Whether a call meets an entry's conditions. A value that can't be compared makes them neither true nor false.
import { type GuardrailContext, NO_CONTEXT } from "../model/rule.ts";
import { type Conditions, isInContext, type Operators } from "./conditions.ts";

/** The value that left a condition open. Both fields are in the policy's words or ours, and quote nothing of the call. */
export interface Undecided {
  path: string;
  why: string;
}

type Answer = boolean | Undecided;

interface Values {
  arguments: unknown;
  context: GuardrailContext;
}

/** Something is there, but we can't tell what the tool would take from it. */
const UNREADABLE = Symbol("unreadable");

/** Both steps are needed: Go's parser also takes a long s for an s, and the kelvin sign for a k. */
const withoutCase = (name: string) => name.toUpperCase().toLowerCase();

function fieldOf(holder: unknown, key: string, isArgument: boolean): unknown {
  if (holder == null) return undefined;
  if (Object.prototype.toString.call(holder) !== "[object Object]") return UNREADABLE;
  // Some parsers match a field's name in any case, so the tool could read another value than we do.
  const isTwin = (other: string) => other !== key && withoutCase(other) === withoutCase(key);
  if (isArgument && Object.keys(holder).some(isTwin)) return UNREADABLE;
  return key in Object.prototype && !Object.hasOwn(holder, key) ? undefined : Object(holder)[key];
}

/** Undefined if it is missing. An empty text in the context is too, since that is what a missing header becomes. */
function valueAt(path: string, values: Values): unknown {
  const isArgument = !isInContext(path);
  if (!isArgument && values.context === NO_CONTEXT) return UNREADABLE;
  let value = isArgument ? values.arguments : values.context;
  for (const key of path.split(".").slice(1)) value = fieldOf(value, key, isArgument);
  return value === null || (value === "" && !isArgument) ? undefined : value;
}

function kindOf(value: unknown): string | undefined {
  if (typeof value === "bigint" || Number.isFinite(value)) return "a number";
  if (typeof value === "boolean") return "true or false";
  return typeof value === "string" ? "a string" : undefined;
}

const ORDERS: Partial<Record<keyof Operators, (value: number, bound: number) => boolean>> = {
  above: (value, bound) => value > bound,
  at_least: (value, bound) => value >= bound,
  below: (value, bound) => value < bound,
  at_most: (value, bound) => value <= bound,
};

/** Unlike `===`, this finds a bigint equal to a number. */
const isSame = (a: unknown, b: unknown) =>
  kindOf(a) === kindOf(b) && (a as number) >= (b as number) && (a as number) <= (b as number);

const isNot = (path: string, value: unknown, expected: string): Undecided => ({
  path,
  why: value === undefined ? "is missing" : value === UNREADABLE ? "can't be read" : `is not ${expected}`,
});

function testOne(path: string, operator: keyof Operators, given: unknown, values: Values): Answer {
  const value = valueAt(path, values);
  if (operator === "exists")
    return value === UNREADABLE ? isNot(path, value, "") : (value !== undefined) === given;
  const otherPath: string | undefined = Object(given).value_of;
  const operand = otherPath ? valueAt(otherPath, values) : given;

  const inOrder = ORDERS[operator];
  if (inOrder) {
    if (kindOf(operand) !== "a number") return isNot(otherPath ?? path, operand, "a number");
    return kindOf(value) === "a number"
      ? inOrder(value as number, operand as number)
      : isNot(path, value, "a number");
  }
  const takesList = operator === "in" || operator === "not_in";
  const items = takesList ? operand : [operand];
  if (!Array.isArray(items) || !items.every(kindOf))
    return isNot(otherPath ?? path, operand, takesList ? "a list of values" : "a single value");
  if (!kindOf(value)) return isNot(path, value, "a single value");
  const isFound = items.some((item) => isSame(value, item));
  // A tool may well read "5" as 5, so values of two types are not known to differ.
  const otherKind = items.map(kindOf).find((kind) => kind !== kindOf(value));
  if (!isFound && otherKind) return isNot(path, value, otherKind);
  return isFound !== operator.startsWith("not_");
}

/** False as soon as one condition is, since no value of the others could change that. */
export function meetsConditions(conditions: Conditions, values: Values): Answer {
  const answers = Object.entries(conditions).flatMap(([path, operators]) =>
    Object.entries(operators ?? {}).map(([operator, given]) =>
      testOne(path, operator as keyof Operators, given, values),
    ),
  );
  return !answers.includes(false) && (answers.find((answer) => answer !== true) ?? true);
}
