import { accessSync, constants, fstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname, isAbsolute, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf, readPolicy } from "@fourgates/core/internal";

/** A file on the command line. Its name is its flag, or words such as "the log". */
export interface NamedFile {
  name: string;
  path: string;
  /** A file that is `updated` is kept between runs, and its writer makes its folder. */
  use: "read" | "replaced" | "updated";
}

const OWNER_ONLY = 0o600;
const MOST_LINKS = 40;
const IGNORES_CASE = process.platform === "darwin" || process.platform === "win32";

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Where a write would create this file, through links too, even one whose target isn't there yet. */
function placeOf(path: string, links = 0): string {
  const folder = dirname(path);
  const target = links < MOST_LINKS && attempt(() => readlinkSync(path));
  if (target) return placeOf(isAbsolute(target) ? target : folder + sep + target, links + 1);
  if (folder === path) return resolve(path);
  return resolve(attempt(() => realpathSync.native(folder)) ?? placeOf(folder, links), basename(path));
}

/** The same for all names of one file. A device or a pipe has none, since writing to it loses nothing. */
function identityOf(file: string | number): string | undefined {
  const stats = attempt(() =>
    typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true }),
  );
  if (stats) return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  if (typeof file === "number") return undefined;
  return IGNORES_CASE ? placeOf(file).toLowerCase() : placeOf(file);
}

function identitiesOf({ path, use }: NamedFile): string[] {
  const isRead = use === "read";
  const local = (isRead && path.startsWith("file:") && attempt(() => fileURLToPath(path))) || path;
  // After a link, `..` leads elsewhere for the system than for `resolve`, which some readers and writers call.
  const spellings = isRead && path === "-" ? [0] : [local, resolve(local)];
  return spellings.flatMap((spelling) => identityOf(spelling) ?? []);
}

/** A baseline is read whole before the result is saved, so this is how one is brought up to date. */
const renewsBaseline = (output: NamedFile, other: NamedFile) =>
  output.name === "--save" && other.name === "--baseline";

function whyNotWritable(path: string): string | undefined {
  const stats = attempt(() => statSync(path));
  if (stats?.isDirectory() || path.endsWith("/") || path.endsWith(sep))
    return "it names a folder; add a file's name";
  const folder = attempt(() => readlinkSync(path)) ? dirname(placeOf(path)) : dirname(path);
  const around = attempt(() => statSync(folder));
  if (!stats && !around) return `the folder ${folder} doesn't exist; create it, or choose another path`;
  if (!stats && !around?.isDirectory()) return `${folder} is not a folder; choose another path`;
  try {
    accessSync(stats ? path : folder, constants.W_OK);
    return undefined;
  } catch {
    return `you may not write to ${stats ? "it" : folder}; change its permissions, or choose another path`;
  }
}

/** Adds the files that a policy extends. One that doesn't load is for its command to report. */
export async function withParents(files: readonly NamedFile[]): Promise<readonly NamedFile[]> {
  const policy = files.find(({ name, path }) => name === "the policy" && /\.(?:ya?ml|jsonc?)$/i.test(path));
  if (!policy || files.every(({ use }) => use === "read")) return files;
  const read = await readPolicy(policy.path, { onWarning() {} }).catch(() => undefined);
  const paths = [...(read?.files?.keys() ?? [])];
  return [...files, ...paths.map((path): NamedFile => ({ name: "the policy's file", path, use: "read" }))];
}

/** Throws if an output would damage another of the files, or can't be written. Call it before any work. */
export function checkOutputs(files: readonly NamedFile[]): void {
  for (const output of files.filter(({ use }) => use !== "read")) {
    const identities = identitiesOf(output);
    const same = files.find(
      (other) =>
        other !== output &&
        !renewsBaseline(output, other) &&
        identitiesOf(other).some((identity) => identities.includes(identity)),
    );
    if (same)
      throw new Error(
        `${output.name} ${output.path} is the same file as ${same.name} ${same.path}; outputs need a file of their own, so choose another path`,
      );
    const why = output.use === "replaced" && whyNotWritable(output.path);
    if (why) throw new Error(`${output.name} ${output.path} can't be written: ${why}`);
  }
}

/** Whether only its owner can read this file. What quotes it should be kept so too. */
export const isOwnerOnly = (path: string) => ((attempt(() => statSync(path).mode) ?? 0o644) & 0o044) === 0;

/** Replaces a file's content. A private file is its owner's alone before any of that is in it. */
export async function writeOutput(
  path: string,
  content: string,
  { isPrivate }: { isPrivate: boolean },
): Promise<void> {
  try {
    // Not truncated yet, so that a file which can't be made private stays as it was.
    const file = await open(path, constants.O_WRONLY | constants.O_CREAT, isPrivate ? OWNER_ONLY : 0o666);
    try {
      if ((await file.stat()).isFile()) {
        if (isPrivate) await file.chmod(OWNER_ONLY);
        await file.truncate();
      }
      await file.writeFile(content);
    } finally {
      await file.close();
    }
  } catch (error) {
    const why =
      Object(error).syscall === "fchmod"
        ? "it would hold private text, and can't be made yours alone; choose another path"
        : (whyNotWritable(path) ?? messageOf(error));
    throw new Error(`${path} can't be written: ${why}`, { cause: error });
  }
}
