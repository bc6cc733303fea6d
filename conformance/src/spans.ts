import { context, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  type ReadableSpan,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";

export type { ReadableSpan };

export interface SpanRecorder extends Disposable {
  /** The spans that have ended, in that order. */
  spans(): ReadableSpan[];
  parentOf(span: ReadableSpan): ReadableSpan | undefined;
  /** How many spans have started and not ended. */
  open(): number;
}

/** Sets up global OpenTelemetry tracing into memory, as an app would with an exporter, until disposed. */
export function recordSpans(): SpanRecorder {
  const exporter = new InMemorySpanExporter();
  const processor = new SimpleSpanProcessor(exporter);
  let started = 0;
  processor.onStart = () => void started++;
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [processor] }));
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  const spans = () => exporter.getFinishedSpans();
  return {
    spans,
    parentOf: (span) =>
      spans().find((other) => other.spanContext().spanId === span.parentSpanContext?.spanId),
    open: () => started - spans().length,
    [Symbol.dispose]() {
      trace.disable();
      context.disable();
    },
  };
}
