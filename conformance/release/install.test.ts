import { cpSync, existsSync, globSync } from "node:fs";
import { join, resolve } from "node:path";
import { filesOf, installFakeRuntime, writeModel } from "@fourgates/conformance/fake-models";
import { startProvider } from "@fourgates/conformance/provider";
import { expectSmallBundle } from "@fourgates/conformance/small-bundle";
import { expect, test } from "vitest";
import { emptyApp, tarball, tool } from "./app.ts";
import { expectBasicCasesToPass } from "./basic-cases.ts";
import { expectMcpToWork } from "./mcp-cases.ts";

const PACKAGES = ["core", "ai-sdk", "langchain", "mastra", "openai-agents", "mcp", "proxy", "cli", "local"];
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
  for (const words of [["init"], ["probe", "policy.yaml", "cases.yaml"]])
    await run("node_modules/.bin/fourgates", ...words);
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
  const entries = [...PACKAGES, "core/node", "core/adapter", "ai-sdk/client"].map(nameOf);
  await run(
    "node",
    "--input-type=commonjs",
    "-e",
    `${JSON.stringify(entries)}.forEach((name) => require(name))`,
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
  await expectToWork(app, (entry) => `@fourgates/${entry}`);
});

test("the last commit installs from its git URL with npm, and brings no framework", async () => {
  const app = emptyApp();
  await app.run("npm", "install", ...QUIET, "--allow-git=root", `git+file://${resolve(".")}`);
  expect(
    globSync("node_modules/{ai,langchain,@langchain,@ai-sdk,@mastra,@openai,@modelcontextprotocol}", {
      cwd: app.cwd,
    }),
  ).toEqual([]);
  await expectSmallBundle("fourgates", app.cwd);
  await app.run("npm", "install", ...QUIET, "--allow-git=root", ...FRAMEWORKS);
  await expectToWork(app, (entry) => `fourgates/${entry}`.replace("/core", ""));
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

test("without @fourgates/local, a policy that names a model says what to install", async () => {
  const { run, write } = emptyApp();
  await run("npm", "install", ...QUIET, tarball("core"), tarball("cli"));
  write("policy.yaml", "guardrails: [{ name: civil, config: { classify: {} } }]");
  // The `node` on the path is pnpm's script, whose NODE_PATH leads to the workspace's packages.
  await expect(run(process.execPath, "node_modules/.bin/fourgates", "check", "policy.yaml")).rejects.toThrow(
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

test.each(PACKAGES)("publint and attw find nothing in %s", async (name) => {
  const { run } = emptyApp();
  expect(await run(tool("publint"), "--strict", tarball(name))).toContain("All good");
  await run(
    tool("attw"),
    "--profile",
    "esm-only",
    "--exclude-entrypoints",
    "policy.schema.json",
    "--",
    tarball(name),
  );
});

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
