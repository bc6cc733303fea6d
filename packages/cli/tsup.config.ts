import { libraryBuild } from "../../scripts/library-build.ts";

// The judge and its provider client are bundled, so that installing the command installs no framework.
export default {
  ...libraryBuild({ index: "src/index.ts", main: "src/main.ts" }),
  dts: { entry: "src/index.ts" },
};
