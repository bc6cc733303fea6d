import { createReadStream } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { messageOf, readWithinLimit } from "@fourgates/core/internal";

const LIMIT = 256 * 2 ** 20;

/** A file's text, or with `-`, that of standard input. */
export async function readText(path: string): Promise<string> {
  try {
    return legacyHookDecode(
      await readWithinLimit(path === "-" ? process.stdin : createReadStream(path), LIMIT),
      "utf-8",
    );
  } catch (error) {
    throw new Error(`${path} can't be read: ${messageOf(error)}`, { cause: error });
  }
}
