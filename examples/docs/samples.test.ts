import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatWithOptions } from "node:util";
import { startProvider } from "@fourgates/conformance/provider";
import { serve } from "@fourgates/conformance/serve";
import { loadPolicy } from "@fourgates/core/node";
import ts from "typescript";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { blocksOf } from "./pages.ts";

const ROOT = process.cwd();
const FOLDER = join(import.meta.dirname, "samples");

let script = [];
const provider = await startProvider(() => script.shift() ?? { text: "Hello." });
const services = await serve(({ path }) => ({
  body: path === "/v1/traces" ? {} : { guardrail_rules: [{ implementation_type: "secrets" }] },
}));
for (const [name, value] of Object.entries({
  OPENAI_API_KEY: "unused",
  OPENAI_BASE_URL: provider.baseURL,
  PLANE_URL: services.url,
  OTEL_EXPORTER_OTLP_ENDPOINT: services.url,
}))
  vi.stubEnv(name, value);
const givens = { "given-langchain": await import("./given-langchain.ts"), given: await import("./given.ts") };

const work = mkdtempSync(join(tmpdir(), "fourgates-"));
afterAll(async () => {
  process.chdir(ROOT);
  for (const folder of [FOLDER, work]) rmSync(folder, { recursive: true });
  await Promise.all([provider.close(), services.close()]);
});

/** The folder in which a page's samples run. It holds the YAML files that the page names. */
function folderOf(page) {
  const folder = join(work, page);
  if (!mkdirSync(folder, { recursive: true })) return folder;
  writeFileSync(join(folder, "policy.yaml"), readFileSync(join(ROOT, "examples/policy.yaml")));
  writeFileSync(join(folder, "cases.yaml"), "- { text: Hello, expect: allow }");
  for (const { fileName, code } of blocksOf("yaml").filter((block) => block.page === page && block.fileName))
    writeFileSync(join(folder, fileName), code);
  return folder;
}

function importsOfGivens(code) {
  const declared = new Set(
    code.match(/^(?:import [^;]* from|(?:export )?const [^=]+=)/gm)?.flatMap((line) => line.match(/\w+/g)),
  );
  return Object.entries(givens)
    .slice(/from "@fourgates\/langchain";/.test(code) && !code.includes("ai-sdk") ? 0 : 1)
    .map(([file, given]) => {
      const names = Object.keys(given).filter(
        (each) => !declared.has(each) && code.match(/\w+/g).includes(each),
      );
      for (const each of names) declared.add(each);
      return `import { ${names.join(", ")} } from "../../${file}.ts";`;
    })
    .join(" ");
}

// A newcomer copies these pages' samples as they stand, so they get nothing that they don't import.
const isComplete = (page) => /^(README|tutorial|recipes-.*)$/.test(page);

// The files of the page on adapters are tested in the example that holds them.
const samples = blocksOf("ts")
  .filter(({ page, fileName }) => !(page === "adapters" && fileName))
  .map((block) => {
    const { page, name, fileName = `${name}.ts`, code } = block;
    const file = join(FOLDER, page, fileName);
    mkdirSync(join(FOLDER, page), { recursive: true });
    writeFileSync(file, isComplete(page) ? code : `${importsOfGivens(code)}\n${code}`);
    return { ...block, file };
  });

test("the samples have no type errors", () => {
  const { options } = ts.parseJsonConfigFileContent(
    JSON.parse(readFileSync(join(ROOT, "tsconfig.json"), "utf8")),
    ts.sys,
    ROOT,
  );
  const program = ts.createProgram(
    samples.map(({ file }) => file),
    options,
  );
  const errors = samples.flatMap(({ name, file }) =>
    ts
      .getPreEmitDiagnostics(program, program.getSourceFile(file))
      .map(({ messageText }) => `${name}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`),
  );
  expect([errors, samples.length > 20]).toEqual([[], true]);
}, 120_000);

test.each(samples)("$name runs, and prints what it says", async ({ page, name, file, replies, output }) => {
  process.chdir(folderOf(page));
  script = [...replies];
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());

  await import(file);

  const printed = log.mock.calls.map((values) => formatWithOptions({ breakLength: Infinity }, ...values));
  expect({ printed, unusedReplies: script }).toEqual({ printed: output, unusedReplies: [] });
  if (name === "tracing-1")
    expect(JSON.stringify(services.requests.at(-1))).toMatch(/v1.traces.*guardrail\.no_pii/);
});

test.each(blocksOf("yaml"))("the policy in $name loads", async ({ page, code }) => {
  const file = join(folderOf(page), "sample.yaml");
  writeFileSync(file, code);
  expect((await loadPolicy(file)).rules).not.toEqual([]);
});
