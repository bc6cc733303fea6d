// Tracing on OpenTelemetry's API alone, so that those who install the suite needn't install its SDK.
import { AsyncLocalStorage } from "node:async_hooks";
import { randomBytes } from "node:crypto";
import {
  type Context,
  type ContextManager,
  context,
  ROOT_CONTEXT,
  type Span,
  type SpanOptions,
  TraceFlags,
  type Tracer,
  trace,
} from "@opentelemetry/api";

export interface LoggedSpan {
  name: string;
  traceId: string;
  /** All that was put on it: attributes, events, links, exceptions and its status. */
  contents: unknown[];
}

function contextManager(): ContextManager {
  const storage = new AsyncLocalStorage<Context>();
  const manager: ContextManager = {
    active: () => storage.getStore() ?? ROOT_CONTEXT,
    with: (active, work, self, ...given) => storage.run(active, () => work.apply(self, given)),
    bind: (active, target) =>
      typeof target === "function"
        ? (storage.run(active, () => AsyncLocalStorage.bind(target as () => unknown)) as typeof target)
        : target,
    enable: () => manager,
    disable() {
      storage.disable();
      return manager;
    },
  };
  return manager;
}

function tracerInto(ended: LoggedSpan[]): Tracer {
  function startSpan(name: string, options: SpanOptions = {}, parent = context.active()): Span {
    const inherited = options.root ? undefined : trace.getSpanContext(parent)?.traceId;
    const traceId = inherited ?? randomBytes(16).toString("hex");
    const ids = { traceId, spanId: randomBytes(8).toString("hex"), traceFlags: TraceFlags.SAMPLED };
    const logged: LoggedSpan = { name, traceId, contents: [options] };
    const note = (...given: unknown[]) => {
      logged.contents.push(given);
      return span;
    };
    const span: Span = {
      ...{ setAttribute: note, setAttributes: note, setStatus: note, recordException: note },
      ...{ addEvent: note, addLink: note, addLinks: note },
      spanContext: () => ids,
      isRecording: () => !ended.includes(logged),
      updateName(next) {
        logged.name = next;
        return span;
      },
      end: () => void ended.push(logged),
    };
    return span;
  }
  function startActiveSpan(name: string, ...rest: unknown[]) {
    const work = rest.pop() as (span: Span) => never;
    const [options, parent = context.active()] = rest as [SpanOptions?, Context?];
    const span = startSpan(name, options, parent);
    return context.with(trace.setSpan(parent, span), work, undefined, span);
  }
  return { startSpan, startActiveSpan };
}

/** Takes the place of any global tracer, and logs the spans that end, until it is disposed. */
export function logSpans(): Disposable & { ended: readonly LoggedSpan[] } {
  const ended: LoggedSpan[] = [];
  const tracer = tracerInto(ended);
  const disable = () => {
    trace.disable();
    context.disable();
  };
  disable();
  trace.setGlobalTracerProvider({ getTracer: () => tracer });
  context.setGlobalContextManager(contextManager());
  return { ended, [Symbol.dispose]: disable };
}
