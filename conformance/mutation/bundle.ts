// The tests and our source as one script. Running it again loads them afresh, while the libraries stay loaded.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";
import { standIn } from "./collect.ts";

export type Loaders = Record<string, () => Promise<unknown>>;

/** Properties are tried on the same few inputs each time, so that a kill can be repeated. */
const PROPERTY_RUNS = { numRuns: 12, seed: 1, endOnFailure: true };

const ownCodeOnly: Plugin = {
  name: "own code only",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData || path.startsWith("@fourgates/")) return undefined;
      if (path === "vitest") return { path, external: true };
      const found = await bundler.resolve(path, { kind, resolveDir, pluginData: true });
      return { path: found.path || path, external: true };
    });
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: readFileSync(path, "utf8")
        .replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path)))
        .replaceAll("import.meta.dirname", JSON.stringify(dirname(path))),
    }));
  },
};

const load = createRequire(import.meta.url);

function library(path: string): unknown {
  if (path === "vitest") return standIn;
  const loaded = load(path);
  // The bundle takes what it requires for the default export.
  if (path.includes("/strip-json-comments/")) return loaded.default;
  if (!path.includes("/fast-check/")) return loaded;
  const assert = (property: unknown, options: object) =>
    loaded.assert(property, { ...options, ...PROPERTY_RUNS });
  return { ...loaded, assert };
}

/** Gives a function that forgets all loaded source, and gives a loader for each test file. */
export async function bundle(files: string[]): Promise<() => Loaders> {
  const loaders = files.map((file) => `"${file}": () => import("./${file}")`);
  const { outputFiles } = await build({
    stdin: { contents: `module.exports = { ${loaders.join()} }`, resolveDir: process.cwd() },
    bundle: true,
    write: false,
    format: "cjs",
    platform: "node",
    target: "node24",
    // Without this, a library may resolve to a build that only bundlers can load.
    conditions: [],
    keepNames: true,
    logLevel: "error",
    plugins: [ownCodeOnly],
  });
  const script = new Function("module", "require", `"use strict";${outputFiles[0]?.text}`);
  return () => {
    for (const key of Object.getOwnPropertySymbols(globalThis))
      if (/^fourgates\.(?!scope)/.test(key.description ?? "")) Reflect.deleteProperty(globalThis, key);
    const module = { exports: {} };
    script(module, library);
    return module.exports;
  };
}
