import { type DynamicToolUIPart, getToolName, isToolUIPart, type ToolUIPart, type UIMessage } from "ai";

interface Answering {
  isBusy: boolean;
  answer(response: { id: string; approved: boolean }): unknown;
}

const STATES: Record<ToolUIPart["state"], string> = {
  "input-streaming": "proposed",
  "input-available": "running",
  "approval-requested": "needs your approval",
  "approval-responded": "answered",
  "output-available": "ran",
  "output-denied": "denied",
  "output-error": "failed",
};

function ToolCall({ part, isBusy, answer }: Answering & { part: ToolUIPart | DynamicToolUIPart }) {
  return (
    <div className={`card tool ${part.state}`}>
      <div>
        <strong>
          <code>{getToolName(part)}</code> {STATES[part.state]}
        </strong>
        <p>
          <code>{JSON.stringify(part.input)}</code>
        </p>
      </div>
      {part.state === "approval-requested" &&
        [true, false].map((approved) => (
          <button
            key={String(approved)}
            type="button"
            className={approved ? "primary" : undefined}
            disabled={isBusy}
            onClick={() => answer({ id: part.approval.id, approved })}
          >
            {approved ? "Approve" : "Deny"}
          </button>
        ))}
    </div>
  );
}

export function Message({ message, ...answering }: Answering & { message: UIMessage }) {
  return message.parts.map((part, index) => {
    if (isToolUIPart(part)) return <ToolCall key={part.toolCallId} part={part} {...answering} />;
    if (part.type !== "text" || !part.text) return null;
    return (
      <p key={index} className={`bubble ${message.role}`}>
        {part.text}
      </p>
    );
  });
}
