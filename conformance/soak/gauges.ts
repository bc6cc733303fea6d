import { setTimeout } from "node:timers/promises";
import { getHeapSpaceStatistics } from "node:v8";
import { context, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { BasicTracerProvider, type SpanProcessor } from "@opentelemetry/sdk-trace-base";

/** Sets up global tracing that counts rule spans, and keeps none. */
export function countSpans() {
  const counts = { started: 0, ended: 0 };
  const isRule = ({ name }: { name: string }) => name.startsWith("guardrail.");
  const counter: SpanProcessor = {
    onStart: (span) => void (isRule(span) && counts.started++),
    onEnd: (span) => void (isRule(span) && counts.ended++),
    async forceFlush() {},
    async shutdown() {},
  };
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [counter] }));
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  return counts;
}

export function countRejections() {
  const rejections = { count: 0, first: undefined as unknown };
  process.on("unhandledRejection", (reason) => {
    if (rejections.count++ === 0) rejections.first = reason;
  });
  return rejections;
}

/** The heap in MiB without compiled code, once the work that outlives a run has had time to end. */
export async function settledHeap(): Promise<number> {
  if (!globalThis.gc) throw new Error("Run this with --expose-gc, as `corepack pnpm soak` does.");
  // Idle connections close after 4 s, and hold their last request until then.
  await setTimeout(5000);
  // Finalizers run between collections, and free more.
  for (let round = 0; round < 4; round++) {
    globalThis.gc();
    await setTimeout(50);
  }
  const data = getHeapSpaceStatistics().filter(({ space_name }) => !/code|trusted/.test(space_name));
  return data.reduce((bytes, space) => bytes + space.space_used_size, 0) / 2 ** 20;
}
