import { globSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";

const ENTRIES = [
  "core",
  "core/node",
  "ai-sdk",
  "ai-sdk/client",
  "langchain",
  "proxy",
  "cli",
  "local",
  "core/adapter",
  "mastra",
  "openai-agents",
  "mcp",
  "conformance",
];

const { options } = ts.parseJsonConfigFileContent(
  JSON.parse(readFileSync("tsconfig.json", "utf8")),
  ts.sys,
  process.cwd(),
);
const fileOf = (entry) => `${process.cwd()}/${options.paths[`@fourgates/${entry}`][0].slice(2)}`;
const printer = ts.createPrinter({ removeComments: true });

/** Each export's declaration, and those of our types that it leads to. */
function surfaceOf(program, entry, seen) {
  const checker = program.getTypeChecker();
  const target = (symbol) =>
    symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(fileOf(entry).replace(/ts$/, "d.ts"))),
  );
  const queue = exported.map(target);
  const printed = [];
  const follow = (node) => {
    // A member under a symbol is for our own packages.
    if (node.name && ts.isComputedPropertyName(node.name)) return;
    if (ts.isIdentifier(node)) queue.push(target(checker.getSymbolAtLocation(node)));
    ts.forEachChild(node, follow);
  };
  for (const symbol of queue) {
    for (const declaration of symbol?.declarations ?? []) {
      const file = declaration.getSourceFile();
      const isOurs =
        !file.fileName.includes("node_modules") &&
        (declaration.parent === file || ts.isVariableDeclaration(declaration));
      if (!isOurs || seen.has(declaration)) continue;
      seen.add(declaration);
      printed.push(
        printer
          .printNode(ts.EmitHint.Unspecified, declaration, file)
          .replace(/^(?:export |declare )+/, "")
          .replace(/^ +private .*\n/gm, ""),
      );
      follow(declaration);
    }
  }
  return [
    `// @fourgates/${entry} exports ${exported
      .map(({ name }) => name)
      .sort()
      .join(", ")}`,
    ...printed.sort(),
    "",
  ];
}

/** A program over the declarations that the sources give. */
function declarations() {
  const emitted = new Map();
  const settings = { ...options, noEmit: false, declaration: true, emitDeclarationOnly: true };
  ts.createProgram(ENTRIES.map(fileOf), settings).emit(undefined, (name, text) => emitted.set(name, text));
  const host = ts.createCompilerHost(options);
  const { readFile, fileExists } = host;
  host.fileExists = (name) =>
    emitted.has(name) || (!emitted.has(name.replace(/ts$/, "d.ts")) && fileExists(name));
  host.readFile = (name) => emitted.get(name) ?? readFile(name);
  return ts.createProgram(
    ENTRIES.map((entry) => fileOf(entry).replace(/ts$/, "d.ts")),
    options,
    host,
  );
}

test("the public API is that of the baseline; after a deliberate change, run the tests with --update", async () => {
  const [program, seen] = [declarations(), new Set()];
  const python = globSync("packages/crewai/fourgates_crewai/{__init__,_errors,_guarded}.py")
    .sort()
    .flatMap(
      (file) =>
        readFileSync(file, "utf8").match(
          /^__all__.*|^def with_guardrails[\s\S]*?\) -> .*|self\.[a-z]\w+: [^=]+(?= =)/gm,
        ) ?? [],
    );
  const flags = readFileSync("packages/cli/src/main.ts", "utf8").match(
    /(?<=(?:command|[oO]ption)\(\s*")[^"]+/g,
  );
  const surface = [
    ...ENTRIES.flatMap((entry) => surfaceOf(program, entry, seen)),
    "// fourgates_crewai",
    ...python,
    "",
    "// The command",
    ...flags,
    "",
  ];
  await expect(surface.join("\n")).toMatchFileSnapshot("../api-baseline.txt");
}, 120_000);

test("the root package repeats the dependencies of the packages that it holds", () => {
  const read = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const packages = globSync("packages/*")
    .map(read)
    .filter((each) => !each.private);
  const all = (field) =>
    Object.assign({}, ...packages.map((each) => each[field]), { "@fourgates/core": undefined });
  expect(read(".")).toMatchObject({
    dependencies: JSON.parse(JSON.stringify(all("dependencies"))),
    peerDependencies: JSON.parse(JSON.stringify(all("peerDependencies"))),
  });
});
