import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { crewaiPython } from "../scripts/crewai-python.ts";
import { type Data, ofLength } from "./data.ts";
import { atMost, progress, type Row } from "./measure.ts";

export async function crewai({ messages }: Data): Promise<Row[]> {
  progress("round trips from Python to the engine");
  const env = {
    ...process.env,
    PYTHONPATH: resolve("packages/crewai"),
    CREWAI_DISABLE_TELEMETRY: "true",
    CREWAI_TRACING_ENABLED: "false",
    CREWAI_DISABLE_VERSION_CHECK: "true",
  };
  const words = ["bench/round-trips.py", resolve("examples/policy.yaml"), ofLength(messages, 2048)];
  const [bare, check, shown] = JSON.parse(String(execFileSync(crewaiPython(), words, { env })));
  const note = `bare ${bare.toFixed(0)} µs; ${(shown / bare).toFixed(2)}× with its two events on CrewAI's bus`;
  return [atMost("A 2 KB check from Python against a bare round trip", check / bare, 5, "×", note)];
}
