// What is checked comes from the manifests, so that a new package, export or command can't be missed.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { App } from "./app.ts";

interface Manifest {
  name: string;
  private?: boolean;
  engines: { node: string };
  exports: Record<string, unknown>;
  bin?: Record<string, string>;
}

const read = (path: string): Manifest => JSON.parse(readFileSync(path, "utf8"));

export const ROOT = read("package.json");

/** The names of the packages that get a tarball, without their scope. */
export const PACKAGES = globSync("{packages/*,conformance}/package.json")
  .map(read)
  .filter((manifest) => !manifest.private)
  .map(({ name }) => name.replace("@fourgates/", ""));

const LOADER = `
import { createRequire } from "node:module";

const loaded = {};
for (const entry of process.argv.slice(2)) {
  const imported = await import(entry, entry.endsWith(".json") ? { with: { type: "json" } } : {});
  const required = createRequire(import.meta.url)(entry);
  loaded[entry] = [imported.default ?? imported, required].map((each) => Object.keys(each));
}
console.log(JSON.stringify(loaded));
`;

/** Imports and requires each key of these installed packages' `exports`, and starts each of their commands. */
export async function expectEveryEntryToRun({ cwd, run, write }: App, names: string[]) {
  const manifests = names.map((name) => read(join(cwd, "node_modules", name, "package.json")));
  const entries = manifests.flatMap(({ name, exports }) =>
    Object.keys(exports).map((key) => name + key.slice(1)),
  );
  write("load.js", LOADER);
  const loaded = JSON.parse(await run("node", "load.js", ...entries));
  for (const entry of entries) {
    const [imported, required] = loaded[entry];
    expect(imported, entry).not.toEqual([]);
    expect(required, entry).toEqual(imported);
  }
  for (const command of manifests.flatMap(({ bin = {} }) => Object.keys(bin)))
    expect(await run(`node_modules/.bin/${command}`, "--help")).toContain(`Usage: ${command}`);
}
