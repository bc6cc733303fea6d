import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Firing,
  GuardrailBlockedError,
  guardrail,
  type RuleOptions,
  ruleFromJSON,
  ruleToJSON,
} from "@fourgates/core";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { onTestFinished } from "vitest";

export const GATES = ["input", "tool_call", "tool_result", "output"] as const;
export const ACTIONS = ["block", "warn", "mask", "override", "reask"] as const;

export type Options = Partial<RuleOptions>;

export const passing = (options?: Options) => guardrail({ name: "passing", fn: () => true, ...options });
export const failing = (options?: Options) => guardrail({ name: "failing", fn: () => false, ...options });
export const crashing = (options?: Options) => guardrail({ name: "crashing", fn: crash, ...options });

export function regex(pattern: string, options?: Options) {
  return guardrail({ name: "regex", type: "regex", ...options, config: { pattern, ...options?.config } });
}

export function crash(): never {
  throw new Error("boom");
}

export const never = () => new Promise<never>(() => {});

/** Lets everything that is ready to run do so. */
export const turn = () => new Promise<void>((resolve) => setImmediate(resolve));

export function latch() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** The stop that `work` ends in. Anything else fails the test. */
export async function stopOf(work: Promise<unknown>): Promise<GuardrailBlockedError> {
  try {
    await work;
  } catch (error) {
    if (error instanceof GuardrailBlockedError) return error;
    throw error;
  }
  throw new Error("Expected a stop, but the run went on");
}

export const effects = (firings: Firing[]) => firings.map(({ name, effect }) => `${name}:${effect}`);

export function tracing() {
  const exporter = new InMemorySpanExporter();
  const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  return { provider, tracer: provider.getTracer("test"), spans: () => exporter.getFinishedSpans() };
}

export const typed = (type: string, config: object, options?: Options) =>
  guardrail({ name: type, type, config, ...options });

/** A judge that gives one reply, and keeps what it was asked. */
export function judgeSaying(reply: unknown) {
  const asked = [];
  const judge = (request) => {
    asked.push(request);
    return typeof reply === "string" ? reply : JSON.stringify(reply);
  };
  return Object.assign(judge, { asked });
}

export const travelled = (rule) => ruleFromJSON(JSON.parse(JSON.stringify(ruleToJSON(rule))));

/** A file in a folder that lasts as long as the test. */
export function fileWith(content: string | Uint8Array, name = "policy.yaml"): string {
  const folder = mkdtempSync(join(tmpdir(), "fourgates-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The rejections that nobody handles while `work` runs. */
export async function unhandledIn(work: () => Promise<unknown>) {
  const reasons = [];
  const note = (reason) => reasons.push(reason);
  process.on("unhandledRejection", note);
  await work()
    .then(turn)
    .finally(() => process.off("unhandledRejection", note));
  return reasons;
}
