import { consumeCallback } from "@langchain/core/callbacks/promises";

/**
 * Lets LangChain's background queue deliver what it has. LangGraph 1.7 feeds its `messages` stream from that queue,
 * and drops what is left when the graph ends, so a long reply that was held and then released would lose its end.
 * A slow listener in the queue, or one that made this call, is not waited for.
 */
export function listenersCaughtUp(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve);
    void consumeCallback(() => {
      clearTimeout(timer);
      resolve();
    }, false);
  });
}
