import { type Extra, readExtras } from "../extras.ts";
import { isFile, readFile } from "./read-files.ts";
import type { Part } from "./shapes.ts";

/** By the type of a part: the fields that are judged as text, as a call or as a result. */
const READ_ELSEWHERE: [RegExp, string[]][] = [
  [/^(?:text|reasoning)(?:-delta)?$/, ["text", "delta"]],
  [/^tool-(?:call|input-.*)$/, ["toolName", "input", "delta"]],
  [/^tool-result$/, ["toolName", "result"]],
  // The client writes these, and not the provider.
  [/^stream-start$/, ["warnings"]],
];

const without = (part: object, fields: readonly string[]) =>
  Object.fromEntries(Object.entries(part).filter(([key]) => !fields.includes(key)));

/** All that a part of a reply shows beside running text, a call's arguments and a tool's result. */
export function extrasOf(part: Part): Extra[] {
  if (part.type === "source") return readExtras({ source: part });
  if (isFile(part)) return [readFile(part), ...readExtras(part)];
  const [, fields = []] = READ_ELSEWHERE.find(([type]) => type.test(part.type)) ?? [];
  return readExtras(without(part, fields));
}

/** The same for the fields of a whole reply that stand beside its parts. */
export const extrasBesideParts = (whole: object): Extra[] =>
  readExtras(without(whole, ["content", "structuredOutputText", "warnings", "request", "response"]));
