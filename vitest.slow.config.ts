import { mergeConfig } from "vitest/config";
import { common } from "./vitest.config.ts";
import { SLOW_FILES } from "./vitest.workspace.ts";

export default mergeConfig(common, { test: { include: SLOW_FILES } });
