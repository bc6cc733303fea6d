import type { Site } from "@fourgates/core/adapter";
import { type AnySpan, SpanType, type TracingContext } from "@mastra/core/observability";

function ignoringFaults(traceWork: () => void): void {
  try {
    traceWork();
  } catch {
    // A broken tracer changes no verdict.
  }
}

/** Shows each rule as a child of the agent's span. Input is judged before that span exists, so its rules wait for it. */
export class RuleSpans {
  private parent: AnySpan | undefined;
  private waiting: (() => void)[] | undefined = [];

  attachTo(parent: AnySpan | undefined): void {
    this.parent ??= parent;
    for (const report of this.waiting?.splice(0) ?? []) ignoringFaults(report);
    if (this.parent) this.waiting = undefined;
  }

  readonly watch: Site["watch"] = ({ name }) => {
    const startTime = new Date();
    return (firing, summary) => {
      const report = () => {
        const span = this.parent?.createChildSpan({
          type: SpanType.GENERIC,
          name: `guardrail.${name}`,
          startTime,
        });
        if (firing.effect !== "blocked") return span?.end({ metadata: { ...firing } });
        span?.error({
          error: new Error(summary ?? `Blocked by guardrail: ${name}`),
          metadata: { ...firing },
          endSpan: true,
        });
      };
      if (this.waiting) this.waiting.push(report);
      else ignoringFaults(report);
      return undefined;
    };
  };
}

/**
 * Mastra ends a tool's span with the result before we have judged it. A span that starts in the context given here
 * stays open until `end` is told what has passed.
 */
export function holdToolSpan(context: TracingContext | undefined) {
  const parent = context?.currentSpan;
  let finish: ((passed: { output: unknown } | { error: unknown }) => void) | undefined;
  function createChildSpan(options: Parameters<AnySpan["createChildSpan"]>[0]) {
    const span = (parent as AnySpan).createChildSpan(options);
    const [end, fail] = [span.end.bind(span), span.error.bind(span)];
    const held = {};
    span.end = (ending) => void Object.assign(held, ending);
    span.error = () => {};
    finish = (passed) => {
      Object.assign(span, { end, error: fail });
      if ("output" in passed) end({ ...held, output: passed.output });
      else fail({ error: passed.error as Error, attributes: { success: false }, endSpan: true });
    };
    return span;
  }
  return {
    context: parent
      ? { ...context, currentSpan: Object.assign(Object.create(parent), { createChildSpan }) }
      : context,
    end: (passed: { output: unknown } | { error: unknown }) => ignoringFaults(() => finish?.(passed)),
  };
}
