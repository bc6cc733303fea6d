import { didRun } from "@fourgates/ai-sdk/client";
import { type DynamicToolUIPart, getToolName, type ToolUIPart } from "ai";

type Part = ToolUIPart | DynamicToolUIPart;

export interface Answering {
  isBusy: boolean;
  answer(id: string, approved: boolean): void;
  /** Undefined while answers are held back, since another call has none yet. */
  answerAgain: (() => void) | undefined;
}

function statusOf(part: Part, { isBusy, answerAgain }: Answering): string {
  if (part.state === "approval-requested") return "needs your approval";
  if (part.state === "approval-responded" && !answerAgain) return "waits for your other answers";
  const ran = didRun(part);
  if (ran === undefined && part.state === "output-error" && !part.approval) return "failed";
  if (isBusy && (ran === undefined || part.state === "input-streaming")) return "is under way";
  return ran === undefined ? "may have run" : ran ? "ran" : "did not run";
}

const asText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

export function ToolCall({ part, ...answering }: Answering & { part: Part }) {
  const { isBusy, answer, answerAgain } = answering;
  const isAsking = part.state === "approval-requested";
  const isInDoubt = part.approval && part.state.startsWith("output") && didRun(part) === undefined;
  const isUnconfirmed = part.state === "approval-responded" && !isBusy && answerAgain;
  return (
    <div className={`card tool ${isAsking || isUnconfirmed ? "open" : part.state}`}>
      <div>
        <strong>
          <code>{getToolName(part)}</code> {statusOf(part, answering)}
        </strong>{" "}
        <code>{asText(part.input)}</code>
        <small>
          {isUnconfirmed
            ? "The server didn't confirm your answer. It is safe to send again: a credit never runs twice."
            : asText(part.output ?? part.errorText)}
        </small>
        {isInDoubt && <small>An earlier try may have gone through, so check your account.</small>}
      </div>
      {isAsking && (
        <>
          <button
            type="button"
            className="primary"
            disabled={isBusy}
            onClick={() => answer(part.approval.id, true)}
          >
            Approve
          </button>
          <button type="button" disabled={isBusy} onClick={() => answer(part.approval.id, false)}>
            Deny
          </button>
        </>
      )}
      {isUnconfirmed && (
        <button type="button" className="primary" onClick={answerAgain}>
          {part.approval.approved ? "Approve again" : "Deny again"}
        </button>
      )}
    </div>
  );
}
