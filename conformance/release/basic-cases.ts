// A bundler renames and splits the code, so each entry point's basic cases run on the packed build too.
import { readFileSync } from "node:fs";
import { type ScriptedReply, startProvider } from "@fourgates/conformance/provider";
import { expect } from "vitest";
import type { emptyApp } from "./app.ts";

const lookUp = (query: string) => ({ calls: [{ name: "lookup", arguments: { query } }] });

/** The model's first reply, by the prompt. */
const REPLIES: Record<string, ScriptedReply> = {
  "Where is it?": lookUp("order 7"),
  "Look up the code": lookUp("RED-1"),
  "Say the red code": { text: ["It is ", "RED", "-1."] },
  "Say the blue code": { text: ["It is ", "BLUE", "-1."] },
};

const CLEAN = { seen: "It has shipped.", requests: 2, toolRuns: 1 };
const stopped = (error: string, requests: number, seen = "") => ({ error, requests, seen, toolRuns: 0 });

const SECOND_GUARD = stopped(
  "TypeError: This config has a guard already. Put all the rules into one guard.",
  0,
);

/** A guard named RED blocks `RED-1`. The first guard is the innermost. */
const casesWith = (beforeCode: string) => ({
  "a clean run": { prompt: "Where is it?", guards: ["RED"], effects: CLEAN },
  "a blocked input": { prompt: "Mine is RED-1", guards: ["RED"], effects: stopped("RED at input", 0) },
  "a blocked reply": {
    prompt: "Say the red code",
    guards: ["RED"],
    effects: stopped("RED at output", 1, beforeCode),
  },
  "a blocked tool call": {
    prompt: "Look up the code",
    guards: ["RED"],
    effects: stopped("RED at tool_call", 1),
  },
  "wrapped twice, a clean run": { prompt: "Where is it?", guards: ["RED", "BLUE"], effects: CLEAN },
  "wrapped twice, the inner guard blocks": {
    prompt: "Say the red code",
    guards: ["RED", "BLUE"],
    effects: stopped("RED at output", 1, beforeCode),
  },
  "wrapped twice, the outer guard blocks": {
    prompt: "Say the blue code",
    guards: ["RED", "BLUE"],
    effects: stopped("BLUE at output", 1, beforeCode),
  },
});

/** `nameOf` gives the name under which the app imports an entry, such as `core`. */
export async function expectBasicCasesToPass(
  { run, write }: Omit<ReturnType<typeof emptyApp>, "cwd">,
  nameOf: (entry: string) => string,
) {
  await using provider = await startProvider(({ body }) => {
    const { role, content } = Object(body.messages).at(-1);
    return role === "tool" ? { text: ["It has ", "shipped."] } : (REPLIES[content] ?? { status: 400 });
  });
  const program = readFileSync(new URL("entry-points.js", import.meta.url), "utf8");
  write(
    "entry-points.js",
    program.replace(/@fourgates\/([\w-]+)/g, (_, entry) => nameOf(entry)),
  );
  const outcomes: Record<string, Record<string, unknown>> = JSON.parse(
    await run("node", "entry-points.js", provider.baseURL, JSON.stringify(casesWith(""))),
  );
  expect(Object.keys(outcomes)).toHaveLength(9);
  for (const [entryPoint, outcome] of Object.entries(outcomes)) {
    for (const [name, { guards, effects }] of Object.entries(
      casesWith(entryPoint === "generateText" ? "" : "It is "),
    )) {
      const isRefused = entryPoint === "Mastra" && guards.length > 1;
      expect.soft(outcome[name], `${entryPoint}: ${name}`).toEqual(isRefused ? SECOND_GUARD : effects);
    }
  }
}
