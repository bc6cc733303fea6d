import { useChat } from "@ai-sdk/react";
import { dropBlocked, readStop } from "@fourgates/ai-sdk/client";
import type { Firing } from "@fourgates/core";
import {
  type DataUIPart,
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithApprovalResponses,
} from "ai";
import { useEffect, useState } from "react";
import type { ChatData, ChatMessage, Line } from "../inspect.ts";

/** What the server said of its latest answer. */
export interface Inspection {
  request?: Line[];
  firings?: Firing[];
}

/** A reply that failed or was stopped may have nothing in it. */
export const hasContent = ({ parts }: ChatMessage) =>
  parts.some((part) => (part.type === "text" ? part.text : part.type !== "step-start"));

/** The user has moved on from such a message. If it were sent again, its answer would come under the next one. */
export const isUnanswered = (messages: ChatMessage[], index: number) =>
  messages[index]?.role === "user" && messages[index + 1]?.role === "user";

export function useDeskChat(tenant: string) {
  const [inspection, setInspection] = useState<Inspection>({});
  const chat = useChat<ChatMessage>({
    transport: new DefaultChatTransport({
      headers: { "x-tenant": tenant },
      prepareSendMessagesRequest({ messages }) {
        setInspection({});
        const sent = messages.filter(hasContent).filter((_, index, all) => !isUnanswered(all, index));
        return { body: { messages: sent } };
      },
    }),
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
    onData(part) {
      const { type, data } = part as DataUIPart<ChatData>;
      if (type === "data-request") setInspection({ request: data });
      if (type === "data-firings") setInspection((last) => ({ ...last, firings: data }));
    },
    // A stop comes as an error where no reply can be given, as when another call of its step waits for an approval.
    onError: (error) => chat.setMessages((messages) => dropBlocked(messages, readStop(error))),
  });
  const { stop } = chat;
  useEffect(() => () => void stop(), [stop]);
  return { ...chat, inspection };
}
