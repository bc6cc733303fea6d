import { execFile } from "node:child_process";
import { globSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";

export const tarball = (name: string) =>
  globSync(`${process.env.PACKED}/fourgates-${name}-[0-9]*.tgz`)[0] as string;

export const tool = (name: string) => resolve("conformance/node_modules/.bin", name);

export type App = ReturnType<typeof emptyApp>;

/** An empty project outside the checkout. */
export function emptyApp() {
  const cwd = mkdtempSync(join(tmpdir(), "fourgates-app-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const write = (name: string, content: string) => writeFileSync(join(cwd, name), content);
  write("package.json", '{ "private": true, "type": "module" }');
  // What pnpm sets for its scripts would steer the installers.
  const variables = Object.entries(process.env).filter(
    ([name]) => !/^(?:npm_(?!config_registry$)|pnpm_|NODE_PATH$)/.test(name),
  );
  // The workspace's `node` is a script of pnpm's, whose NODE_PATH would lead back to the checkout's packages.
  const PATH = dirname(process.execPath) + delimiter + process.env.PATH;
  async function run(program: string, ...words: string[]): Promise<string> {
    const running = promisify(execFile)(program, words, {
      cwd,
      env: { ...Object.fromEntries(variables), PATH },
      maxBuffer: 2 ** 26,
    });
    return (await running.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`))))
      .stdout;
  }
  return { cwd, write, run };
}
