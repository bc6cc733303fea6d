import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { startProvider } from "@fourgates/conformance/provider";
import { serve } from "@fourgates/conformance/serve";
import { loadPolicy } from "@fourgates/core/node";
import ts from "typescript";
import { afterAll, expect, test, vi } from "vitest";

const ROOT = process.cwd();
const FOLDER = join(import.meta.dirname, "samples");
const pages = globSync("{*.md,docs/*.md}").map((page) => ({
  page: join(ROOT, page),
  text: readFileSync(page, "utf8"),
}));
const blocksOf = (language) =>
  pages.flatMap(({ page, text }) =>
    Array.from(text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms")), ([, code], index) => ({
      name: `${basename(page, ".md")}-${index + 1}`,
      code,
    })),
  );

const provider = await startProvider(() => ({ text: "Hello." }));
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
writeFileSync(join(work, "policy.yaml"), readFileSync("examples/policy.yaml"));
writeFileSync(join(work, "cases.yaml"), "- { text: Hello, expect: allow }");
mkdirSync(FOLDER, { recursive: true });
afterAll(async () => {
  process.chdir(ROOT);
  for (const folder of [FOLDER, work]) rmSync(folder, { recursive: true });
  await Promise.all([provider.close(), services.close()]);
});

// A block that names its file is tested as that file, in the example that holds it.
const fragments = blocksOf("ts").filter(({ code }) => !/^\/\/ [\w.-]+\.ts\n/.test(code));
const samples = fragments.map(({ name, code }) => {
  const declared = new Set(
    code.match(/^(?:import .* from|const [^=]+=)/gm)?.flatMap((line) => line.match(/\w+/g)),
  );
  const imports = Object.entries(givens)
    .slice(/from "@fourgates\/langchain";/.test(code) && !code.includes("ai-sdk") ? 0 : 1)
    .map(([file, given]) => {
      const names = Object.keys(given).filter(
        (each) => !declared.has(each) && code.match(/\w+/g).includes(each),
      );
      for (const each of names) declared.add(each);
      return `import { ${names.join(", ")} } from "../${file}.ts";`;
    });
  const file = join(FOLDER, `${name}.ts`);
  writeFileSync(file, `${imports.join(" ")}\n${code}`);
  return { name, file };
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

test.each(samples)("$name runs", async ({ name, file }) => {
  process.chdir(work);
  await expect(import(file)).resolves.toBeDefined();
  if (name.startsWith("tracing"))
    expect(JSON.stringify(services.requests.at(-1))).toMatch(/v1.traces.*guardrail\.no_pii/);
});

test.each(blocksOf("yaml"))("the policy in $name loads", async ({ code }) => {
  writeFileSync(join(work, "sample.yaml"), code);
  expect((await loadPolicy(join(work, "sample.yaml"))).rules).not.toEqual([]);
});

test("each link leads to a file, and to a heading in it", () => {
  const headingsOf = (file) =>
    readFileSync(file, "utf8")
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w ]/g, "")
          .replaceAll(" ", "-"),
      );
  const broken = pages.flatMap(({ page, text }) =>
    Array.from(text.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)).flatMap(([link, path, heading]) => {
      const file = path ? join(dirname(page), path) : page;
      return existsSync(file) && (!heading || headingsOf(file).includes(heading))
        ? []
        : `${basename(page)}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
