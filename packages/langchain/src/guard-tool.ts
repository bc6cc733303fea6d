import type { Guard } from "@fourgates/core";
import { type Run, requireGuard, type Site, snapshot, type ToolCall } from "@fourgates/core/adapter";
import type { CallbackManagerForToolRun } from "@langchain/core/callbacks/manager";
import { ensureConfig } from "@langchain/core/runnables";
import type { StructuredToolInterface, ToolRunnableConfig } from "@langchain/core/tools";
import { admitCall, type End } from "./admit-call.ts";
import { copyWith } from "./inner-model.ts";
import { asArguments } from "./offered-tools.ts";
import { readToolValue } from "./read-messages.ts";
import { isInsideRule, siteUnder } from "./rule-runs.ts";
import { isControlFlow, runFor } from "./shared-run.ts";
import { besideSiblings } from "./siblings.ts";

const GUARD = Symbol.for("fourgates.langchain.guard");

const guardsOf = new WeakMap<object, WeakSet<Guard>>();

/** Whether this is a guarded tool, its serialized form, or one that a guarded copy was made of. */
export const isBehind = (tool: unknown, guard: Guard) =>
  Object(tool)[GUARD] === guard || guardsOf.get(Object(tool))?.has(guard) === true;

interface Callable {
  name: string;
  responseFormat?: string;
  returnDirect?: boolean;
  _call(input: unknown, manager?: CallbackManagerForToolRun, config?: ToolRunnableConfig): unknown;
}

export const isGuardable = (tool: unknown): tool is Callable =>
  typeof Object(tool)._call === "function" && "schema" in Object(tool);

/** One call of a tool, once it has passed. */
class ToolRun {
  constructor(
    private readonly tool: Callable,
    private readonly call: ToolCall,
    private readonly run: Run,
    private readonly site: Site,
    private readonly end: End,
  ) {}

  async start(work: () => unknown): Promise<unknown> {
    try {
      const started = await this.waitFor((async () => work())());
      const isGenerator =
        typeof Object(started).next === "function" && Symbol.asyncIterator in Object(started);
      return isGenerator ? this.each(started as AsyncGenerator) : await this.judgeResult(started);
    } catch (error) {
      await this.end({ error });
      throw error;
    }
  }

  /** What a generator yields goes to listeners, and what it returns is its result. */
  private async *each(events: AsyncGenerator) {
    try {
      for (;;) {
        const { done, value } = await this.waitFor(events.next());
        if (done) return await this.judgeResult(value);
        const event = snapshot(value);
        await this.run.results.judge({ ...this.call, contents: readToolValue(event) }, this.site);
        yield event;
      }
    } catch (error) {
      await this.end({ error });
      throw error;
    } finally {
      // Not awaited: after a stop, the tool may be stuck.
      events.return(undefined).catch(() => {});
    }
  }

  private async judgeResult(result: unknown): Promise<unknown> {
    const { run, site, tool } = this;
    const hasArtifact = tool.responseFormat === "content_and_artifact" && Array.isArray(result);
    const contents = (hasArtifact ? result.filter((value) => value != null) : [result]).flatMap(
      readToolValue,
    );
    await run.results.judge({ ...this.call, contents }, site);
    // No model replies after such a tool, so its result is the answer.
    if (tool.returnDirect) await run.judge(run.rulesAt("output"), contents.slice(0, 1), site);
    await this.end({ result });
    return result;
  }

  private waitFor<T>(work: Promise<T>): Promise<T> {
    return this.run.results.fromTool(work, this.call, this.site, isControlFlow);
  }
}

/**
 * A copy of a tool behind the `tool_call` and `tool_result` gates. It runs only for arguments that passed,
 * and no listener gets a result, an artifact or an error that is blocked.
 *
 * @example
 * new ToolNode([guardTool(lookup, guard)]);
 */
export function guardTool<Tool extends Pick<StructuredToolInterface, "name" | "schema">>(
  tool: Tool,
  guard: Guard,
): Tool {
  requireGuard(guard);
  if (!isGuardable(tool)) {
    throw new TypeError(
      "guardTool takes a tool from tool(), or an instance of StructuredTool; wrap a runnable with tool()",
    );
  }
  if (Object(tool)[GUARD] === guard) return tool;
  const _call: Callable["_call"] = async (input, manager, config = ensureConfig()) => {
    if (isInsideRule()) return tool._call(input, manager, config);
    const parent = { runId: manager?.runId, handlers: manager?.handlers ?? [] };
    const run = runFor(guard, config, parent);
    const site = siteUnder(parent, run, config.signal);
    const call = { id: config.toolCall?.id, tool: tool.name, arguments: asArguments(input) };
    return besideSiblings(run, () =>
      admitCall(run, call, site, config, {
        start: (given, end) =>
          new ToolRun(tool, call, run, site, end).start(() =>
            tool._call(input, manager, { ...given, signal: site.signal }),
          ),
        deny: (message) => (tool.responseFormat === "content_and_artifact" ? [message, undefined] : message),
      }),
    );
  };
  // A callback handler is shown nothing else of a tool.
  const toJSON = () =>
    Object.defineProperty(Object(tool).toJSON(), GUARD, { value: guard, configurable: true });
  guardsOf.set(tool, (guardsOf.get(tool) ?? new WeakSet()).add(guard));
  return copyWith(tool, { _call, toJSON, [GUARD]: guard });
}
