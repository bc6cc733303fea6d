import { mergeConfig } from "vitest/config";
import { common } from "../../vitest.config.ts";

export default mergeConfig(common, {
  test: { include: ["conformance/browser/*.test.ts"], testTimeout: 90_000 },
});
