import { cpSync, existsSync, globSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { filesOf, installFakeRuntime, writeModel } from "@fourgates/conformance/fake-models";
import { startProvider } from "@fourgates/conformance/provider";
import { expectSmallBundle } from "@fourgates/conformance/small-bundle";
import { expect, test } from "vitest";
import { emptyApp, tarball } from "./app.ts";
import { expectBasicCasesToPass } from "./basic-cases.ts";
import { expectLintersToPass } from "./lint-package.ts";
import { expectEveryEntryToRun, PACKAGES, ROOT } from "./manifests.ts";
import { expectMcpToWork } from "./mcp-cases.ts";
import { expectSchemaPathsToWork } from "./schema-path.ts";

const FRAMEWORKS = [
  "ai",
  "@ai-sdk/openai",
  "langchain",
  "@langchain/core",
  "@langchain/openai",
  "@mastra/core",
  "@openai/agents",
  "openai",
  "@modelcontextprotocol/sdk",
  "zod",
  "@types/node",
];
const QUIET = ["--no-audit", "--no-fund", "--prefer-offline"];

const nameInRoot = (entry) => `fourgates/${entry}`.replace("/core", "");

const programFor = (nameOf) => `
import { createOpenAI } from "@ai-sdk/openai";
import { ChatOpenAI } from "@langchain/openai";
import { streamText } from "ai";
import { createAgent } from "langchain";
import { createGuard, GuardrailBlockedError } from "${nameOf("core")}";
import { loadPolicy } from "${nameOf("core/node")}";
import { withGuardrails } from "${nameOf("ai-sdk")}";
import { guardrailMiddleware } from "${nameOf("langchain")}";

const client = { baseURL: process.argv[2], apiKey: "unused" };
const guard = createGuard(await loadPolicy("policy.yaml"));
const report = (error: unknown) => console.log("|" + GuardrailBlockedError.find(error)?.position);
try {
  const result = withGuardrails(streamText, guard)({ model: createOpenAI(client).chat("scripted"), prompt: "Hi", onError() {} });
  for await (const text of result.textStream) process.stdout.write(text);
} catch (error) {
  report(error);
}
const model = new ChatOpenAI({ model: "scripted", apiKey: "unused", configuration: client });
await createAgent({ model, middleware: guardrailMiddleware(guard) }).invoke({ messages: [{ role: "user", content: "Hi" }] }).catch(report);
`;

/** The command finds the package by itself, and the package its thread's file. */
async function expectLocalModelsToWork({ run, write, cwd }) {
  expect(globSync("node_modules/{,.pnpm/}{@huggingface*,onnx*}", { cwd })).toEqual([]);
  installFakeRuntime(cwd);
  writeModel(join(cwd, "names"), filesOf("names"));
  write(
    "local.yaml",
    "guardrails: [{ name: n, config: { builtin: pseudonymize, find_names: { model: ./names } } }]",
  );
  write("note.txt", "Ask Anna.");
  const scanning = run("node_modules/.bin/fourgates", "scan", "local.yaml", "--mask", "note.txt");
  // What is masked counts as a finding, and so as a failure.
  expect(await scanning.catch((error) => error.message)).toContain("Ask [NAME_1].");
}

async function expectToWork({ run, write, cwd }, nameOf) {
  await expectLocalModelsToWork({ run, write, cwd });
  await using provider = await startProvider(() => ({ text: ["It is ", "536-22", "-8145."] }));
  await expectSchemaPathsToWork({ run, write, cwd });
  await run("node_modules/.bin/fourgates", "probe", "policy.yaml", "cases.yaml");
  write("main.ts", programFor(nameOf));
  expect(await run("node", "main.ts", provider.baseURL)).toBe("It is |output\n|output\n");
  await run(
    resolve("node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--types",
    "node",
    "main.ts",
  );
  await expectBasicCasesToPass({ run, write }, nameOf);
  await expectMcpToWork({ run, write }, nameOf);
}

test.each([
  ["npm", ["install", ...QUIET]],
  ["pnpm", ["add"]],
])("the tarballs install with %s, and each entry point passes its basic cases", async (installer, words) => {
  const app = emptyApp();
  await app.run(installer, ...words, ...PACKAGES.map(tarball), ...FRAMEWORKS);
  await expectEveryEntryToRun(
    app,
    PACKAGES.map((name) => `@fourgates/${name}`),
  );
  await expectToWork(app, (entry) => `@fourgates/${entry}`);
});

/** A workspace in the manner of both npm and pnpm, with one member. */
function workspaceApp(pnpmSettings = {}) {
  const app = emptyApp();
  const members = ["members/*"];
  app.write("package.json", JSON.stringify({ private: true, type: "module", workspaces: members }));
  app.write("pnpm-workspace.yaml", JSON.stringify({ packages: members, ...pnpmSettings }));
  mkdirSync(join(app.cwd, "members/desk"), { recursive: true });
  app.write("members/desk/package.json", '{ "name": "desk", "private": true }');
  return app;
}

test.each([
  ["npm", ["install", ...QUIET, "--workspace", "desk"], "."],
  ["pnpm", ["add", "--filter", "desk"], "members/desk"],
])(
  "init finds the schema when %s gives a workspace member only core and the command",
  async (installer, words, installedIn) => {
    const app = workspaceApp();
    await app.run(installer, ...words, tarball("core"), tarball("cli"));
    await expectSchemaPathsToWork(app, installedIn);
  },
);

test("the last commit installs from its git URL with npm, passes publint and attw, and brings no framework", async () => {
  const app = emptyApp();
  await app.run("npm", "install", ...QUIET, "--allow-git=root", `git+file://${resolve(".")}`);
  expect(
    globSync("node_modules/{ai,langchain,@langchain,@ai-sdk,@mastra,@openai,@modelcontextprotocol}", {
      cwd: app.cwd,
    }),
  ).toEqual([]);
  cpSync(join(app.cwd, "node_modules/fourgates"), join(app.cwd, "package"), { recursive: true });
  await app.run("tar", "-czf", "root.tgz", "package");
  await expectLintersToPass(join(app.cwd, "root.tgz"));
  await expectSmallBundle("fourgates", app.cwd);
  await app.run("npm", "install", ...QUIET, "--allow-git=root", ...FRAMEWORKS);
  await expectEveryEntryToRun(app, [ROOT.name]);
  await expectToWork(app, nameInRoot);
});

test("the last commit installs from its git URL with pnpm", async () => {
  const commit = (await emptyApp().run("git", "-C", resolve("."), "rev-parse", "HEAD")).trim();
  const source = `git+file://${resolve(".")}#${commit}`;
  // pnpm builds a package from git only if it is allowed by its URL and commit.
  const app = workspaceApp({ onlyBuiltDependencies: [`${ROOT.name}@${source}`] });
  await app.run("pnpm", "add", "--workspace-root", source, ...FRAMEWORKS);
  await expectEveryEntryToRun(app, [ROOT.name]);
  await expectToWork(app, nameInRoot);
});

test("the root package has an entry for each package", () => {
  const entries = Object.keys(ROOT.exports).map((key) => ROOT.name + key.slice(1));
  expect(entries).toEqual(expect.arrayContaining(PACKAGES.map(nameInRoot)));
});

test.each([
  [["ai-sdk"], "{langchain,@langchain,@mastra,@openai}"],
  [["langchain"], "{ai,@ai-sdk,langchain,@mastra,@openai}"],
  [["mastra"], "{langchain,@langchain,@openai}"],
  [["openai-agents"], "{ai,@ai-sdk,langchain,@langchain,@mastra}"],
  [["mcp", "proxy", "cli"], "{ai,@ai-sdk,langchain,@langchain,@mastra,@openai,@modelcontextprotocol}"],
  [["local"], "{ai,@ai-sdk,langchain,@langchain,@huggingface,onnx*}"],
])("%s brings no other framework", async (names, others) => {
  const { run, cwd } = emptyApp();
  await run("npm", "install", ...QUIET, ...["core", ...names].map(tarball));
  expect(globSync(`node_modules/${others}`, { cwd })).toEqual([]);
  await run("node", "-e", `import("@fourgates/${names[0]}")`);
});

test("what core and the command bring with them runs on the oldest Node that we support", async () => {
  const { run } = emptyApp();
  await run("npm", "install", ...QUIET, tarball("core"), tarball("cli"));
  const oldest = `${ROOT.engines.node.replace(">=", "")}.0`;
  const tooNew = `:attr(engines, [node]):not(:semver(${oldest}, :attr(engines, [node])))`;
  expect(JSON.parse(await run("npm", "query", tooNew)).map(({ pkgid }) => pkgid)).toEqual([]);
});

test("without @fourgates/local, a policy that names a model says what to install", async () => {
  const { run, write } = emptyApp();
  await run("npm", "install", ...QUIET, tarball("core"), tarball("cli"));
  write("policy.yaml", "guardrails: [{ name: civil, config: { classify: {} } }]");
  await expect(run("node_modules/.bin/fourgates", "check", "policy.yaml")).rejects.toThrow(
    "install @fourgates/local and @huggingface/transformers",
  );
});

test("a package beside the policy serves another copy of core, as in the CrewAI engine", async () => {
  const [command, project] = [emptyApp(), emptyApp()];
  await command.run("npm", "install", ...QUIET, tarball("core"), tarball("cli"));
  await project.run("npm", "install", ...QUIET, tarball("core"), tarball("local"));
  project.write("policy.yaml", "guardrails: [{ name: civil, position: input, config: { classify: {} } }]");
  await expect(
    command.run("node_modules/.bin/fourgates", "scan", join(project.cwd, "policy.yaml"), "package.json"),
  ).rejects.toThrow("run: npm install @huggingface/transformers");
});

test("two copies of core share their errors, context and firings", async () => {
  const { run, cwd, write } = emptyApp();
  await run("npm", "install", ...QUIET, tarball("core"), tarball("proxy"));
  cpSync(join(cwd, "node_modules/@fourgates/core"), join(cwd, "node_modules/other"), { recursive: true });
  write(
    "main.js",
    `import * as one from "@fourgates/core";
    import * as other from "other";
    import { guardTool } from "@fourgates/proxy";
    const decide = (_, { tenant }) => ({ action: "block", reasonCode: tenant });
    const tool = guardTool(() => {}, other.createGuard(other.toolPolicy({ version: "1", decide })), { name: "read" });
    const stop = await other.withGuardrailContext({ tenant: "north" }, () => tool({})).catch((error) => error);
    console.log(one.createGuard === other.createGuard, stop instanceof other.GuardrailBlockedError, stop.reasonCode, (await other.firingsOf(stop)).length);`,
  );
  expect((await run("node", "main.js")).replace(/\p{Cc}\[\d+m/gu, "")).toBe("false true north 1\n");
});

test.each(PACKAGES)("publint and attw find nothing in %s", (name) => expectLintersToPass(tarball(name)));

test("the wheel installs with pip, with an engine that starts", async () => {
  const { run, cwd } = emptyApp();
  await run(
    "python3",
    "-m",
    "pip",
    "install",
    "--no-deps",
    "--target",
    "site",
    ...globSync(`${process.env.PACKED}/*.whl`),
  );
  expect(existsSync(join(cwd, "site/fourgates_crewai/py.typed"))).toBe(true);
  expect(await run("sh", "-c", "node site/fourgates_crewai/engine.mjs </dev/null | cat")).toContain(
    '"engine":"fourgates"',
  );
});
