import type { LanguageModelGate } from "@fourgates/core/adapter";
import type { MastraModelOutput } from "@mastra/core/stream";

/** These skip `error` chunks, and would end as if the reply were whole. */
const STREAMS = ["textStream", "objectStream", "elementStream"];
/** The `error` chunk rejects these only if nothing has settled them, as a cut-off object or a paused call does. */
const PROMISES = [
  "text",
  "object",
  "steps",
  "content",
  "finishReason",
  "toolCalls",
  "toolResults",
  "response",
];

function thenStop(stream: ReadableStream, gate: LanguageModelGate): ReadableStream {
  const reader = stream.getReader();
  async function pull(controller: ReadableStreamDefaultController): Promise<void> {
    const { done, value } = await reader.read();
    if (!done) return controller.enqueue(value);
    gate.throwIfFailed();
    controller.close();
  }
  return new ReadableStream({ pull, cancel: (reason) => reader.cancel(reason) }, { highWaterMark: 0 });
}

function orStop(promise: Promise<unknown>, gate: LanguageModelGate): Promise<unknown> {
  const checked = promise.finally(() => gate.throwIfFailed());
  // The caller may never await it.
  checked.catch(() => {});
  return checked;
}

/** Makes each way of reading a stream's result end in the run's stop. `fullStream` has it as a chunk. */
export function raiseStops(given: object, gate: LanguageModelGate): object {
  const result = given as MastraModelOutput;
  function redefine<Value>(name: string, wrap: (value: Value, gate: LanguageModelGate) => Value): void {
    Object.defineProperty(result, name, {
      configurable: true,
      // The result is a proxy, and only `this` has the private fields.
      get() {
        return wrap(Reflect.get(Object.getPrototypeOf(this), name, this), gate);
      },
    });
  }
  for (const name of STREAMS) redefine(name, thenStop);
  for (const name of PROMISES) redefine(name, orStop);
  const consume = result.consumeStream.bind(result);
  result.consumeStream = async (options) => {
    await consume(options);
    if (gate.error) options?.onError?.(gate.error);
  };
  return gate.run.link(result, () => consume());
}
