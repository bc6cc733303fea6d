import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import type { TestProjectInlineConfiguration } from "vitest/config";

/** Points imports at the copies that another workspace package holds, to test on an older release. */
function heldBy(folder: string, names: string[]) {
  const { resolve } = createRequire(new URL(`${folder}/package.json`, import.meta.url));
  return names.map((name) => ({
    find: new RegExp(`^${name}$`),
    replacement: resolve(name).replace(/\.js$/, ".mjs"),
  }));
}

function project(name: string, folder: string, alias: ReturnType<typeof heldBy> = []) {
  const tsconfig = `${folder}/test/tsconfig.${name}.json`;
  const typecheck = { enabled: existsSync(tsconfig), tsconfig, include: [`${folder}/test/*.test-d.ts`] };
  return {
    extends: true,
    resolve: { alias },
    test: { name, include: [`${folder}/**/*.test.ts`], typecheck },
  } satisfies TestProjectInlineConfiguration;
}

export default [
  project("core", "packages/core"),
  project("ai-7", "packages/ai-sdk"),
  project("ai-6", "packages/ai-sdk", heldBy("conformance/ai-6", ["ai", "@ai-sdk/openai"])),
  project("examples", "examples"),
];
