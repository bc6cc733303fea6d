import type { Tracer } from "@opentelemetry/api";
import type { CallOptions } from "./shapes.ts";

interface Telemetry {
  tracer?: Tracer;
  integrations?: Telemetry | Telemetry[];
}

/**
 * The tracer of the SDK's own spans, if it can be found. Version 6 takes it as an option. Version 7 keeps
 * it in a field of its integrations that isn't public, so the guard's `tracer` option is the sure way.
 */
export function tracerOf(options: Partial<CallOptions> = {}): Tracer | undefined {
  const telemetry = (options.telemetry ?? options.experimental_telemetry) as Telemetry | undefined;
  const registered = (globalThis as { AI_SDK_TELEMETRY_INTEGRATIONS?: unknown })
    .AI_SDK_TELEMETRY_INTEGRATIONS;
  const holders = [telemetry, telemetry?.integrations ?? registered].flat() as (Telemetry | undefined)[];
  return holders.find((holder) => typeof holder?.tracer?.startSpan === "function")?.tracer;
}
