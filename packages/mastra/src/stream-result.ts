import type { LanguageModelGate } from "@fourgates/core/adapter";
import type { MastraModelOutput } from "@mastra/core/stream";
import type { Chunk } from "./shapes.ts";

const STREAMS = ["fullStream", "textStream", "objectStream", "elementStream"];
const PROMISES =
  `content files finishReason object providerMetadata reasoning reasoningText request response resumeSchema
  sources steps suspendPayload text toolCalls toolResults totalUsage usage warnings`.split(/\s+/);

/**
 * Mastra's text and object streams skip `error` chunks, so they throw the stop. `fullStream` has it as a chunk,
 * unless a pause kept the step from ending, and then it is added here.
 */
function thenStop(stream: ReadableStream, gate: LanguageModelGate, hasChunks: boolean): ReadableStream {
  const reader = stream.getReader();
  let hasShownStop = false;
  async function pull(controller: ReadableStreamDefaultController): Promise<void> {
    const { done, value } = await reader.read();
    const { error } = gate;
    hasShownStop ||= error !== undefined && (value as Chunk | undefined)?.payload?.error === error;
    if (!done) return controller.enqueue(value);
    if (!hasChunks) gate.throwIfFailed();
    if (error && !hasShownStop) controller.enqueue({ type: "error", from: "AGENT", payload: { error } });
    controller.close();
  }
  return new ReadableStream({ pull, cancel: (reason) => reader.cancel(reason) }, { highWaterMark: 0 });
}

/**
 * In Mastra 1.85 a promise that is first read after an `error` chunk either resolves, or leaves a rejection that
 * nobody can handle, which ends the process. So after a stop it is read only once the reply has come.
 */
async function orStop(
  read: () => unknown,
  gate: LanguageModelGate,
  consume: () => Promise<void>,
): Promise<unknown> {
  if (gate.error) {
    const ended = consume();
    if (gate.awaitsReply) await ended;
    gate.throwIfFailed();
  }
  return Promise.resolve(read()).finally(() => gate.throwIfFailed());
}

/** Makes each way of reading a stream's result end in the run's stop. */
export function raiseStops(given: object, gate: LanguageModelGate): object {
  const result = given as MastraModelOutput;
  const consume = result.consumeStream.bind(result);
  for (const name of [...STREAMS, ...PROMISES]) {
    // The result is a proxy, and only `this` has the private fields.
    function get(this: object) {
      const read = () => Reflect.get(Object.getPrototypeOf(this), name, this);
      if (STREAMS.includes(name)) return thenStop(read(), gate, name === "fullStream");
      const promise = orStop(read, gate, consume);
      // The caller may never await it.
      promise.catch(() => {});
      return promise;
    }
    Object.defineProperty(result, name, { configurable: true, get });
  }
  result.consumeStream = async (options) => {
    await consume(options);
    if (gate.error) options?.onError?.(gate.error);
  };
  return gate.run.link(result, () => consume());
}
