import { defineConfig } from "tsup";

export default defineConfig({
  entry: { engine: "src/main.ts" },
  outDir: "fourgates_crewai",
  outExtension: () => ({ js: ".mjs" }),
  format: "esm",
  target: "node20",
  splitting: false,
  noExternal: [/./],
  removeNodeProtocol: false,
  // Some dependencies are CommonJS, and require Node's own modules.
  banner: {
    js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);',
  },
});
