import { andThen, type Eventual } from "../../engine/eventual.ts";
import { orThrow } from "../../engine/gate-result.ts";
import type { Site } from "../../engine/ledger.ts";
import type { Run } from "../../run/run.ts";
import { admitRequest } from "./admit-request.ts";
import type { LanguageModelHost } from "./host.ts";
import { hasReference, withoutReference } from "./item-references.ts";
import { readUnparsed, readWholeReply, StreamReader } from "./read-reply.ts";
import { ReplyEdits } from "./reply-edits.ts";
import type { Model, ModelRequest, Part } from "./shapes.ts";
import { type Closing, finishParts, replyParts, wholeReply } from "./stopped-reply.ts";
import { usageOf } from "./usage.ts";

/** How the run ends once it has stopped. All its models share this. */
interface Ending {
  readonly run: Run;
  canReply: boolean;
  hasReplied: boolean;
}

/** One request to a model. */
interface Exchange {
  model: Model;
  run: Run;
  site: Site;
  edits: ReplyEdits;
}

function gateStream(source: ReadableStream<Part>, { model, run, site, edits }: Exchange, closing: Closing) {
  const reader = source.getReader();
  const reply = run.reply<Part>(site, edits);
  const events = new StreamReader(edits);
  /** The parts that would end the blocks which the consumer has seen start. */
  const ends = new Map<string, Part>();
  /** Erroring a stream drops what is queued, so the error waits for the next pull. */
  let failure: { error: unknown } | undefined;
  let hasFailed = false;
  let isDone = false;

  async function end(): Promise<Part[]> {
    // A reply that broke off has no usage, and a stop for that would hide the provider's error.
    const usage = hasFailed ? [] : [usageOf(model.modelId, events.finish?.usage)];
    const parts = await orThrow(
      reply.end({ events: await events.readCutOff(), usage, hasFailed, ...edits.conditions }),
    );
    return edits.lastParts(parts, reply.isRewritten);
  }

  function take(part: Part): Eventual<Part[]> {
    hasFailed ||= part.type === "error";
    // An error doesn't wait behind held text unless it shows some itself, since the SDK may answer it with a retry.
    if (part.type === "error" && readUnparsed(part.error).length === 0)
      return andThen(orThrow(reply.push([])), (parts) => [...parts, part]);
    return andThen(events.read(part), (shown) => orThrow(reply.push(shown)));
  }

  function onRead(read: ReadableStreamReadResult<Part> | undefined): Eventual<Part[]> {
    if (isDone) return [];
    if (!read) return orThrow(reply.push([]));
    isDone = read.done;
    return read.done ? end() : take(read.value);
  }

  function onBroken(error: unknown): Promise<Part[]> {
    if (run.stopOr(error) !== error || site.signal?.aborted) throw error;
    failure = { error };
    hasFailed = true;
    return end();
  }

  function noteBlock(part: Part): void {
    const { type, id } = part;
    if (type === "text-start" || type === "reasoning-start") {
      const end = type.replace("start", "end");
      ends.set(`${end} ${id}`, { ...(hasReference(part) && withoutReference(part)), type: end, id });
    } else if (type === "text-end" || type === "reasoning-end") ends.delete(`${type} ${id}`);
  }

  return new ReadableStream<Part>(
    {
      async pull(controller) {
        let parts: Part[] = [];
        try {
          while (parts.length === 0 && !isDone) {
            if (failure) throw failure.error;
            parts = await reply.verdicts.unlessVerdict(() => reader.read()).then(onRead, onBroken);
          }
        } catch (error) {
          isDone = true;
          reply.verdicts.cancel();
          reader.cancel(error).catch(() => {});
          const { stop } = run;
          if (!stop) throw error;
          parts = [...ends.values(), ...closing(stop, events.finish?.usage)];
        }
        for (const part of parts) {
          noteBlock(part);
          controller.enqueue(part);
        }
        if (isDone) controller.close();
      },
      cancel(reason) {
        isDone = true;
        reply.verdicts.cancel();
        return reader.cancel(reason);
      },
    },
    { highWaterMark: 0 },
  );
}

function streamOf(parts: () => Part[]): ReadableStream<Part> {
  return new ReadableStream({
    pull(controller) {
      for (const part of parts()) controller.enqueue(part);
      controller.close();
    },
  });
}

/** The model behind the gates. It is upstream of the framework's callbacks and spans, so they see only what passed. */
export function guardModel(model: Model, ending: Ending, host: LanguageModelHost): Model {
  const { run } = ending;
  function takeReply(): string | undefined {
    const text = ending.canReply ? run.replyText : undefined;
    ending.hasReplied = text !== undefined;
    return text;
  }
  const closing: Closing = (stop, usage) => {
    const text = takeReply();
    if (text !== undefined) return replyParts(model, text, usage);
    if (host.stopsStreamWith === "throw") throw stop;
    return finishParts(model, host.stopsStreamWith, usage);
  };
  /** If the client fails because it can't parse the reply, what its error shows of that is judged. */
  async function send<T>(
    request: ModelRequest,
    site: Site,
    call: (admitted: ModelRequest) => PromiseLike<T>,
  ): Promise<[T, ReplyEdits]> {
    ending.canReply &&= request.responseFormat?.type !== "json";
    const admitted = await admitRequest(run, host, request, site);
    const edits = new ReplyEdits(run, host, request, admitted.restoring);
    return call({ ...admitted.request, abortSignal: site.signal }).then(
      (answer) => [answer, edits],
      async (error) => {
        const extras = readUnparsed(error);
        if (extras.length > 0)
          await orThrow(run.reply(site).end({ events: [{ kind: "extras", extras }], hasFailed: true }));
        throw error;
      },
    );
  }
  return {
    specificationVersion: model.specificationVersion,
    provider: model.provider,
    modelId: model.modelId,
    get supportedUrls() {
      return model.supportedUrls;
    },
    async doGenerate(request) {
      const site = host.here(run.signalWith(request.abortSignal));
      let usage: unknown;
      try {
        const [whole, edits] = await send(request, site, (admitted) => model.doGenerate(admitted));
        usage = whole.usage;
        const reply = run.reply<Part>(site, edits);
        const events = await readWholeReply(whole, edits);
        await orThrow(reply.end({ events, usage: [usageOf(model.modelId, usage)], ...edits.conditions }));
        return edits.whole(whole, reply.isRewritten);
      } catch (error) {
        run.stopOr(error);
        const text = takeReply();
        if (text === undefined) throw error;
        return wholeReply(model, text, usage);
      }
    },
    async doStream(request) {
      const site = host.here(run.signalWith(request.abortSignal));
      try {
        const [response, edits] = await send(request, site, (admitted) => model.doStream(admitted));
        return { ...response, stream: gateStream(response.stream, { model, run, site, edits }, closing) };
      } catch (error) {
        run.stopOr(error);
        const { stop } = run;
        if (!stop) throw error;
        return { stream: streamOf(() => closing(stop, undefined)) };
      }
    },
  };
}
