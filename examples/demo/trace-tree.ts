import type { ReadableSpan } from "@fourgates/conformance/spans";

const startOf = ({ startTime: [seconds, nanoseconds] }: ReadableSpan) => seconds * 1e3 + nanoseconds / 1e6;

function label({ name, attributes }: ReadableSpan): string {
  const taken = attributes["fastaiagent.guardrail.action_taken"];
  if (taken === undefined) return name;
  return `${name} (${attributes["fastaiagent.guardrail.position"]}): ${taken === "none" ? "passed" : taken}`;
}

/** The lines of a tree of spans. */
export function traceTree(spans: readonly ReadableSpan[], parentId?: string, indent = ""): string[] {
  const children = spans
    .filter(({ parentSpanContext }) => parentSpanContext?.spanId === parentId)
    .sort((a, b) => startOf(a) - startOf(b));
  return children.flatMap((span, index) => {
    const [branch, below] = index < children.length - 1 ? ["├─ ", "│  "] : ["└─ ", "   "];
    return [indent + branch + label(span), ...traceTree(spans, span.spanContext().spanId, indent + below)];
  });
}
