import { globSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { PAGE, PAGE_FILES } from "../../examples/adapter/page.ts";
import { emptyApp, tarball } from "./app.ts";

const QUIET = ["--no-audit", "--no-fund", "--prefer-offline"];

/** Each takes one gate out of the page's adapter, and names a case that must notice. */
const WITHOUT = {
  input: [/await orThrow\(run\.input\(.*/, "", "G13 a stop says which message to drop"],
  request: [
    /await orThrow\(run\.request\(.*/,
    "",
    "G9 system text is judged only by a rule that asks for it",
  ],
  stream: [
    /yield\* run\.reply<Part>.*?\n {6}\}\);/s,
    "yield* agent.ask(messages, signal);",
    "G12 no character of a match",
  ],
  tool: [/return orThrow\(run\.tool\(.*/, "return host.start();", "G9 a denied credit never runs"],
} as const;

async function runSuite({ run }, ...flags: string[]) {
  const words = ["--test", "--test-force-exit", "--test-reporter=tap", ...flags, "conformance.test.ts"];
  return run(process.execPath, ...words);
}

function typeCheck({ run }, ...words: string[]) {
  const flags = "--noEmit --strict --module nodenext --types node --allowImportingTsExtensions";
  return run(resolve("node_modules/.bin/tsc"), ...flags.split(" "), ...words);
}

test("from the tarballs, the page's adapter passes the suite, and fails it without any one gate", async () => {
  const app = emptyApp();
  await app.run("npm", "install", ...QUIET, tarball("core"), tarball("conformance"), "openai", "@types/node");
  for (const [file, code] of Object.entries(PAGE_FILES)) app.write(file, code);
  await typeCheck(app, "--skipLibCheck", ...Object.keys(PAGE_FILES));
  const [, passed, skipped] = /passes (\d+) cases and skips (\d+)/.exec(PAGE);
  expect(await runSuite(app)).toContain(`# pass ${passed}\n# fail 0\n# cancelled 0\n# skipped ${skipped}\n`);

  for (const [gate, [line, replacement, title]] of Object.entries(WITHOUT)) {
    app.write("run-guarded.ts", PAGE_FILES["run-guarded.ts"].replace(line, replacement));
    // The clean run shows that the copy still works, and so fails only for the missing gate.
    const report = await runSuite(app, `--test-name-pattern=${title}|G14 a clean run has`).catch(String);
    expect(report, gate).toMatch(new RegExp(`^not ok \\d+ - tool loop: ${title}`, "m"));
    expect(report, gate).toMatch(/^ok \d+ - tool loop: G14 a clean run has/m);
  }
});

test("the suite adds no other package to core, and its declarations need none", async () => {
  const app = emptyApp();
  const installed = () => globSync("node_modules/{*,@*/*}/package.json", { cwd: app.cwd });
  await app.run("npm", "install", ...QUIET, tarball("core"), "@types/node");
  const before = installed();
  await app.run("npm", "install", ...QUIET, tarball("conformance"));
  expect(installed().filter((each) => !before.includes(each))).toEqual([
    "node_modules/@fourgates/conformance/package.json",
  ]);
  app.write("main.ts", 'export * from "@fourgates/conformance";');
  await typeCheck(app, "main.ts");
  await app.run(process.execPath, "main.ts");
});

test("from the git package, the page's adapter passes the suite with no framework installed", async () => {
  const app = emptyApp();
  const source = `git+file://${resolve(".")}`;
  await app.run("npm", "install", ...QUIET, "--allow-git=root", source, "openai", "@types/node");
  const others = "{ai,langchain,vitest,@ai-sdk,@langchain,@mastra,@openai,@anthropic-ai,@google}";
  expect(globSync(`node_modules/${others}`, { cwd: app.cwd })).toEqual([]);
  for (const [file, code] of Object.entries(PAGE_FILES))
    app.write(file, code.replace(/@fourgates(?:\/core)?/g, "fourgates"));
  await typeCheck(app, "--skipLibCheck", ...Object.keys(PAGE_FILES));
  expect(await runSuite(app)).toMatch(/^# pass [1-9]\d+\n# fail 0$/m);
});
