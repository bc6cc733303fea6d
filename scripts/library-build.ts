import type { Options } from "tsup";

/** How every package is built. Its entries share chunks, so that each class exists once. */
export function libraryBuild(entry: Record<string, string>): Options {
  return {
    entry,
    format: "esm",
    target: "node20",
    splitting: true,
    dts: true,
    clean: true,
    // Edge bundlers know `node:async_hooks` only by that name.
    removeNodeProtocol: false,
    tsconfig: "../../tsconfig.build.json",
  };
}
