import { recordSpans } from "@fourgates/conformance/spans";
import { firingsOf, GuardrailBlockedError } from "@fourgates/core";
import type { LanguageModel } from "ai";
import { askSupport } from "./agent.ts";
import { traceTree } from "./trace-tree.ts";

const recorder = recordSpans();

/** A model's text must not be able to steer the terminal. */
const plain = (text: string) => text.replace(/(?!\n)\p{Cc}/gu, " ");

/** Runs one turn and prints it. Gives false if it failed for a reason other than a stop. */
export async function showTurn(model: LanguageModel, prompt: string): Promise<boolean> {
  const earlierSpans = recorder.spans().length;
  const { result, toolRuns } = askSupport(model, prompt);
  let failure: unknown;
  process.stdout.write("  User saw:  ");
  for await (const part of result.stream) {
    if (part.type === "text-delta") process.stdout.write(plain(part.text));
    if (part.type === "error") failure = part.error;
  }
  console.log();

  const stop = GuardrailBlockedError.find(failure);
  if (failure) console.log(`  ${stop ? "Stopped:" : "Failed: "}   ${plain((failure as Error).message)}`);
  for (const { name, effect } of await firingsOf(result)) {
    if (effect === "warned") console.log(`  Warning:   ${name}`);
  }
  const counts = Object.entries(toolRuns).map(([name, count]) => `${name} ${count}`);
  console.log(`  Tool runs: ${counts.join(", ")}`);
  console.log(["  Trace:", ...traceTree(recorder.spans().slice(earlierSpans), undefined, "  ")].join("\n"));
  return !failure || stop !== undefined;
}
