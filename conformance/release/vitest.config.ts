import { mergeConfig } from "vitest/config";
import { common } from "../../vitest.config.ts";

export default mergeConfig(common, {
  test: {
    include: ["conformance/release/*.test.ts"],
    globalSetup: "conformance/release/pack.ts",
    testTimeout: 600_000,
    hookTimeout: 120_000,
  },
});
