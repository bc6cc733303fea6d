import { statSync } from "node:fs";
import type { Rule } from "../model/rule.ts";
import type { SkippedRule } from "../rules/plane-rule.ts";

/** One reading of a policy's source. */
export interface Loaded {
  /** The policy's own version, if it states one. */
  readonly version: string | undefined;
  readonly rules: readonly Rule[];
  /** The rules of a plane's that can't be enforced here. */
  readonly skipped: readonly SkippedRule[];
}

/** The same, with what only Fourgates needs to know of it. */
export interface Source extends Loaded {
  /** The file and line of each rule that has one. */
  readonly places?: ReadonlyMap<Rule, string>;
  /** Each file that was read, with its `changedAt` from just before. */
  readonly files?: ReadonlyMap<string, number | undefined>;
}

export const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs;

export const isModule = (path: string) => /\.[cm]?[jt]s$/i.test(path);

/** For a file as it is stored and with its aliases written out, and for a plane's reply. */
export const MAX_POLICY_BYTES = 4 * 1024 * 1024;

/** Reads no more of a source than the limit allows. */
export async function readWithinLimit(
  chunks: AsyncIterable<Uint8Array>,
  limit = MAX_POLICY_BYTES,
): Promise<Buffer> {
  const read: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) throw new Error(`it is larger than the limit of ${limit / 2 ** 20} MiB; split it`);
    read.push(chunk);
  }
  return Buffer.concat(read);
}
