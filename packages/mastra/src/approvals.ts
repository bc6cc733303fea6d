import type { Answer, Run, Site, ToolCall } from "@fourgates/core/adapter";
import type { RunSetup } from "./shapes.ts";

export interface Resume {
  /** Undefined if the caller has left it to Mastra to pick the call. */
  callId: string | undefined;
  isDeclined: boolean;
  isApproved: boolean;
}

/** Mastra's note of a call that waits. A sub-agent's approval has a `delegatedRunId`. */
interface Waiting {
  type: "approval" | "suspension";
  runId?: string;
  toolCallId: string;
  delegatedRunId?: string;
}

/** `hasStarted` is set if the call only goes on, and then the resume's data is for whatever has paused inside it. */
type CallAnswer = Answer & { hasStarted: boolean };

/** Which calls of a step wait for an approval, and what a resume says of them. Mastra tells a tool neither. */
export class Approvals {
  private readonly answers = new Map<string, CallAnswer>();
  private readonly calls = new Map<string | undefined, ToolCall>();
  private isResuming = false;

  constructor(private readonly run: Run) {}

  /**
   * Mastra starts a waiting call only once it has its answer. Calls that were queued behind it start too, and those
   * have none. This gives the call that was declined, if one was.
   */
  resumeFrom(
    { runId, runMessages = [] }: RunSetup,
    { callId, isDeclined, isApproved }: Resume,
  ): ToolCall | undefined {
    this.isResuming = true;
    const calls = runMessages
      .flatMap(({ content }) => content.parts)
      .flatMap((part) => (part.type === "tool-invocation" ? part.toolInvocation : []));
    const waiting = runMessages
      .flatMap(({ content: { metadata } }) => [metadata?.pendingToolApprovals, metadata?.suspendedTools])
      .flatMap((entries) => Object.values<Waiting>(Object(entries)))
      .filter((entry) => entry.runId === runId);
    const ids = callId === undefined ? waiting.map(({ toolCallId }) => toolCallId) : [callId];
    for (const id of ids) {
      const entry = waiting.find(({ toolCallId }) => toolCallId === id);
      // A tool that suspended itself has used its approval, and only goes on. A model may use an id again in a later step.
      const hasStarted = entry?.type === "suspension" || entry?.delegatedRunId !== undefined;
      if (!hasStarted && !isDeclined && !isApproved) continue;
      const answerId = hasStarted ? crypto.randomUUID() : `${runId} ${calls.length} ${id}`;
      const answer = { approved: hasStarted || !isDeclined, id: answerId, hasStarted };
      const call = calls.findLast(({ toolCallId }) => toolCallId === id);
      if (call && !answer.approved)
        return { id, tool: call.toolName, arguments: call.args, runBy: "pausing", answer };
      this.answers.set(id, answer);
    }
    return undefined;
  }

  /** An answer serves one start of its tool. */
  take(callId: string): CallAnswer | undefined {
    const answer = this.answers.get(callId);
    this.answers.delete(callId);
    return answer;
  }

  /** No answer holds for a call that the model makes from now on. */
  startStep(): void {
    this.isResuming = false;
    this.answers.clear();
    this.calls.clear();
  }

  noteCall(call: ToolCall): void {
    if (call.runBy) this.calls.set(call.id, call);
  }

  /** Whether more than one call of this step may pause. Its reply has been judged, so asking costs no check. */
  maySeveralPause(site: Site): boolean {
    if (this.run.stop || !this.run.needs("pauses")) return false;
    const asking = [...this.calls.values()].filter((call) => {
      const result = this.run.call(call, site);
      if (result instanceof Promise) return Boolean(result.catch(() => {}));
      return result.kind !== "stop" && result.value;
    });
    return this.isResuming || asking.length > 1;
  }
}
