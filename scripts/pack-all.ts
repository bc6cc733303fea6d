import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { hasPython, PYTHON, pythonWith } from "./venv.ts";

const [folder, ...rest] = process.argv.slice(2);
if (!folder || folder.startsWith("-") || rest.length > 0) {
  console.error(
    "Usage: corepack pnpm pack:all DIR\nBuilds every package, and writes its tarball into DIR. With Python, it also writes the wheel for CrewAI.",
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

if (hasPython()) {
  const wheel = [
    "-m",
    "pip",
    "wheel",
    "--quiet",
    "--no-deps",
    "--wheel-dir",
    destination,
    "./packages/crewai",
  ];
  execFileSync(pythonWith("wheel", "pip"), wheel, { stdio: "inherit" });
  console.log(`\nThe tarballs and the wheel are in ${destination}.`);
} else {
  console.log(`
The tarballs are in ${destination}.
The wheel for CrewAI was left out, because the PATH has no ${PYTHON} that can make a virtual environment.
To get it, install Python 3.10 or later (on Debian and Ubuntu, python3-venv), and run this command again.`);
}
