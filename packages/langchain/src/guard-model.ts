import type { Guard } from "@fourgates/core";
import { requireGuard } from "@fourgates/core/adapter";
import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import type { BaseLanguageModelInput } from "@langchain/core/language_models/base";
import {
  BaseChatModel,
  type BaseChatModelCallOptions,
  type BindToolsInput,
} from "@langchain/core/language_models/chat_models";
import type { ChatModelStreamEvent } from "@langchain/core/language_models/event";
import type { AIMessageChunk, BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk, type ChatResult } from "@langchain/core/outputs";
import { type Runnable, type RunnableConfig, RunnableLambda } from "@langchain/core/runnables";
import { isBehind } from "./guard-tool.ts";
import {
  boundOptions,
  copyWith,
  type Inner,
  listenersOn,
  mapModels,
  modelsIn,
  ownOptions,
} from "./inner-model.ts";
import { canPause, modelMakerOf } from "./internals.ts";
import { ModelCall } from "./model-call.ts";
import { answersAmong, answersOf, OfferedTools, toolsIn } from "./offered-tools.ts";
import { type EntryOptions, readOptions } from "./options.ts";
import { EVENTS, TOKENS } from "./streams.ts";
import { guardPipeline, keepingStops } from "./structured-output.ts";

/** LangChain keeps a call's config from a model's own methods, so it travels in the options under this key. */
const CONFIG = Symbol("config");

type CallOptions = BaseChatModelCallOptions & Record<string, unknown>;
type Options = BaseChatModel<CallOptions>["ParsedCallOptions"] & { [CONFIG]?: () => RunnableConfig };

/** What is known of the tools that are bound to the model. */
interface Offer {
  tools?: readonly unknown[];
  /** Those that an agent or a caller will run. Any other is there to carry structured output. */
  actions?: readonly unknown[];
}

function tell(manager: CallbackManagerForLLMRun | undefined, chunk: ChatGenerationChunk) {
  return manager?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk });
}

/**
 * A chat model that calls another without listeners, and hands them only what has passed. Replacing the
 * other's methods instead would miss its cache and its fallbacks.
 */
export class GuardedModel extends BaseChatModel<CallOptions> {
  private readonly first: BaseChatModel;
  /** This makes `invoke` always reach `_generate`, which streams to listeners itself. */
  override disableStreaming = true;
  /** Set on the copy that serves one stream. */
  private readonly readerLeft?: AbortSignal;

  constructor(
    private readonly inner: Inner,
    private readonly guard: Guard,
    private readonly offer: Offer = {},
    private readonly entry: EntryOptions = {},
  ) {
    const [first, ...others] = modelsIn(inner);
    if (!first || others.includes(undefined)) {
      throw new TypeError(
        "guardModel takes a chat model, alone or inside withConfig, withRetry or withFallbacks. For a chain, " +
          "guard the model within it; for a model's name, call initChatModel first.",
      );
    }
    const bound: RunnableConfig = boundOptions(inner);
    const listeners = listenersOn(inner);
    super({
      tags: [...(first.tags ?? []), ...(bound.tags ?? [])],
      metadata: { ...first.metadata, ...bound.metadata },
      verbose: first.verbose,
      outputVersion: "v0",
      callbacks: listeners.length > 0 ? listeners : undefined,
    });
    this.first = first;
    this.name = bound.runName ?? first.getName();
  }

  /** The model behind one that enforces this guard, and any other as it is. */
  static unwrap(model: Inner, guard: Guard): Inner {
    return model instanceof GuardedModel && model.guard === guard ? model.inner : model;
  }

  _llmType(): string {
    return "fourgates";
  }

  override get profile() {
    return this.first.profile;
  }

  override getLsParams(options: Options) {
    return this.first.getLsParams(this.withBound(options));
  }

  override invocationParams(options?: Options) {
    return this.first.invocationParams(this.withBound(options));
  }

  override toJSON() {
    return this.first.toJSON();
  }

  override bindTools(tools: BindToolsInput[], options?: Partial<CallOptions>): GuardedModel {
    const bound = mapModels(this.inner, (model) => {
      if (!model.bindTools) throw new TypeError(`${model.getName()} can't call tools`);
      return model.bindTools(tools, options);
    });
    return new GuardedModel(bound, this.guard, { ...this.offer, tools }, this.entry);
  }

  override withConfig(config: Partial<CallOptions>): GuardedModel {
    return new GuardedModel(this.inner.withConfig(config), this.guard, this.offer, this.entry);
  }

  /** Retries go inside, where they meet a provider's errors and never a stop. */
  override withRetry(
    fields?: Parameters<Runnable["withRetry"]>[0],
  ): ReturnType<BaseChatModel<CallOptions>["withRetry"]> {
    return new GuardedModel(this.inner.withRetry(fields), this.guard, this.offer, this.entry) as never;
  }

  /** Fallbacks go inside too, so their replies are judged. */
  override withFallbacks(fields: Inner[] | { fallbacks: Inner[] }): ReturnType<Inner["withFallbacks"]> {
    const given = Array.isArray(fields) ? fields : fields.fallbacks;
    const fallbacks = given.map((fallback) => GuardedModel.unwrap(fallback, this.guard));
    return new GuardedModel(this.inner.withFallbacks(fallbacks), this.guard, this.offer, this.entry) as never;
  }

