import { readFileSync } from "node:fs";

export const PAGE = readFileSync(new URL("../../docs/adapters.md", import.meta.url), "utf8");

/** The page's code by file. Each block's first line is a comment that names its file. */
export const PAGE_FILES: Record<string, string> = Object.fromEntries(
  Array.from(PAGE.matchAll(/^```ts\n\/\/ ([\w.-]+\.ts)\n(.*?)^```/gms), ([, file, code]) => [file, code]),
);
