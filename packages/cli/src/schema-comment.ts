import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** Where the schema is when core's tarball is installed, and when the root package is installed from git. */
const SCHEMAS = [
  "node_modules/@fourgates/core/policy.schema.json",
  "node_modules/fourgates/packages/core/policy.schema.json",
];

function withAncestors(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...withAncestors(dirname(folder))];
}

/**
 * The line that leads an editor from a policy in `folder` to the schema, or nothing if no schema is found. It takes the
 * install nearest to the policy, then that of the working folder, then the command's own.
 */
export function schemaComment(folder: string): string {
  // `require.resolve` would follow pnpm's link into a folder that is named after the version, and goes with the next upgrade.
  const schema = [resolve(folder), process.cwd(), dirname(fileURLToPath(import.meta.url))]
    .flatMap(withAncestors)
    .flatMap((each) => SCHEMAS.map((path) => join(each, path)))
    .find(existsSync);
  if (!schema) return "";
  const path = relative(folder, schema).replaceAll(sep, "/");
  // The language server ends a path at a space or a `#`, and undoes escapes only in a URL.
  const needsUrl = isAbsolute(path) || /[\s#]/.test(path);
  return `# yaml-language-server: $schema=${needsUrl ? pathToFileURL(schema) : path}\n`;
}
