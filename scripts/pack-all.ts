import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";

const [folder, ...rest] = process.argv.slice(2);
if (!folder || folder.startsWith("-") || rest.length > 0) {
  console.error("Usage: corepack pnpm pack:all DIR\nBuilds every package, and writes its tarball into DIR.");
  process.exit(2);
}

// pnpm runs scripts from the workspace's root, and says in INIT_CWD where the user was.
const destination = resolve(process.env.INIT_CWD ?? ".", folder);
mkdirSync(destination, { recursive: true });

const pnpm = (...words: string[]) => execFileSync("pnpm", words, { stdio: "inherit" });
pnpm("run", "build");
pnpm("--recursive", "--filter", "./packages/*", "pack", "--pack-destination", destination);
