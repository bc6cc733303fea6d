import { useChat } from "@ai-sdk/react";
import { dropBlocked, readStop, type Stop } from "@fourgates/ai-sdk/client";
import { lastAssistantMessageIsCompleteWithApprovalResponses } from "ai";
import { useState } from "react";

/** A stop, kept apart from the messages so that it is never sent to the model. */
export interface Notice extends Stop {
  id: string;
  /** How many messages come before it. */
  place: number;
}

/** `useChat`, with what was blocked dropped from its history, and a notice in its place. */
export function useGuardedChat() {
  const [notices, setNotices] = useState<Notice[]>([]);
  const chat = useChat({
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
    onError(error) {
      const stop = readStop(error);
      if (!stop) return;
      chat.setMessages((messages) => {
        const kept = dropBlocked(messages, stop);
        const notice = { ...stop, id: crypto.randomUUID(), place: kept.length };
        setNotices((earlier) =>
          [...earlier, notice].map((each) => ({ ...each, place: Math.min(each.place, kept.length) })),
        );
        return kept;
      });
    },
  });
  return { ...chat, notices, failure: readStop(chat.error) ? undefined : chat.error };
}
