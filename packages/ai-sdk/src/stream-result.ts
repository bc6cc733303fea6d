import type { LanguageModelGate } from "@fourgates/core/adapter";
import { gettersOf } from "./internals.ts";

interface Response {
  end(): unknown;
  destroy(): unknown;
}

export interface StreamResult {
  consumeStream(options?: { onError?(error: unknown): void }): PromiseLike<void>;
  pipeTextStreamToResponse(response: Response, init?: unknown): unknown;
}

/** These carry the stop as an error part, which the SDK's UI helpers need. Every other stream skips error parts. */
const WITH_ERROR_PARTS = new Set(["stream", "fullStream"]);

function endInStop<T>(stream: ReadableStream<T>, modelGate: LanguageModelGate): ReadableStream<T> {
  const reader = stream.getReader();
  const next = () =>
    reader.read().then(
      (read) => (read.done && modelGate.error ? Promise.reject(modelGate.error) : read),
      (error) => Promise.reject(modelGate.error ?? error),
    );
  const ours = new ReadableStream<T>(
    {
      pull: (controller) =>
        next().then(({ done, value }) => (done ? controller.close() : controller.enqueue(value))),
      cancel: (reason) => reader.cancel(reason),
    },
    { highWaterMark: 0 },
  );
  // A loop reads past our stream, which would cost it more than a scanner does.
  const iterator = {
    next,
    return: () => ours.cancel().then(() => ({ done: true, value: undefined })),
    [Symbol.asyncIterator]: () => iterator,
  };
  return Object.assign(ours, { [Symbol.asyncIterator]: () => iterator });
}

function settleInStop(promise: PromiseLike<unknown>, modelGate: LanguageModelGate): Promise<unknown> {
  const settled = Promise.resolve(promise).finally(() => modelGate.throwIfFailed());
  // Callers destructure more promises than they await.
  settled.catch(() => {});
  return settled;
}

/**
 * Makes each way of reading a `streamText` result end in the run's stop. The SDK's text streams would
 * end silently, and its promises would resolve to the text so far.
 */
export function raiseStops<Result extends StreamResult>(
  result: Result,
  modelGate: LanguageModelGate,
): Result {
  let isPiping = false;
  for (const [name, get] of gettersOf(result)) {
    if (WITH_ERROR_PARTS.has(name)) continue;
    Object.defineProperty(result, name, {
      configurable: true,
      get() {
        const value = get.call(result);
        if (value instanceof ReadableStream && !isPiping) return endInStop(value, modelGate);
        return value instanceof Promise ? settleInStop(value, modelGate) : value;
      },
    });
  }

  const consume = result.consumeStream.bind(result);
  const pipeText = result.pipeTextStreamToResponse.bind(result);
  const methods: StreamResult = {
    async consumeStream(options) {
      await consume(options);
      if (modelGate.error) options?.onError?.(modelGate.error);
    },
    // Plain text has no error event, and the SDK would end the response as if it were whole.
    pipeTextStreamToResponse(response, init) {
      const end = response.end.bind(response);
      response.end = (...rest) => (modelGate.error ? response.destroy() : end(...rest));
      // Older versions don't return their promise, so a stream that threw the stop would end the process.
      isPiping = true;
      try {
        return pipeText(response, init);
      } finally {
        isPiping = false;
      }
    },
  };
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(result, name, { configurable: true, writable: true, value });
  }
  return modelGate.run.link(result, () => consume());
}
