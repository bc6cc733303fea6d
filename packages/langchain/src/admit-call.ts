import { DENIED, type Run, type Site, type ToolCall } from "@fourgates/core/adapter";
import { ToolMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { GraphTask, type Outcome } from "./graph-task.ts";

export type End = (outcome: Outcome) => Promise<void> | undefined;

interface Ways {
  /** Runs the tool with this config, and awaits `end` once it has its result or its error. */
  start(config: RunnableConfig, end: End): Promise<unknown>;
  /** Puts a denial in the form of the tool's result. */
  deny(message: ToolMessage): unknown;
}

const WITHIN = "__fourgates_within";

/** A checkpointer gives a `Command` back as plain data. */
async function revived(result: unknown): Promise<unknown> {
  if (Array.isArray(result)) return Promise.all(result.map(revived));
  if (Object(result).lg_name !== "Command") return result;
  try {
    return new (await import("@langchain/langgraph")).Command(Object(result));
  } catch (cause) {
    throw new Error("A tool's Command can't be restored after the pause; install @langchain/langgraph", {
      cause,
    });
  }
}

/** Runs a tool once its call has passed, and has any approval that it needs. That may pause the graph. */
export async function admitCall(
  run: Run,
  call: ToolCall,
  site: Site,
  config: RunnableConfig,
  ways: Ways,
): Promise<unknown> {
  const denied = () => {
    if (call.id === undefined) throw new Error(DENIED);
    return ways.deny(
      new ToolMessage({ content: DENIED, tool_call_id: call.id, name: call.tool, status: "error" }),
    );
  };
  const task = GraphTask.of(run, config);
  if (!task) return (await run.calls.admit(call, site)) ? ways.start(config, () => undefined) : denied();

  const use = task.useOf(run, call, config.configurable?.[WITHIN] ?? []);
  const before = await task.outcomeOf(use);
  if (before && "error" in before) throw new Error(String(before.error));
  if (before) return revived(before.result);

  const answer = await task.answerTo(use);
  const pause = (request: object) => task.pause(run, use, { ...request, toolCallId: call.id });
  if (!(await run.calls.admit({ ...call, answer }, site, pause))) return denied();
  const configurable = { ...config.configurable, [WITHIN]: [...use.within, use.key] };
  return ways.start({ ...config, configurable }, await task.start(use, answer !== undefined));
}
