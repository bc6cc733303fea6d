// Follows `extends`, and gives the rules of all the files as one list.
import { realpath } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { messageOf } from "../engine/result.ts";
import { withoutUnset } from "../rules/serialized.ts";
import { changedAt, isModule } from "./loaded.ts";
import { type PolicyDocument, readDocument } from "./policy-document.ts";
import type { WrittenRule } from "./policy-format.ts";
import { FileError, YamlFile } from "./yaml-file.ts";

/** The keys at the top of a file that stand for its rules. */
type Defaults = Omit<PolicyDocument, "$schema" | "format" | "extends" | "guardrails">;

/** A rule as it is written, and where. */
export interface Entry {
  written: WrittenRule;
  file: YamlFile;
  at: readonly PropertyKey[];
  /** Those of its own file, and then those of the files that extend it. */
  defaults: Defaults;
}

interface Resolved {
  version: string | undefined;
  entries: Entry[];
}

const placeOf = ({ file, at }: Entry) => file.placeOf(at);

/** A rule that two parents have from one file counts once. Any other shared name is for the child to settle. */
function inherit(
  parents: readonly Entry[][],
  ownNames: ReadonlyMap<string, unknown>,
  file: YamlFile,
): Entry[] {
  const inherited = new Map<WrittenRule, Entry>();
  const named = new Map<string, Entry>();
  for (const [index, entries] of parents.entries()) {
    for (const entry of entries) {
      const { name } = entry.written;
      const other = named.get(name) ?? entry;
      if (other.file !== entry.file && !ownNames.has(name))
        throw file.error(
          ["extends", index],
          `two inherited rules are named ${JSON.stringify(name)}, at ${placeOf(other)} and ${placeOf(entry)}; ` +
            "rename one, or write the rule here with replace: true",
        );
      named.set(name, other);
      if (!inherited.has(entry.written)) inherited.set(entry.written, entry);
    }
  }
  return [...inherited.values()];
}

/** Replacing is never implied by a name, so that no rule of a baseline is lost by accident. */
function merge(parents: readonly Entry[][], own: readonly Entry[], file: YamlFile): Entry[] {
  const ownByName = new Map<string, Entry[]>();
  for (const entry of own) {
    const same = ownByName.get(entry.written.name) ?? [];
    ownByName.set(entry.written.name, same);
    same.push(entry);
  }
  const inherited = inherit(parents, ownByName, file);
  const inheritedByName = new Map(inherited.toReversed().map((entry) => [entry.written.name, entry]));
  for (const { written, at } of own) {
    const [other, name] = [inheritedByName.get(written.name), JSON.stringify(written.name)];
    if (other && !written.replace)
      throw file.error(
        at,
        `a rule named ${name} is inherited from ${placeOf(other)}; rename this one, or give it replace: true`,
      );
    if (!other && written.replace)
      throw file.error(
        [...at, "replace"],
        `no inherited rule is named ${name}; correct the name, or remove replace`,
      );
  }
  // Rules run in order, so a replacement stands where the inherited rule did.
  const inPlace = inherited.flatMap((entry) => ownByName.get(entry.written.name) ?? entry);
  return [...new Set([...inPlace, ...own])];
}

/** `files` has each file that was read, with the time of its last change before that. */
export async function readWithParents(
  root: string,
): Promise<Resolved & { files: Map<string, number | undefined> }> {
  const files = new Map<string, number | undefined>();
  const done = new Map<string, Resolved>();

  /** `chain` has the real paths of the files that lead here, since a link gives one file two names. */
  async function read(path: string, chain: readonly string[]): Promise<Resolved> {
    files.set(path, changedAt(path));
    // A pipe has no real path, and reading a file that is missing says so.
    const real = await realpath(path).catch(() => path);
    if (chain.includes(real))
      throw new Error(`the files form a cycle, ${[...chain, real].join(" → ")}; remove one of these links`);
    const known = done.get(real);
    if (known) return known;

    const file = await YamlFile.read(path);
    const { $schema: _, format: __, extends: names = [], guardrails, ...top } = readDocument(file);
    const defaults = withoutUnset(top);
    // Trying out a file's own rules must not switch off the baseline that it extends.
    const { shadow, ...forInherited } = defaults;
    if (shadow && !guardrails?.length)
      throw file.error(
        ["shadow"],
        "shadow covers a file's own rules and no inherited ones; to try those out, set it in their file or on the guard",
      );
    const parents: Entry[][] = [];
    for (const [index, name] of names.entries()) {
      const fault = (why: string) =>
        file.error(["extends", index], `can't extend ${JSON.stringify(name)}: ${why}`);
      if (isModule(name) || /^[a-z]+:\/\//i.test(name))
        throw fault(
          "it must be the path of a YAML or JSON file; to join other policies, pass a list to createGuard",
        );
      const parent = resolve(dirname(path), name);
      const { entries } = await read(parent, [...chain, real]).catch((error) => {
        if (error instanceof FileError) throw error;
        const isMissing = error.code === "ENOENT";
        throw fault(
          isMissing ? `there is no file ${parent}; a path is relative to this file` : messageOf(error),
        );
      });
      parents.push(entries.map((entry) => ({ ...entry, defaults: { ...forInherited, ...entry.defaults } })));
    }
    const own = (guardrails ?? []).map((written, index) => ({
      written,
      file,
      at: ["guardrails", index],
      defaults,
    }));
    const resolved = { version: top.version, entries: merge(parents, own, file) };
    done.set(real, resolved);
    return resolved;
  }

  return { ...(await read(root, [])), files };
}
