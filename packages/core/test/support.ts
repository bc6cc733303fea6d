import { type Firing, GuardrailBlockedError, guardrail, type RuleOptions } from "@fourgates/core";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";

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
