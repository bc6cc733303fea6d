// What the `fourgates` command needs beside the public API. This entry may change in any release.
export { hazardNamed } from "../checks/judges/content-safety.ts";
export { checkOf } from "../checks/rule-types.ts";
export { matchesOf } from "../engine/matches.ts";
export { messageOf } from "../engine/result.ts";
export { deriveFrom } from "../rules/lists.ts";
export { enforces, POSITIONS } from "../rules/rule.ts";
export { describeIssues, parseStrictly, strictObject } from "../rules/strict.ts";
export { coversTool } from "../rules/tool-scope.ts";
export { LOG_FORMAT } from "./firing-log.ts";
export { readWithinLimit } from "./loaded.ts";
export { FileError, YamlFile } from "./yaml-file.ts";
