import { lines } from "./support.ts";

/** A log with a line for each of these changes to a pass. Each is a run of its own, a minute after the last. */
export const firingsOf = (...changes) =>
  lines(
    ...changes.map((change, index) => ({
      ...{ format: 2, time: new Date(Date.UTC(2026, 2, 1, 0, index)).toISOString(), runId: `run-${index}` },
      ...{ name: "rule", position: "input", effect: "none", durationMs: 1, errored: false },
      passed: (change.effect ?? "none") === "none",
      ...change,
    })),
  );
