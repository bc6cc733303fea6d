// The root package, which is all that npm or pnpm installs from a git URL: every entry, built from the packages' sources.
import { libraryBuild, separateChunks } from "./scripts/library-build.ts";

const entries = {
  index: "packages/core/src/index.ts",
  node: "packages/core/src/node/index.ts",
  adapter: "packages/core/src/adapter/index.ts",
  "ai-sdk": "packages/ai-sdk/src/index.ts",
  client: "packages/ai-sdk/src/client.ts",
  langchain: "packages/langchain/src/index.ts",
  mastra: "packages/mastra/src/index.ts",
  "openai-agents": "packages/openai-agents/src/index.ts",
  mcp: "packages/mcp/src/index.ts",
  proxy: "packages/proxy/src/index.ts",
  local: "packages/local/src/index.ts",
  cli: "packages/cli/src/index.ts",
  conformance: "conformance/src/index.ts",
};

const umbrella = {
  ...libraryBuild(entries, {
    main: "packages/cli/src/main.ts",
    "worker/main": "packages/local/src/worker/main.ts",
    ...separateChunks("packages/core/src"),
  }),
  tsconfig: "tsconfig.json",
};

// From a git URL, npm runs only `prepare`, and pnpm runs `prepack` too. pnpm also runs `prepare` on each install of the
// workspace, which needs none of this.
const { npm_config_user_agent: installer, npm_lifecycle_event: script } = process.env;
export default installer?.startsWith("pnpm") && script === "prepare" ? [] : umbrella;
