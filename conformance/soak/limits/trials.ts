import { GATE_TRIALS } from "./gate-trials.ts";
import { POLICY_TRIALS } from "./policy-trials.ts";
import { STREAM_TRIALS } from "./stream-trials.ts";

export const TRIALS = [...GATE_TRIALS, ...POLICY_TRIALS, ...STREAM_TRIALS];
