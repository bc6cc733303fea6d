import { libraryBuild, separateChunks } from "../../scripts/library-build.ts";

export default libraryBuild(
  {
    index: "src/index.ts",
    adapter: "src/adapter/index.ts",
    "adapter-internal": "src/adapter/internal.ts",
    judge: "src/checks/judges/index.ts",
    node: "src/node/index.ts",
    internal: "src/node/internal.ts",
  },
  separateChunks("src"),
);
