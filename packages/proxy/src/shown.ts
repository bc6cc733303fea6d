import { readExtras } from "@fourgates/core/adapter";
import type { Extra, Shown as Judgeable } from "@fourgates/core/adapter/internal";
import { parsed } from "./read-messages.ts";
import { textIn } from "./values.ts";

/** What a caller can see in a result or a chunk. */
export interface Shown extends Judgeable {
  /** Pieces of the arguments of calls. */
  pieces?: readonly { id: string; tool: string; text: string }[];
  /** The provider ran these calls, so they and their results have met no guarded tool. */
  isProviderRun?: boolean;
}

/** The strings of something that arrives whole, so that none is joined to its like in another step. */
export const readWhole = (value: unknown): Extra[] => readExtras(value).map(({ text }) => ({ text }));

/** An answer that was cut off. No rule that requires something reads it. */
export const asInterim = (answer: unknown): Shown[] => [{ prose: [textIn(answer)] }];

/** All of these as one, with the pieces of each call put together. */
export function merged(shows: readonly Shown[]): Required<Judgeable> {
  const calls = shows.flatMap((shown) => shown.calls ?? []);
  const texts = new Map<string, { tool: string; text: string }>();
  for (const { id, tool, text } of shows.flatMap((shown) => shown.pieces ?? []))
    texts.set(id, { tool, text: `${texts.get(id)?.text ?? ""}${text}` });
  for (const [id, { tool, text }] of texts) {
    const whole = calls.find((call) => call.id === id);
    if (text !== "") calls.push({ id, tool, ...whole, arguments: parsed(text), spellings: [text] });
  }
  return {
    prose: [...new Set(shows.flatMap((shown) => shown.prose ?? []))].filter((text) => text !== ""),
    extras: shows.flatMap((shown) => shown.extras ?? []),
    echoes: shows.flatMap((shown) => shown.echoes ?? []),
    calls,
    results: shows.flatMap((shown) => shown.results ?? []),
  };
}
