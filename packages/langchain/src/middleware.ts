import type { Guard } from "@fourgates/core";
import { orThrow, type Run, requireGuard, type Site } from "@fourgates/core/adapter";
import { runLike } from "@fourgates/core/adapter/internal";
import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { ensureConfig } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { GuardedModel } from "./guard-model.ts";
import { guardTool, isGuardable } from "./guard-tool.ts";
import { copyWith, type Inner } from "./inner-model.ts";
import { canPause, invocationOf, isControlFlow, isInGraph, modelMakerOf } from "./internals.ts";
import { OfferedTools, schemasOf } from "./offered-tools.ts";
import { type EntryOptions, readOptions } from "./options.ts";
import { readMessages, readToolValue } from "./read-messages.ts";
import { judgeUnlessPassed } from "./reply.ts";
import { siteUnder } from "./rule-runs.ts";
import { runTool } from "./run-tool.ts";
import { parentOf, runFor } from "./shared-run.ts";
import { isReplyOf, replyMessage } from "./stopped-reply.ts";
import { forgetArguments, isStoppedReply, stoppedCall, stoppedReply, withoutRefused } from "./thread.ts";

// By shape, so that this package needs only `@langchain/core`.
interface Middleware {
  name: string;
}

interface ModelRequest {
  model: Inner;
  tools: unknown[];
  responseFormat?: unknown;
}

interface ToolRequest {
  toolCall: { id?: string; name: string; args: unknown };
  tool: unknown;
  state: { messages: BaseMessage[] };
}

type Next<Request> = (request: Request) => Promise<unknown>;
type Here = () => { run: Run; site(): Site };

/** The responses that came from a guarded model or tool, and not from other middleware. */
const judged = new WeakSet<object>();

/** The runs of agents that must return structured output, so that a reply can't end them. */
const structured = new WeakSet<Run>();

/** The app's reply if the run has stopped. If it has none to give, this throws the stop. */
function replyIfStopped(run: Run): string | undefined {
  const text = structured.has(run) ? undefined : run.replyText;
  if (text === undefined) run.throwIfStopped();
  return text;
}

async function guardedModelFor({ model, tools }: ModelRequest, guard: Guard): Promise<GuardedModel> {
  const chosen = GuardedModel.unwrap((await modelMakerOf(model)?.()) ?? model, guard);
  return new GuardedModel(chosen, guard, { actions: tools });
}

function hereFor(guard: Guard, options: EntryOptions): Here {
  return () => {
    const config = ensureConfig();
    if (!isInGraph(config))
      throw new Error("guardrailMiddleware's hooks run only inside an agent from createAgent");
    const parent = parentOf(config);
    const run = runFor(guard, config, parent, options);
    return { run, site: () => siteUnder(parent, run, config.signal) };
  };
}

/** Goes first. It raises the stop where no retry can catch it, and judges what other middleware made up. */
function outer(guard: Guard, here: Here, keepsToolErrorsFatal: boolean) {
  return {
    name: "Fourgates",
    /** A throw here would leave the input in the thread, so it is taken out, and the next hook throws. */
    async beforeAgent({ messages }: { messages: BaseMessage[] }) {
      const { run, site } = here();
      const read = readMessages(messages, true);
      const result = await run.input({ messages: read, isWhole: true }, site());
      if (result.kind !== "stop") {
        const given = new Set<unknown>(messages);
        const rewritten = read.flatMap(({ source }) => (given.has(source?.value) ? [] : source?.value));
        // A message takes the place of the one that has its id.
        return rewritten.length > 0 ? { messages: rewritten } : undefined;
      }
      const judgeAlone = (indexes: number[]) =>
        runLike(run).input(
          { messages: read.filter((_, index) => indexes.includes(index)) },
          { ...site(), signal: ensureConfig().signal },
        );
      return {
        messages: await withoutRefused(messages, result.error, run.replyText !== undefined, judgeAlone),
      };
    },

    async wrapModelCall(request: ModelRequest, next: Next<ModelRequest>) {
      const { run, site } = here();
      // An agent inside a graph may be one of several that share the guard.
      if (run.needs("flow labels"))
        run.noteTools(schemasOf(request.tools), invocationOf(ensureConfig()).isOutermost);
      if (request.responseFormat) structured.add(run);
      let response: unknown;
      try {
        run.throwIfStopped();
        response = await next(request);
        run.throwIfStopped();
        return await judgeMadeUp(run, site(), request, response);
      } catch (error) {
        if (replyIfStopped(run) === undefined) throw error;
        // After a stop, a guarded model sends no request. It gives the reply, in every form that a listener expects.
        return isReplyOf(run, response) ? response : (await guardedModelFor(request, guard)).invoke([]);
      }
    },

    /** A throw here would leave the call unanswered in the thread, so the stop is raised at the next step. */
    async wrapToolCall(request: ToolRequest, next: Next<ToolRequest>) {
      const { run, site } = here();
      const { toolCall } = request;
      run.noteHistory(() => readMessages(request.state.messages, false));
      try {
        run.throwIfStopped();
        const response = await next(request);
        const source = { value: response, read: readToolValue };
        const result = { id: toolCall.id, tool: toolCall.name, contents: readToolValue(response), source };
        if (!run.hasPassed({ results: [result] })) await orThrow(run.afterTool(result, site()));
        if (Object(request.tool).returnDirect && !judged.has(response as object))
          await orThrow(run.output({ answer: readToolValue(source.value)[0] }, site()));
        run.throwIfStopped();
        return source.value;
      } catch (error) {
        if (isControlFlow(error)) throw error;
        run.stopOr(error);
        if (run.stop?.position === "tool_call") forgetArguments(request.state.messages, toolCall.id);
        if (run.stop) return stoppedCall(toolCall, run.noticeFor(toolCall.id));
        if (keepsToolErrorsFatal || site().signal?.aborted) throw error;
        return asToolError(error, toolCall, run);
      }
    },
  };
}

