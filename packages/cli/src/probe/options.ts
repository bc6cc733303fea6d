import type { Judge, Position } from "@fourgates/core";
import { POSITIONS, parseStrictly, strictObject } from "@fourgates/core/internal";
import { z } from "zod";
import type { Through } from "./app-trial.ts";
import type { Report } from "./report.ts";

export interface ProbeOptions {
  /** The gate of cases that name none: `input`. */
  gate?: Position;
  /** By default, one that is set up from `OPENAI_API_KEY` and `OPENAI_BASE_URL`. */
  judge?: Judge;
  /** What the report and the cache call your own judge. */
  judgeName?: string;
  /** How often judges are asked about each case: 3. */
  repeat?: number;
  /** 1,000 by default. Past it, the probe is incomplete. */
  maxCalls?: number;
  /** 4 by default. */
  concurrency?: number;
  /** For one judge's reply, or one case in the app: 30,000. */
  timeoutMs?: number;
  /** A file that keeps judges' replies. None by default. */
  cache?: string;
  /** Uses no reply from a probe that finished. A baseline implies it. */
  fresh?: boolean;
  /** Sends each case through your own guarded app too. */
  through?: Through;
  /** An earlier result, or its file. Then only a regression is a finding. */
  baseline?: string | Report;
  /** Ends the probe once the calls that are under way have been answered. */
  signal?: AbortSignal;
  /** Told the most calls that may be made, before the first. Giving false ends the probe. */
  onPlan?(plan: { cases: number; judgeCalls: number; appCalls: number }): unknown;
  onProgress?(done: number, total: number): void;
}

const given = <Key extends keyof ProbeOptions>() =>
  z.custom<ProbeOptions[Key]>((value) => typeof value === "function", "expected a function").optional();

const optionsSchema = strictObject({
  gate: z.enum(POSITIONS).default("input"),
  judge: given<"judge">(),
  judgeName: z.string().default("your judge"),
  repeat: z.int().min(1).default(3),
  maxCalls: z.int().min(0).default(1000),
  concurrency: z.int().min(1).default(4),
  timeoutMs: z.int().min(1).default(30_000),
  cache: z.string().optional(),
  fresh: z.boolean().default(false),
  through: given<"through">(),
  baseline: z.custom<string | Report>().optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onPlan: given<"onPlan">(),
  onProgress: given<"onProgress">(),
});

export type Settings = z.output<typeof optionsSchema>;

export const readOptions = (options: ProbeOptions): Settings =>
  parseStrictly(optionsSchema, options, "probe options");
