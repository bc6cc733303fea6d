import type { Site } from "@fourgates/core/adapter";
import { createGuardrailSpan, getCurrentSpan, getCurrentTrace, type Trace } from "@openai/agents";
import { context } from "@opentelemetry/api";
import { scope } from "./scope.ts";

/** Call this on entry to a model or a tool: while a model streams, its own span is the current one. `trace` is for a rule that runs before the SDK has entered any. */
export function siteHere(signal: AbortSignal, trace?: Trace): Site {
  const parent = getCurrentSpan() ?? getCurrentTrace() ?? trace;
  const watch: Site["watch"] = ({ name }) => {
    if (!parent) return undefined;
    const span = createGuardrailSpan({ data: { name, triggered: false } }, parent);
    span.start();
    return (firing, summary) => {
      span.spanData.triggered = !firing.passed;
      if (firing.effect === "blocked")
        span.setError({
          message: summary ?? `Blocked by guardrail: ${name}`,
          data: { position: firing.position },
        });
      return void span.end();
    };
  };
  // A rule may run an agent of its own, which is no part of this run.
  const around: Site["around"] = (check) => scope.run({}, check);
  return { parent: context.active(), signal, canRewrite: true, canReply: true, watch, around };
}
