import { globSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { ScriptedReply } from "@fourgates/conformance/provider";

export const PAGES = globSync("{*.md,docs/**/*.md,examples/*/README.md}").map((path) => ({
  path: resolve(path),
  name: path.replace(/^docs\/|\.md$/g, "").replaceAll("/", "-"),
  text: readFileSync(path, "utf8"),
}));

export interface Block {
  page: string;
  name: string;
  code: string;
  /** From a first line such as `// agent.ts` or `# policy.yaml`. Later samples of the page may use that file. */
  fileName: string | undefined;
  /** The model's replies, from `<!-- model: [...] -->` on the line before the block. */
  replies: ScriptedReply[];
  /** What the block says that it prints: one line for each comment that starts with `=>`. */
  output: string[];
}

export function blocksOf(language: string): Block[] {
  const fenced = new RegExp(`(?:^<!-- model: ([^\\n]*) -->\\n)?^\`\`\`${language}\\n(.*?)^\`\`\``, "gms");
  return PAGES.flatMap(({ name, text }) =>
    Array.from(text.matchAll(fenced), ([, replies = "[]", code = ""], index) => ({
      page: name,
      name: `${name}-${index + 1}`,
      code,
      fileName: code.match(/^(?:\/\/|#) ([\w.-]+\.(?:ts|yaml))\n/)?.[1],
      replies: JSON.parse(replies),
      output: code.match(/(?<=\/\/ => ).*/g) ?? [],
    })),
  );
}
