import { isToolUIPart } from "ai";
import type { ChatMessage } from "../inspect.ts";
import { type Answering, ToolCall } from "./tool-call.tsx";

type Props = Answering & { message: ChatMessage; isUnanswered: boolean };

export function Message({ message, isUnanswered, ...answering }: Props) {
  return message.parts.map((part, index) => {
    if (isToolUIPart(part)) return <ToolCall key={part.toolCallId} part={part} {...answering} />;
    if (part.type === "data-stop") {
      const { name, position, errored } = part.data;
      return (
        <p key={index} className="note stop">
          Stopped by <code>{name}</code> at the {position} gate
          {errored && ", because its check could not run"}
        </p>
      );
    }
    if (part.type !== "text" || !part.text) return null;
    return (
      <p key={index} className={`bubble ${message.role}`}>
        {part.text}
        {isUnanswered && <small>Not answered, and left out of the chat</small>}
      </p>
    );
  });
}
