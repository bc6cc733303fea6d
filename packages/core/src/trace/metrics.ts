import { type Counter, createNoopMeter, type Histogram, type Meter, metrics } from "@opentelemetry/api";
import type { Firing } from "../engine/firing.ts";

/** From a scanner's tenth of a millisecond to a judge's time limit. */
const SECONDS = [0.0001, 0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

const instruments = new WeakMap<Meter, { checks: Counter; duration: Histogram }>();

function instrumentsOf(meter: Meter) {
  const made = instruments.get(meter) ?? {
    checks: meter.createCounter("fourgates.checks", {
      description: "How often a rule has judged something",
      unit: "{check}",
    }),
    duration: meter.createHistogram("fourgates.check.duration", {
      description: "How long a rule took to judge something",
      unit: "s",
      advice: { explicitBucketBoundaries: SECONDS },
    }),
  };
  instruments.set(meter, made);
  return made;
}

/** The global meter is looked up each time, since unlike a tracer, one that is taken before its provider is set stays idle. */
export function measure(firing: Firing, given: Meter | undefined): void {
  try {
    const meter = given ?? metrics.getMeter("fourgates");
    if (meter === createNoopMeter()) return;
    const { checks, duration } = instrumentsOf(meter);
    const { name: rule, position: gate, effect, errored, shadow = false, wouldHave, policyVersion } = firing;
    const common = { ...firing.labels, rule, gate };
    duration.record(firing.durationMs / 1000, common);
    checks.add(1, {
      ...{ ...common, effect, errored, shadow },
      ...(wouldHave && { would_have: wouldHave }),
      ...(policyVersion !== undefined && { policy_version: policyVersion }),
    });
  } catch {
    // A broken meter changes no verdict.
  }
}
