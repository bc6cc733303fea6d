// The two ways in which a model's reply streams: to the caller of `stream`, and to the listeners of `invoke`.
import type { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { ChatModelStreamEvent } from "@langchain/core/language_models/event";
import { AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk, type Generation, type LLMResult } from "@langchain/core/outputs";
import { judgeWholeReply, type Request, StreamedReply } from "./judge-reply.ts";
import { listenersCaughtUp } from "./listeners-caught-up.ts";
import { type Block, type Piece, readBlock } from "./read-blocks.ts";
import { readReply } from "./read-reply.ts";
import { usageOf } from "./usage.ts";

export async function* gateChunks(
  chunks: AsyncIterable<AIMessageChunk>,
  request: Request,
): AsyncGenerator<AIMessageChunk> {
  const reply = new StreamedReply<AIMessageChunk>(request);
  let rest: AIMessageChunk | undefined;
  let usage = usageOf();
  try {
    for await (const chunk of chunks) {
      const read = readReply(chunk);
      usage = usageOf({ message: chunk }, usage);
      if (read.hasMore) rest = rest ? rest.concat(chunk) : chunk;
      yield* await reply.take(chunk, read);
    }
  } catch (error) {
    if (!request.site.signal?.aborted) yield* await reply.end(rest, true);
    throw request.run.stopOr(error);
  }
  request.run.facts.usage.push(usage);
  const cleared = await reply.end(rest, false);
  yield* cleared;
  if (cleared.length > 0) await listenersCaughtUp();
}

/** A kind of part that a model hands to its listeners. */
export interface Feed<Part> {
  hooks(
    hear: (part: Part, runId: string) => Promise<void>,
  ): Partial<BaseCallbackHandler> & Record<string, unknown>;
  read(part: Part): { pieces: Piece[]; hasMore: boolean };
  /** It repeats the reply, and would hold up all of it if it kept its place. */
  goesLast?(part: Part): boolean;
}

export const TOKENS: Feed<ChatGenerationChunk> = {
  hooks: (hear) => ({
    lc_prefer_streaming: true,
    handleLLMNewToken(text, _, runId, _parent, _tags, fields) {
      const chunk = fields?.chunk && "message" in fields.chunk ? fields.chunk : undefined;
      return hear(chunk ?? new ChatGenerationChunk({ text, message: new AIMessageChunk(text) }), runId);
    },
  }),
  read: ({ message }) => readReply(message),
};

export const EVENTS: Feed<ChatModelStreamEvent> = {
  hooks: (hear) => ({ lc_prefer_chat_model_stream_events: true, handleChatModelStreamEvent: hear }),
  read(event) {
    if (!("index" in event)) return { pieces: [], hasMore: event.event === "error" };
    const block: Block =
      "delta" in event ? { ...event.delta, type: event.delta.type.replace("-delta", "") } : event.content;
    const { piece, other } = readBlock({ ...block, index: event.index });
    // A block's finish repeats its text, and follows that through the gate.
    const isRepeat = event.event === "content-block-finish";
    return { pieces: piece && !isRepeat ? [piece] : [], hasMore: !piece || other !== undefined };
  },
  goesLast: ({ event }) => event === "provider" || event === "message-finish",
};

/**
 * Invokes a model, and passes on what it streams to its listeners as that clears the gates. Listening is
 * the one way that works through caches, retries and fallbacks, and leaves the model's own message as it was.
 */
export async function relay<Part>(
  feed: Feed<Part>,
  request: Request,
  invoke: (listener: Partial<BaseCallbackHandler>) => Promise<BaseMessage>,
  emit: (part: Part) => unknown,
): Promise<BaseMessage> {
  const { run } = request;
  let attempt: { runId: string; reply: StreamedReply<Part>; last: Part[] } | undefined;
  const { promise: failed, reject: fail } = withReject();

  async function hear(part: Part, runId: string): Promise<void> {
    if (attempt?.runId !== runId) attempt = { runId, reply: new StreamedReply(request), last: [] };
    if (feed.goesLast?.(part)) attempt.last.push(part);
    else for (const cleared of await attempt.reply.take(part, feed.read(part))) await emit(cleared);
  }

  // LangChain would print and swallow what a listener throws.
  const hooks = feed.hooks((part, runId) => hear(part, runId).catch(fail));
  let generationInfo: Generation["generationInfo"];
  const handleLLMEnd = ({ generations }: LLMResult) => {
    generationInfo = generations[0]?.[0]?.generationInfo;
  };
  const message = await Promise.race([
    invoke({ name: "fourgates_relay", awaitHandlers: true, handleLLMEnd, ...hooks }),
    failed,
  ]);
  run.facts.usage.push(usageOf({ message, generationInfo }));
  const cleared = attempt ? [...(await attempt.reply.end(message, false)), ...attempt.last] : [];
  // A model need not stream all that it says, or any of it.
  if (!attempt || !run.history.knows({ role: "assistant", texts: readReply(message).pieces })) {
    await judgeWholeReply(request, message);
  }
  for (const part of cleared) await emit(part);
  if (cleared.length > 0) await listenersCaughtUp();
  return message;
}

function withReject() {
  let reject: (error: unknown) => void = () => {};
  const promise = new Promise<never>((_, rejectWith) => {
    reject = rejectWith;
  });
  return { promise, reject };
}
