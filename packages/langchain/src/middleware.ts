import type { Guard } from "@fourgates/core";
import { type Run, requireGuard, type Site } from "@fourgates/core/adapter";
import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { ensureConfig } from "@langchain/core/runnables";
import { GuardedModel } from "./guard-model.ts";
import { guardTool, isGuardable } from "./guard-tool.ts";
import type { Inner } from "./inner-model.ts";
import { judgeWholeReply } from "./judge-reply.ts";
import { OfferedTools } from "./offered-tools.ts";
import { readMessage, readMessages, readToolValue } from "./read-messages.ts";
import { siteUnder } from "./rule-runs.ts";
import { isControlFlow, isInGraph, parentOf, runFor } from "./shared-run.ts";
import { stoppedCall, withoutRefused } from "./thread.ts";

// By shape, so that this package needs only `@langchain/core`.
interface Middleware {
  name: string;
}

interface ModelRequest {
  model: Inner;
  tools: unknown[];
}

interface ToolRequest {
  toolCall: { id?: string; name: string; args: unknown };
  tool: unknown;
}

type Next<Request> = (request: Request) => Promise<unknown>;
type Here = () => { run: Run; site(): Site };

function hereFor(guard: Guard): Here {
  return () => {
    const config = ensureConfig();
    if (!isInGraph(config)) {
      throw new Error(
        "guardrailMiddleware can't tell this agent's runs apart; use a version of langchain that its docs name",
      );
    }
    const parent = parentOf(config);
    const run = runFor(guard, config, parent);
    return { run, site: () => siteUnder(parent, run, config.signal) };
  };
}

/** Goes first. It raises the stop where no retry can catch it, and judges what other middleware made up. */
function outer(here: Here, keepsToolErrorsFatal: boolean) {
  return {
    name: "Fourgates",
    /** A throw here would leave the input in the thread, so it is taken out, and the next hook throws. */
    async beforeAgent({ messages }: { messages: BaseMessage[] }) {
      const { run, site } = here();
      try {
        await run.history.admit(readMessages(messages, true), site());
        return undefined;
      } catch (error) {
        if (!run.stop) throw error;
        return { messages: withoutRefused(messages, run.stop) };
      }
    },

    async wrapModelCall(request: ModelRequest, next: Next<ModelRequest>) {
      const { run, site } = here();
      run.throwIfStopped();
      const response = await next(request).finally(() => run.throwIfStopped());
      if (AIMessage.isInstance(response) && !run.history.knows({ ...readMessage(response), results: [] })) {
        await judgeWholeReply(
          { run, site: site(), offered: new OfferedTools(request.tools, () => false) },
          response,
        );
      }
      return response;
    },

    /** A throw here would leave the call unanswered in the thread, so the stop is raised at the next step. */
    async wrapToolCall(request: ToolRequest, next: Next<ToolRequest>) {
      const { run, site } = here();
      const { toolCall } = request;
      try {
        run.throwIfStopped();
        const response = await next(request);
        const result = { id: toolCall.id, tool: toolCall.name, contents: readToolValue(response) };
        if (!run.history.knows({ role: "tool", texts: [], results: [result] }))
          await run.tools.judgeResult(result, site());
        run.throwIfStopped();
        return response;
      } catch (error) {
        if (isControlFlow(error)) throw error;
        run.stopOr(error);
        if (run.stop) return stoppedCall(toolCall);
        if (keepsToolErrorsFatal || site().signal?.aborted) throw error;
        return asToolError(error, toolCall, run);
      }
    },
  };
}

/** An agent hands a tool's error to the model, but only until some middleware wraps its tool calls, as we do. */
function asToolError(error: unknown, { id = "", name }: ToolRequest["toolCall"], run: Run): ToolMessage {
  // It still does so for arguments that don't fit the schema.
  if (Object(error).toolError) throw error;
  const content = `${error}\n Please fix your mistakes.`;
  run.history.note({ id, tool: name, contents: [{ value: content }] });
  return new ToolMessage({ content, tool_call_id: id, name, status: "error" });
}

/** Goes last, so that it guards whichever model and tool the others chose. To them a stop looks like an empty answer. */
function inner(guard: Guard, here: Here) {
  const unlessStopped = async (work: () => Promise<unknown>, instead: () => unknown) => {
    const { run } = here();
    try {
      return await work();
    } catch (error) {
      run.stopOr(error);
      if (run.stop) return instead();
      throw error;
    }
  };
  return {
    name: "FourgatesInner",
    async wrapModelCall(request: ModelRequest, next: Next<ModelRequest>) {
      const { _getModelInstance: instance } = Object(request.model);
      const chosen = GuardedModel.unwrap(
        instance ? await instance.call(request.model) : request.model,
        guard,
      );
      const model = new GuardedModel(chosen, guard, { actions: request.tools });
      return unlessStopped(
        () => next({ ...request, model }),
        () => new AIMessage(""),
      );
    },

    wrapToolCall(request: ToolRequest, next: Next<ToolRequest>) {
      const { toolCall, tool } = request;
      const call = async () => {
        if (isGuardable(tool)) return next({ ...request, tool: guardTool(tool as never, guard) });
        const { run, site } = here();
        await run.tools.confirmCall(
          { id: toolCall.id, tool: toolCall.name, arguments: toolCall.args },
          site(),
        );
        return next(request);
      };
      return unlessStopped(call, () => stoppedCall(toolCall));
    },

    /** The first of the hooks that run after an agent, however it ended. */
    afterAgent: () => here().run.throwIfStopped(),
  };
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
): [Middleware, ...Others, Middleware] {
  requireGuard(guard);
  if (others !== undefined && !Array.isArray(others))
    throw new TypeError("guardrailMiddleware takes your other middleware as a list");
  const theirs: readonly Middleware[] = others ?? [];
  const has = (hook: string) => theirs.some((middleware) => Object(middleware)[hook]);
  const here = hereFor(guard);
  // Their hooks may call a model, as a summarizer does, so none runs after a stop. Each hook costs a step.
  const raise = () => here().run.throwIfStopped();
  const barrier = {
    name: "FourgatesBarrier",
    ...(has("beforeAgent") && { beforeAgent: raise }),
    ...(has("beforeModel") && { beforeModel: raise }),
  };
  const barriers = has("beforeAgent") || has("beforeModel") ? [barrier] : [];
  return [outer(here, has("wrapToolCall")), ...barriers, ...theirs, inner(guard, here)] as never;
}
