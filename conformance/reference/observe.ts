// What each implementation makes of a rule and a payload, in one shape.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import * as core from "@fourgates/core";
import { SpanStatusCode } from "@opentelemetry/api";
import { pythonWith } from "../../scripts/venv.ts";
import { recordSpans } from "../src/spans.ts";

export type Source = { json: object } | { plane: object } | { builtin: string; parameters: object };

export interface Trial {
  source: Source;
  payload: unknown;
  /** What the judge says. */
  reply?: string;
  context?: object;
}

export type Observation = { json: object } & Record<string, unknown>;

const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

function build(source: Source): core.Rule | undefined {
  const quietly = { onWarning() {} };
  if ("plane" in source) return core.ruleFromPolicy(source.plane, quietly);
  if ("builtin" in source) {
    const options = Object.entries(source.parameters).map(([key, value]) => [camelCase(key), value]);
    return Object(core)[camelCase(source.builtin)](Object.fromEntries(options));
  }
  try {
    return core.ruleFromJSON(source.json, quietly);
  } catch {
    return undefined;
  }
}

/** Null if the rule can't be built. */
export async function inFourgates({ source, payload, reply = "", context = {} }: Trial) {
  const rule = build(source);
  if (!rule) return null;
  using recorder = recordSpans();
  const outcome = await core
    .withGuardrailContext(context, () =>
      core.executeGuardrails(rule, payload, rule.position, { judge: () => reply }),
    )
    .catch((stop: core.GuardrailBlockedError) => stop);
  const { passed, errored, actionTaken, score, message, metadata } = outcome
    .results[0] as core.GuardrailResult;
  const [span] = recorder.spans();
  const stopped = outcome instanceof Error;
  return {
    ...{ json: core.ruleToJSON(rule), stopped, passed, errored, actionTaken, score, message, metadata },
    data: stopped ? null : outcome.data,
    span: { name: span?.name, status: SpanStatusCode[span?.status.code ?? 0], ...span?.attributes },
  };
}

const python = pythonWith("reference", "fastaiagent==1.94.*");

export function inReference(trials: readonly Trial[]): (Observation | null)[] {
  const output = execFileSync(python, [join(import.meta.dirname, "reference.py")], {
    input: JSON.stringify(trials),
    stdio: "pipe",
    maxBuffer: 2 ** 28,
    env: {
      PYTHONUTF8: "1",
      OPENAI_API_KEY: "unused",
      OPENAI_BASE_URL: "http://127.0.0.1:9",
      FASTAIAGENT_TRACE_ENABLED: "0",
      FASTAIAGENT_UI_ENABLED: "0",
    },
  });
  return JSON.parse(String(output));
}
