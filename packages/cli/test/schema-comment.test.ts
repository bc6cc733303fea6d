import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { init } from "../src/commands/init.ts";
import { folderWith } from "./support.ts";

const TARBALL = "node_modules/@fourgates/core/policy.schema.json";
const GIT = "node_modules/fourgates/packages/core/policy.schema.json";

/** Runs `init` for `folder` in a project that has these schemas. */
async function schemaPathOf(folder, schemas, workingFolder = ".") {
  const { path, read } = folderWith();
  for (const schema of schemas) {
    mkdirSync(dirname(path(schema)), { recursive: true });
    writeFileSync(path(schema), "{}");
  }
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(path(workingFolder));
  onTestFinished(() => cwd.mockRestore());
  await init(path(folder));
  return { path, written: /^# yaml-language-server: \$schema=(.*)/.exec(read(`${folder}/policy.yaml`))[1] };
}

test.each([
  ["core's tarball", ".", [TARBALL], TARBALL],
  ["the package from git", ".", [GIT], GIT],
  ["an install above the policy", "config/rules", [GIT], `../../${GIT}`],
  ["a workspace member's own install", "apps/desk", [TARBALL, `apps/desk/${GIT}`], GIT],
])("init leads an editor to the schema of %s", async (_, folder, schemas, expected) => {
  expect((await schemaPathOf(folder, schemas)).written).toBe(expected);
});

test("a policy outside the project gets the schema of the working folder", async () => {
  expect((await schemaPathOf("rules", [`desk/${GIT}`], "desk")).written).toBe(`../desk/${GIT}`);
});

test.each(["my desk", "desk#2", "desk\nguardrails: []"])(
  "a path through %j is written as a URL",
  async (app) => {
    const { path, written } = await schemaPathOf("rules", [`${app}/${GIT}`], app);
    expect(written).toBe(pathToFileURL(path(`${app}/${GIT}`)).href);
  },
);

test("where nothing is installed, the policy gets the command's own schema", async () => {
  const { path, written } = await schemaPathOf(".", []);
  const schema = written.startsWith("file:") ? new URL(written) : resolve(path("."), written);
  expect(JSON.parse(readFileSync(schema, "utf8")).properties).toHaveProperty("guardrails");
});
