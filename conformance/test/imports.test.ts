import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

/** What each package's source may import, beside its own files. */
const ALLOWED = {
  core: /^(?:zod(?:\/mini|\/locales)?|re2js|@noble\/hashes\/.*|@opentelemetry\/api|ajv(?:\/.*|-draft-04)?|fastest-levenshtein|node:async_hooks|node:vm)$/,
  // These three show that the public kit is enough for an adapter.
  mastra:
    /^(?:@fourgates\/core(?:\/adapter|\/judge)?|@mastra\/core\/.*|@opentelemetry\/api|node:async_hooks)$/,
  "openai-agents":
    /^(?:@fourgates\/core(?:\/adapter)?|@openai\/agents(?:-core)?(?:\/.*)?|@opentelemetry\/api|node:.*)$/,
  mcp: /^(?:@fourgates\/core(?:\/adapter)?|@opentelemetry\/api)$/,
  "ai-sdk": /^(?:@fourgates\/core(?:\/adapter.*|\/judge)?|ai|@opentelemetry\/api)$/,
  proxy: /^(?:@fourgates\/core(?:\/adapter.*)?|zod|@opentelemetry\/api|node:async_hooks)$/,
  local: /^(?:@fourgates\/core(?:\/adapter.*|\/internal)?|zod\/mini|node:.*)$/,
  crewai: /^(?:@fourgates\/core(?:\/.*)?|@opentelemetry\/api|node:.*)$/,
  cli: /^(?:@fourgates\/core(?:\/.*)?|@fourgates\/mcp|@opentelemetry\/api|commander|cross-spawn|csv-parse\/sync|yaml|@exodus\/bytes\/.*|zod|node:.*)$/,
  langchain:
    /^(?:@fourgates\/core(?:\/adapter.*|\/judge)?|@langchain\/(?:core\/.*|langgraph)|@opentelemetry\/api|node:async_hooks)$/,
};

const NODE_ONLY = /^(?:node:.*|yaml|strip-json-comments|@exodus\/bytes\/.*)$/;

function importsOf(folder) {
  return globSync(`${folder}/src/**/*.ts`).flatMap((file) => {
    const found = readFileSync(file, "utf8").matchAll(/(?:\bfrom|\bimport\(?) ?"([^"]+)"/g);
    return Array.from(found, ([, name]) => ({ file, name }));
  });
}

test.each(globSync("packages/*/src").map((path) => path.split("/")[1]))(
  "%s imports no other adapter, and no framework but its own",
  (name) => {
    const own = new URL(`../../packages/${name}/src/`, import.meta.url).href;
    const imports = importsOf(`packages/${name}`);
    const isAllowed = (each) =>
      each.name.startsWith(".")
        ? new URL(each.name, new URL(`../../${each.file}`, import.meta.url)).href.startsWith(own)
        : ALLOWED[name].test(each.name) ||
          (each.file.includes("core/src/node/") && NODE_ONLY.test(each.name));
    expect(imports.length).toBeGreaterThan(0);
    expect(imports.filter((each) => !isAllowed(each))).toEqual([]);
  },
);

/** Each import between two of our files, type imports included. */
function linksBetweenFiles() {
  const { paths } = JSON.parse(readFileSync("tsconfig.json", "utf8")).compilerOptions;
  return importsOf("packages/*").flatMap(({ file, name }) => {
    const target = name.startsWith(".") ? join(dirname(file), name) : paths[name]?.[0].slice(2);
    return target ? [{ file, target }] : [];
  });
}

function cyclesIn(links) {
  const cycles = [];
  const seen = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const link of links) if (link.file === file) visit(link.target, [...trail, file]);
  };
  for (const { file } of links) visit(file, []);
  return cycles;
}

test("no file imports itself by way of others", () => {
  const links = linksBetweenFiles();
  expect(cyclesIn(links)).toEqual([]);
  const [{ file, target }] = links;
  expect(cyclesIn([...links, { file: target, target: file }])).not.toEqual([]);
});

test("rules/ imports checks/, and nothing that checks/ leads to imports rules/", () => {
  const links = linksBetweenFiles();
  const reached = new Set(globSync("packages/core/src/checks/**/*.ts"));
  expect(links.some(({ file, target }) => file.includes("/rules/") && reached.has(target))).toBe(true);
  for (const file of reached) for (const link of links) if (link.file === file) reached.add(link.target);
  expect([...reached].filter((file) => file.includes("/rules/"))).toEqual([]);
});
