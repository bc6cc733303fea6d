import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defaultExclude, type Plugin, type TestProjectInlineConfiguration } from "vitest/config";

/** Resolves some packages as another workspace package does, to test on the older releases that it holds. */
function heldBy(folder: string, packages: RegExp): Plugin {
  const holder = fileURLToPath(new URL(`${folder}/package.json`, import.meta.url));
  return {
    name: `${packages} held by ${folder}`,
    enforce: "pre",
    resolveId(id) {
      return packages.test(id) ? this.resolve(id, holder) : undefined;
    },
  };
}

function project(name: string, folder: string, ...plugins: Plugin[]) {
  const tsconfig = `${folder}/test/tsconfig.${name}.json`;
  const typecheck = { enabled: existsSync(tsconfig), tsconfig, include: [`${folder}/test/*.test-d.ts`] };
  return {
    extends: true,
    plugins,
    test: { name, include: [`${folder}/**/*.test.ts`], typecheck },
  } satisfies TestProjectInlineConfiguration;
}

const core = project("core", "packages/core");
const aiSdk = project("ai-7", "packages/ai-sdk");
const langChain = project("langchain", "packages/langchain");
const mastra = project("mastra", "packages/mastra");
const openAiAgents = project("openai-agents", "packages/openai-agents");
const mcp = project("mcp", "packages/mcp");
const proxy = project("proxy", "packages/proxy");

/** What `test:slow` runs: the files that spend their time in the compiler, a bundler or many new processes. */
export const SLOW_FILES = [
  "conformance/test/{api,bundle,small-heap}.test.ts",
  "packages/cli/test/{commands,events,local-models,mcp}.test.ts",
  "examples/desk/desk.test.ts",
];

/** What `test` runs. Type tests are slow too, and are left to `test:matrix`. */
export const projects = [
  core,
  aiSdk,
  langChain,
  mastra,
  openAiAgents,
  mcp,
  proxy,
  project("local", "packages/local"),
  project("cli", "packages/cli"),
  project("conformance", "conformance/test"),
  project("examples", "examples"),
].map((each) => ({
  ...each,
  test: {
    ...each.test,
    exclude: [...defaultExclude, ...SLOW_FILES],
    typecheck: { enabled: false },
    // Loading core afresh for each of its many files would take as long as their tests.
    isolate: each.test.name !== "core",
  },
}));

const clientsOfAi6 = heldBy("conformance/ai-6", /^@ai-sdk\/(openai|anthropic|google)$/);

/** What `test:matrix` runs: the adapters, on the newest and the oldest releases of their frameworks. */
export const matrixProjects = [
  // Core has no framework, so only its type tests belong here.
  { ...core, test: { ...core.test, include: [] } },
  aiSdk,
  project("ai-7-oldest", "packages/ai-sdk", heldBy("conformance/ai-7-oldest", /^ai$/)),
  project("ai-6", "packages/ai-sdk", heldBy("conformance/ai-6", /^ai$/), clientsOfAi6),
  project("ai-6-oldest", "packages/ai-sdk", heldBy("conformance/ai-6-oldest", /^ai$/), clientsOfAi6),
  langChain,
  project(
    "langchain-oldest",
    "packages/langchain",
    heldBy("conformance/langchain-oldest", /^(langchain$|@langchain\/)/),
  ),
  mastra,
  openAiAgents,
  mcp,
  proxy,
];