/** What middleware gave in a model's place: a message, a `Command`, or a structured response with its messages. */
async function judgeMadeUp(run: Run, site: Site, request: ModelRequest, response: unknown): Promise<unknown> {
  if (isStoppedReply(response))
    throw new Error(
      "A middleware replayed the empty reply of a run that a guardrail stopped; don't cache it",
    );
  if (!AIMessage.isInstance(response) && judged.has(response as object)) return response;
  const { messages = [response], structuredResponse: value } = Object(Object(response).update ?? response);
  const offered = new OfferedTools(
    [request],
    () => false,
    () => (canPause(ensureConfig()) ? "pausing" : "guarded"),
  );
  if (AIMessage.isInstance(response)) return judgeUnlessPassed({ run, site, offered }, response);
  // A structured response and its messages would have to change together.
  const asItIs = { ...site, canRewrite: false };
  for (const message of [messages].flat().filter(AIMessage.isInstance))
    await judgeUnlessPassed({ run, site: asItIs, offered }, message);
  if (value !== undefined) await orThrow(run.output({ answer: { value } }, asItIs));
  return response;
}

/** An agent hands a tool's error to the model, but only until some middleware wraps its tool calls, as we do. */
function asToolError(error: unknown, { id = "", name }: ToolRequest["toolCall"], run: Run): ToolMessage {
  // It still does so for arguments that don't fit the schema.
  if (Object(error).toolError) throw error;
  const content = `${error}\n Please fix your mistakes.`;
  run.notePassed({ results: [{ id, tool: name, contents: [{ value: content }] }] });
  return new ToolMessage({ content, tool_call_id: id, name, status: "error" });
}

/** Goes last, so that it guards whichever model and tool the others chose. To them a stop looks like an empty answer. */
function inner(guard: Guard, here: Here) {
  const unlessStopped = async (work: () => Promise<unknown>, instead: () => unknown) => {
    const { run } = here();
    try {
      const response = await work();
      if (Object(response) === response) judged.add(response as object);
      return response;
    } catch (error) {
      run.stopOr(error);
      if (run.stop) return instead();
      throw error;
    }
  };
  return {
    name: "FourgatesInner",
    async wrapModelCall(request: ModelRequest, next: Next<ModelRequest>) {
      const model = await guardedModelFor(request, guard);
      return unlessStopped(() => next({ ...request, model }), stoppedReply);
    },

    wrapToolCall(request: ToolRequest, next: Next<ToolRequest>) {
      const { toolCall, tool } = request;
      const call = async () => {
        if (isGuardable(tool)) return next({ ...request, tool: guardTool(tool as never, guard) });
        const { run, site } = here();
        const read = { id: toolCall.id, tool: toolCall.name, arguments: toolCall.args };
        return runTool(run, read, site(), ensureConfig(), {
          start: (given) =>
            AsyncLocalStorageProviderSingleton.runWithConfig(given, () => next(request), true),
        });
      };
      return unlessStopped(call, () => stoppedCall(toolCall, here().run.noticeFor(toolCall.id)));
    },

    /** The first of the hooks that run after an agent, however it ended. */
    afterAgent({ messages }: { messages: BaseMessage[] }) {
      const { run } = here();
      const text = replyIfStopped(run);
      return text === undefined || isReplyOf(run, messages.at(-1))
        ? undefined
        : { messages: [replyMessage(run, text)] };
    },
  };
}

/** Their hooks may call a model, as a summarizer does, so none runs after a stop. */
function idleAfterStop(middleware: Middleware, here: Here): Middleware {
  const hooks = ["beforeAgent", "beforeModel", "afterModel", "afterAgent"].flatMap((name) => {
    const given = Object(middleware)[name];
    if (!given) return [];
    const hook = (...parameters: unknown[]) => {
      if (replyIfStopped(here().run) !== undefined) return undefined;
      return (given.hook ?? given).apply(middleware, parameters);
    };
    return [[name, given.hook ? { ...given, hook } : hook]];
  });
  return hooks.length > 0 ? copyWith(middleware, Object.fromEntries(hooks)) : middleware;
}

/**
 * Guards a `createAgent` agent at all four gates, for every consumer of its run. Pass your other middleware
 * as the second argument, not beside it, so that ours can go around it.
 *
 * @example
 * createAgent({ model, tools, middleware: guardrailMiddleware(guard, [modelRetryMiddleware()]) });
 */
export function guardrailMiddleware<const Others extends readonly Middleware[] = []>(
  guard: Guard,
  others?: Others,
  options?: EntryOptions,
): [Middleware, ...Others, Middleware] {
  requireGuard(guard);
  if (others !== undefined && !Array.isArray(others))
    throw new TypeError("guardrailMiddleware takes your other middleware as a list");
  const theirs: readonly Middleware[] = others ?? [];
  const here = hereFor(guard, readOptions(options, "guardrailMiddleware"));
  const wrapsTools = theirs.some((middleware) => Object(middleware).wrapToolCall);
  return [
    outer(guard, here, wrapsTools),
    ...theirs.map((each) => idleAfterStop(each, here)),
    inner(guard, here),
  ] as never;
}
