import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

const MAIN = join(import.meta.dirname, "../src/main.ts");
const TSCONFIG = join(import.meta.dirname, "../../../tsconfig.json");

/** How to start the command from its source, with these words. */
export const commandWith = (words, env = {}) => ({
  command: process.execPath,
  args: ["--import", import.meta.resolve("tsx"), MAIN, ...words],
  env: { TSX_TSCONFIG_PATH: TSCONFIG, ...env },
});

/** A folder with these files, and the command run inside it. */
export function folderWith(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "fourgates-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const path = (name) => join(cwd, name);
  for (const [name, content] of Object.entries(files)) writeFileSync(path(name), content);
  function run(line, { input = "", env = {} } = {}) {
    const { promise, resolve } = Promise.withResolvers();
    const started = commandWith(line.split(" ").filter(Boolean), env);
    const child = execFile(started.command, started.args, { cwd, env: started.env }, (_, stdout, stderr) =>
      resolve({
        code: child.exitCode,
        stdout,
        stderr,
        get json() {
          return JSON.parse(stdout);
        },
      }),
    );
    if (input !== null) child.stdin.end(input);
    return Object.assign(promise, { child });
  }
  return { path, run, read: (name) => readFileSync(path(name), "utf8") };
}

export const lines = (...rows) => rows.map((row) => JSON.stringify(row)).join("\n");

export const policyOf = (...guardrails) =>
  JSON.stringify({ guardrails: guardrails.map((rule) => ({ position: "input", ...rule })) });

export const SSN = "536-22-8145";
export const PII = { name: "personal", guardrail_type: "pii" };
