import { mergeConfig } from "vitest/config";
import { common } from "../../vitest.config.ts";

export default mergeConfig(common, {
  test: { include: ["packages/crewai/test/*.test.ts"], testTimeout: 180_000 },
});
