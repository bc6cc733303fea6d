import { defineConfig } from "vitest/config";
import projects from "./vitest.workspace.ts";

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: { projects, testTimeout: 30_000, env: { LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false" } },
});
