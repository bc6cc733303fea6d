import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { appendFile, chmod, readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type Case, type ReadCase, readRows } from "./case.ts";
import { formatOf, readCaseFile } from "./case-file.ts";
import { withCase } from "./insertion.ts";

/** The file holds captured text. */
const OWNER_ONLY = 0o600;

const casesIn = async (path: string) => readRows(await readCaseFile(path, () => {}), "input").cases;
const gist = (cases: readonly ReadCase[]) => cases.map(({ id, expect }) => [id, expect]);

/** Encodes a text as the file's own is, with its byte order mark if it has one. */
function encodedLike(bytes: Buffer, text: string): Buffer {
  const mark = bytes.toString("hex", 0, 3);
  if (mark.startsWith("fffe")) return Buffer.from(`\ufeff${text}`, "utf16le");
  if (mark.startsWith("feff")) return Buffer.from(`\ufeff${text}`, "utf16le").swap16();
  return Buffer.from(mark === "efbbbf" ? `\ufeff${text}` : text);
}

/** Adds a case to a file, or makes the file, unless the case is there. Gives where it stands. */
export async function addCase(path: string, made: Case): Promise<{ where: string; isNew: boolean }> {
  const format = formatOf(path);
  const exists = existsSync(path);
  if (!existsSync(dirname(path)))
    throw new Error(`${path} can't be written, since its folder doesn't exist; make it first`);
  const before = exists && (await stat(path)).size > 0 ? await casesIn(path) : [];
  const [read] = readRows([{ fields: made, where: path }], "input").cases as [ReadCase];
  const same = before.find(({ id }) => id === read.id);
  if (same && same.expect !== read.expect)
    throw new Error(
      `${same.where} has the same text, but expects ${same.expect}; change or remove that case`,
    );
  if (same) return { where: same.where, isNew: false };

  const old = exists ? await readFile(path) : Buffer.alloc(0);
  const bytes = encodedLike(old, withCase(path, legacyHookDecode(old, "utf-8"), made));
  const target = exists ? await realpath(path) : path;
  const draft = join(dirname(target), `.${randomUUID()}${extname(path)}`);
  try {
    // The file changes only if `probe` would read in it all that it did, and this case as it was captured.
    await writeFile(draft, bytes, { mode: OWNER_ONLY, flag: "wx" });
    const after = await casesIn(draft).catch(() => []);
    if (!isDeepStrictEqual(gist(after), gist([...before, read]))) {
      const why =
        format === "csv"
          ? "CSV can't hold this text exactly"
          : "its size or its layout leaves no safe place for it";
      throw new Error(`the case can't be added to ${path}, since ${why}; name a .jsonl file instead`);
    }
    if (!exists) await writeFile(path, bytes, { mode: OWNER_ONLY, flag: "wx" });
    else if (old.equals(bytes.subarray(0, old.length))) await appendFile(path, bytes.subarray(old.length));
    else {
      await chmod(draft, (await stat(path)).mode);
      await rename(draft, target);
    }
    return { where: path + after.at(-1)?.where.slice(draft.length), isNew: true };
  } finally {
    await rm(draft, { force: true });
  }
}
