/** A piece of text, or something to wait for before the next piece is sent. */
export type Chunk = string | (() => PromiseLike<unknown>);

export interface ScriptedCall {
  name: string;
  /** A string is sent as it is, so it may be invalid JSON or hold escapes. */
  arguments: object | string;
  id?: string;
}

/** What the provider answers to one request. */
export interface ScriptedReply {
  /** A list gives the chunks of a stream. */
  text?: string | readonly Chunk[];
  /** Only the Responses API has reasoning. */
  reasoning?: string | readonly Chunk[];
  calls?: readonly ScriptedCall[];
  /** A web search that the provider runs itself, with its source. Only in the Responses API. */
  search?: { query: string; url: string; title: string };
  /** Answers with this HTTP error instead. */
  status?: number;
  delayMs?: number;
  /** How a stream ends after its text: with the connection cut, with an error event, or never. */
  ending?: "cut" | "error" | "stall";
}

/** One server-sent event, or a wait. */
export type StreamEvent = Record<string, unknown> | (() => PromiseLike<unknown>);

/** One of the two APIs. `turn` counts requests, and keeps ids apart. */
export interface Api {
  whole(reply: ScriptedReply, turn: number): object;
  /** The events up to the last piece of content, and those that close a reply that ends well. */
  stream(reply: ScriptedReply, turn: number): { content: StreamEvent[]; close: StreamEvent[] };
  streamError: StreamEvent;
}

let replies = 0;

/** For a reply. A framework's memory replaces a message that has the id of an earlier one, even from another server. */
export const uniqueId = () => String(++replies);

export const chunksOf = (text: ScriptedReply["text"]): readonly Chunk[] => [text ?? []].flat();

export const joined = (text: ScriptedReply["text"]): string =>
  chunksOf(text)
    .filter((chunk) => typeof chunk === "string")
    .join("");

/** Cuts a text into chunks of a size. */
export function inChunks(text: string, size: number): string[] {
  return Array.from({ length: Math.ceil(text.length / size) }, (_, n) =>
    text.slice(n * size, (n + 1) * size),
  );
}

export function callsOf({ calls = [] }: ScriptedReply, turn: number) {
  return calls.map(({ name, arguments: given, id }, index) => ({
    id: id ?? `call_${turn}_${index}`,
    name,
    json: typeof given === "string" ? given : JSON.stringify(given),
  }));
}
