import { createGuard, type Guard } from "@fourgates/core";
import { orThrow } from "@fourgates/core/adapter";
import type { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { carriedBy, withCarried } from "./carried.ts";
import {
  boundOptions,
  callbacksWithoutTracing,
  type Inner,
  ownOptions,
  safeToAbort,
  withCallersCacheKey,
  withoutListeners,
} from "./inner-model.ts";
import { isInGraph } from "./internals.ts";
import { listenersCaughtUp } from "./listeners-caught-up.ts";
import type { OfferedTools } from "./offered-tools.ts";
import type { EntryOptions } from "./options.ts";
import { readMessages } from "./read-messages.ts";
import { judgeWhole, type Request } from "./reply.ts";
import { settingsOf } from "./request-settings.ts";
import { isInsideRule, type Parent, siteUnder } from "./rule-runs.ts";
import { runFor } from "./shared-run.ts";
import { replyChunk, replyMessage } from "./stopped-reply.ts";
import { type Feed, gateChunks, relay, withoutRunId } from "./streams.ts";
import { UsageMeter } from "./usage.ts";

const NO_RULES = createGuard([]);

/** The gates before a request: its messages, and any tool in it that no rule could stop. */
export async function admitRequest(
  { run, site, offered }: Request,
  messages: readonly BaseMessage[],
  isSupplied: boolean,
  settings?: unknown,
) {
  if (run.needs("flow labels")) run.noteTools(offered.schemas());
  const providerTools = offered.ungated(messages).map((name) => ({ name }));
  return orThrow(
    run.request({ messages: readMessages(messages, isSupplied), providerTools, settings }, site),
  );
}

interface Asked {
  guard: Guard;
  entry: EntryOptions;
  inner: Inner;
  messages: BaseMessage[];
  options: { signal?: AbortSignal };
  config: RunnableConfig;
  /** The guarded model's own run. */
  parent: Parent;
  offered: OfferedTools;
  /** Aborted when the reader of a stream leaves it. */
  readerLeft?: AbortSignal;
}

/** One call of a guarded model to the model behind it. */
export class ModelCall {
  private readonly request: Request;
  /** The request as the model may get it. */
  private toSend: Pick<Asked, "inner" | "messages" | "options">;
  private readonly meter: UsageMeter;
  /** Cancels the provider's request when nobody is left to read it. */
  private readonly abandon = new AbortController();

  constructor(private readonly asked: Asked) {
    const { guard, config, parent, options, offered, readerLeft } = asked;
    const run = runFor(isInsideRule() ? NO_RULES : guard, config, parent, asked.entry);
    const signal = readerLeft ? AbortSignal.any([readerLeft, options.signal ?? []].flat()) : options.signal;
    this.request = { run, offered, site: siteUnder(parent, run, signal) };
    this.toSend = { inner: asked.inner, options, messages: [] };
    this.meter = new UsageMeter(parent);
  }

  async invoke<Part>(feed?: Feed<Part>, emit?: (part: Part) => unknown): Promise<BaseMessage> {
    const { run } = this.request;
    return run.link(withCarried(await this.answer(feed, emit), run));
  }

  private async answer<Part>(feed?: Feed<Part>, emit?: (part: Part) => unknown): Promise<BaseMessage> {
    const { run } = this.request;
    const invoke = (...listeners: Partial<BaseCallbackHandler>[]) =>
      run.untilStopped(
        withCallersCacheKey(this.model, this.asked.options.signal)
          .invoke(this.toSend.messages, this.options(listeners))
          .then(withoutRunId),
      );
    // A reply goes after what listeners have had.
    const sent: Part[] | undefined = run.needs("replies") ? [] : undefined;
    const send = (part: Part) => {
      sent?.push(part);
      return emit?.(part);
    };
    try {
      await this.admit();
      if (feed) return await relay(feed, this.request, invoke, send, this.meter);
      const message = await invoke();
      return await judgeWhole(this.request, { message, usage: this.meter.total({ message }) });
    } catch (error) {
      this.abandon.abort();
      const text = this.replyTo(error);
      if (!feed || !sent) return replyMessage(run, text);
      for (const part of feed.closing(sent, text)) await emit?.(part);
      await listenersCaughtUp();
      // Under `stream: "after"` that may be the very text that was blocked.
      const shown = (run.needs("only judged text") ? sent : [])
        .flatMap((part) => feed.read(part).pieces)
        .filter(({ channel }) => channel === "text");
      const { message, id = message?.id } = Object(sent[0]);
      return replyMessage(run, shown.map((piece) => piece.text).join("") + text, id);
    }
  }

  async *stream() {
    let isWhole = false;
    let id: string | undefined;
    try {
      await this.admit();
      const chunks = await this.model.stream(this.toSend.messages, this.options([]));
      for await (const chunk of gateChunks(chunks, this.request, this.meter)) {
        id ??= chunk.id;
        yield chunk;
      }
      isWhole = true;
      const carried = carriedBy(this.request.run);
      if (carried) yield new AIMessageChunk({ id, content: "", response_metadata: carried });
    } catch (error) {
      this.abandon.abort();
      // Nobody gets this chunk. It ends the open read, so that LangChain closes the stream as it would without us.
      if (this.asked.readerLeft?.aborted) yield new AIMessageChunk({ id, content: "" });
      yield replyChunk(this.replyTo(error), id);
      await listenersCaughtUp();
    } finally {
      if (!isWhole) this.abandon.abort();
    }
  }

  /** The app's reply to the run's stop. Without one, or if it would be parsed as structured output, this throws. */
  private replyTo(error: unknown): string {
    const { run, offered } = this.request;
    const failure = run.stopOr(error);
    const text = offered.isStructured ? undefined : run.replyText;
    if (text === undefined) throw failure;
    return text;
  }

  private get model(): Inner {
    return safeToAbort(withoutListeners(this.toSend.inner));
  }

  private async admit(): Promise<void> {
    const { inner, messages, options, config } = this.asked;
    const { run } = this.request;
    const own = run.needs("placeholders") ? settingsOf(inner, options) : undefined;
    const settings = own?.settings ?? (run.needs("history") ? [options, ...ownOptions(inner)] : undefined);
    const sendable = await admitRequest(this.request, messages, !isInGraph(config), settings);
    this.request.restoring = sendable.restoring;
    this.toSend = {
      inner,
      options,
      ...own?.withSettings(sendable.settings),
      messages: sendable.messages as BaseMessage[],
    };
  }

  private options(listeners: Partial<BaseCallbackHandler>[]): RunnableConfig {
    const { config } = this.asked;
    const signals = [this.request.site.signal, this.abandon.signal, boundOptions(this.asked.inner).signal];
    const signal = AbortSignal.any(signals.filter((each) => each instanceof AbortSignal));
    const callbacks = callbacksWithoutTracing(this.meter.listener(), ...listeners);
    return { ...this.toSend.options, configurable: config.configurable, callbacks, signal };
  }
}
