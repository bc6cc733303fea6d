import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { messageOf, readWithinLimit } from "@fourgates/core/internal";

const LIMIT = 256 * 2 ** 20;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file; check the path",
  EISDIR: "it is a folder; name a file",
  EACCES: "you may not read it; check its permissions",
};

/** Without a byte-order mark, Latin text in UTF-16 is valid UTF-8 in which no rule finds a word. */
const UNMARKED_UTF16 = /^\0?(?:[^\0]\0){3}/;

export const streamOf = (path: string) => (path === "-" ? process.stdin : createReadStream(path));

export const cannotRead = (path: string, cause: unknown) =>
  new Error(`${path} can't be read: ${CAUSES[Object(cause).code] ?? messageOf(cause)}`, { cause });

export const notUtf8 = (path: string, line: number) =>
  new Error(`${path === "-" ? "stdin" : path}:${line}: this line is not valid UTF-8; save the file as UTF-8`);

/** A file's bytes, or with `-`, those of standard input. */
export const readBytes = (path: string): Promise<Buffer> =>
  readWithinLimit(streamOf(path), LIMIT).catch((error) => {
    throw cannotRead(path, error);
  });

/** Text in UTF-8 or, with a byte-order mark, UTF-16. Anything else is refused, since rules would judge other words. */
export async function readText(path: string): Promise<string> {
  const bytes = await readBytes(path);
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    const lines = bytes.toString("latin1").split(/\r\n?|\n/);
    throw notUtf8(path, 1 + lines.findIndex((line) => !isUtf8(Buffer.from(line, "latin1"))));
  }
  if (UNMARKED_UTF16.test(text)) throw notUtf8(path, 1);
  return text;
}
