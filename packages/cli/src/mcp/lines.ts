// MCP over stdio: one JSON message on each line.
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";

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

/** A 64-bit id doesn't fit a number. Node 20 doesn't give a number's source, and rounds it. */
function keepingDigits(_: string, value: unknown, { source = "" }: { source?: string } = {}): unknown {
  return typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(source)
    ? BigInt(source)
    : value;
}

/** The messages on a line, which is a list in a batch. Undefined if it is no protocol. */
export function messagesIn(line: string): object[] | undefined {
  try {
    const messages = [JSON.parse(line.trim(), /\d{16}/.test(line) ? keepingDigits : undefined)].flat();
    return messages.every((message) => message?.jsonrpc === "2.0") ? messages : undefined;
  } catch {
    return undefined;
  }
}

/** It is written from what was judged, so a repeated key can't show the reader something else. */
export function writeLine(stream: Writable, message: object): void {
  const withDigits = (_: string, value: unknown) =>
    typeof value === "bigint" ? Object(JSON).rawJSON(String(value)) : value;
  stream.write(`${JSON.stringify(message, withDigits)}\n`);
}

export async function drained(stream: Writable): Promise<void> {
  if (stream.writableNeedDrain) await once(stream, "drain").catch(() => {});
}
