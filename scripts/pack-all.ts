import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { pythonWith } from "./venv.ts";

const [folder, ...rest] = process.argv.slice(2);
if (!folder || folder.startsWith("-") || rest.length > 0) {
  console.error(
    "Usage: corepack pnpm pack:all DIR\nBuilds every package, and writes its tarball or wheel into DIR.",
  );
  process.exit(2);
}

// pnpm runs scripts from the workspace's root, and says in INIT_CWD where the user was.
const destination = resolve(process.env.INIT_CWD ?? ".", folder);
mkdirSync(destination, { recursive: true });

const pnpm = (...words: string[]) => execFileSync("pnpm", words, { stdio: "inherit" });
pnpm("run", "build");
const packages = ["core", "ai-sdk", "langchain", "mastra", "openai-agents", "mcp", "proxy", "local", "cli"];
const folders = [...packages.map((name) => `./packages/${name}`), "./conformance"];
const published = folders.flatMap((each) => ["--filter", each]);
pnpm("--recursive", ...published, "pack", "--pack-destination", destination);

const wheel = ["-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", destination, "./packages/crewai"];
execFileSync(pythonWith("wheel", "pip"), wheel, { stdio: "inherit" });
