import { DENIED, type Run, type Site, type ToolCall } from "@fourgates/core/adapter";
import { ToolMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { GraphTask, type Outcome } from "./graph-task.ts";

interface Ways {
  /** Runs the tool, and calls `end` once it has its result or its error. */
  start(end: (outcome: Outcome) => void): Promise<unknown>;
  /** Puts a denial in the form of the tool's result. */
  deny(message: ToolMessage): unknown;
}

/** Runs a tool once its call has passed, and has any approval that it needs. That may pause the graph. */
export async function admitCall(
  run: Run,
  call: ToolCall,
  site: Site,
  config: RunnableConfig,
  ways: Ways,
): Promise<unknown> {
  const task = GraphTask.of(run, config);
  const before = task && (await task.outcomeOf(run, call));
  if (before && "error" in before) throw new Error(String(before.error));
  if (before) return before.result;

  const answer = task && (await task.answerTo(run, call));
  const isAllowed = await run.calls.admit(
    { ...call, answer },
    site,
    task && ((request) => task.pause(run, call, request)),
  );
  if (isAllowed) return ways.start(task ? await task.start(run, call) : () => {});
  if (call.id === undefined) throw new Error(DENIED);
  return ways.deny(
    new ToolMessage({ content: DENIED, tool_call_id: call.id, name: call.tool, status: "error" }),
  );
}