  override withStructuredOutput = ((schema: never, options: never): Runnable => {
    const { first, guard } = this;
    if (this.inner !== first)
      throw new TypeError("Call withStructuredOutput first, and then add retries or fallbacks.");
    const makeModel = modelMakerOf(first);
    if (makeModel) {
      const pipeline = RunnableLambda.from(async (_, config) =>
        guardModel(await makeModel(config), guard).withStructuredOutput(schema, options),
      );
      return keepingStops(pipeline, guard);
    }
    const guarded = (model: Inner) => new GuardedModel(model, guard, { actions: [] }, this.entry);
    return keepingStops(guardPipeline(first.withStructuredOutput(schema, options), guarded), guard);
  }) as BaseChatModel["withStructuredOutput"];

  protected override _separateRunnableConfigFromCallOptionsCompat(
    given?: Partial<CallOptions>,
  ): [RunnableConfig, Options] {
    const [config, options] = super._separateRunnableConfigFromCallOptionsCompat(given);
    return [config, { ...options, [CONFIG]: () => config }];
  }

  async _generate(
    messages: BaseMessage[],
    options: Options,
    manager?: CallbackManagerForLLMRun,
  ): Promise<ChatResult> {
    const call = this.callFor(messages, options, manager);
    const prefers = (kind: string) =>
      manager?.handlers.some((handler) => Object(handler)[`lc_prefer_${kind}`]);
    const message = prefers("chat_model_stream_events")
      ? await call.invoke(EVENTS, (event) => manager?.handleChatModelStreamEvent(event))
      : await call.invoke(
          prefers("streaming") || Object(this.first).streaming ? TOKENS : undefined,
          (chunk) => tell(manager, chunk),
        );
    const { tokenUsage } = message.response_metadata as { tokenUsage?: object };
    return { generations: [{ text: message.text, message }], llmOutput: tokenUsage && { tokenUsage } };
  }

  override _streamIterator(
    input: BaseLanguageModelInput,
    options?: Partial<CallOptions>,
  ): AsyncGenerator<AIMessageChunk> {
    const left = new AbortController();
    const model = copyWith(this, { disableStreaming: this.first.disableStreaming, readerLeft: left.signal });
    const chunks = super._streamIterator.call(model, input, options);
    const leave = chunks.return.bind(chunks);
    // LangChain reads one chunk ahead, and a generator's `return` would wait behind that read for as long as text is held.
    chunks.return = (value) => {
      left.abort();
      return leave(value);
    };
    return chunks;
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    options: Options,
    manager?: CallbackManagerForLLMRun,
  ) {
    for await (const message of this.callFor(messages, options, manager).stream()) {
      const chunk = new ChatGenerationChunk({ text: message.text, message });
      yield chunk;
      await tell(manager, chunk);
    }
  }

  override async *_streamChatModelEvents(
    messages: BaseMessage[],
    options: Options,
  ): AsyncGenerator<ChatModelStreamEvent> {
    const { readable, writable } = new TransformStream<ChatModelStreamEvent, ChatModelStreamEvent>();
    const writer = writable.getWriter();
    const invoked = this.callFor(messages, options).invoke(EVENTS, (event) => writer.write(event));
    invoked.finally(() => writer.close()).catch(() => {});
    yield* readable;
    await invoked;
  }

  private withBound(options?: object): CallOptions {
    return { ...boundOptions(this.inner), ...options };
  }

  private callFor(messages: BaseMessage[], given: Options, manager?: CallbackManagerForLLMRun): ModelCall {
    const { [CONFIG]: configOf, promptIndex: _, ...options } = given;
    const { inner, guard, offer, readerLeft } = this;
    const all = this.withBound(options);
    const requests = [offer, ...ownOptions(inner), options];
    const config = configOf?.() ?? {};
    const isGuarded = (tool: unknown) => offer.actions?.includes(tool) || isBehind(tool, guard);
    const runnerOf = (tool: unknown) =>
      isGuarded(tool) ? (canPause(config) ? "pausing" : "guarded") : undefined;
    return new ModelCall({
      ...{ guard, inner, messages, options, config, readerLeft },
      entry: this.entry,
      parent: { runId: manager?.runId, handlers: manager?.handlers ?? [] },
      offered: new OfferedTools(
        requests,
        offer.actions ? answersAmong(toolsIn(requests), offer.actions) : answersOf(all),
        runnerOf,
      ),
    });
  }
}

/**
 * A chat model behind the input and output gates, whose tool calls pass the `tool_call` gate. No listener
 * gets anything that is blocked. What is not a chat model is refused with a TypeError.
 *
 * @example
 * const model = guardModel(new ChatOpenAI({ model: "gpt-4o-mini" }), guard).bindTools(tools);
 */
export function guardModel(model: Inner, guard: Guard, options?: EntryOptions): GuardedModel {
  requireGuard(guard);
  const entry = readOptions(options, "guardModel");
  return model instanceof GuardedModel && GuardedModel.unwrap(model, guard) !== model
    ? model
    : new GuardedModel(model, guard, {}, entry);
}
