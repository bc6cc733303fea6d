// MCP over stdio: one JSON message on each line.
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { parseExactly, writeExactly } from "../json.ts";

const LONGEST_LINE = 64 * 2 ** 20;

/** `node:readline` has no limit, and also ends a line at U+2028, which JSON text may hold. */
export async function* linesOf(stream: Readable, sender: string): AsyncGenerator<string> {
  let line = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    const [first, ...others] = (chunk as string).split("\n");
    line += first;
    if (line.length > LONGEST_LINE) throw new Error(`${sender} sent a message of over 64 Mi characters`);
    for (const next of others) {
      if (line.trim()) yield line;
      line = next;
    }
  }
  if (line.trim()) yield line;
}

/** The messages on a line, which is a list in a batch. Undefined if it is no protocol. */
export function messagesIn(line: string): object[] | undefined {
  const messages = [parseExactly(line.trim())].flat().map(Object);
  return messages.every(({ jsonrpc }) => jsonrpc === "2.0") ? messages : undefined;
}

/** It is written from what was judged, so a repeated key can't show the reader something else. */
export function writeLine(stream: Writable, message: object): void {
  stream.write(`${writeExactly(message)}\n`);
}

export async function drained(stream: Writable): Promise<void> {
  if (stream.writableNeedDrain) await once(stream, "drain").catch(() => {});
}
