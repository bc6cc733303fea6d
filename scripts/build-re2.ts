// Compiles native re2 from its source, which takes minutes. The pattern tests then run on it too.
import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";

const cwd = realpathSync("packages/core/node_modules/re2");
const nodeGyp = createRequire(`${cwd}/`).resolve("node-gyp/bin/node-gyp.js");
// The workspace's Node comes with its headers, so nothing is downloaded.
const headers = realpathSync(`node_modules/node/node_modules/node-${process.platform}-${process.arch}`);
execFileSync(process.execPath, [nodeGyp, "rebuild", "--jobs", "max", "--nodedir", headers], {
  cwd,
  stdio: "inherit",
});
