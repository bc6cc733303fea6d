import { readStop } from "@fourgates/ai-sdk/client";
import { APICallError, isToolUIPart } from "ai";
import { useEffect, useRef } from "react";
import { Composer } from "./composer.tsx";
import { Message } from "./message.tsx";
import { Panel } from "./panel.tsx";
import { hasContent, isUnanswered, useDeskChat } from "./use-desk-chat.ts";

/** `fetch` throws a TypeError when the connection fails, and a proxy answers with a page of its own. */
const isAway = (error: Error) =>
  error instanceof TypeError || (APICallError.isInstance(error) && Number(error.statusCode) > 500);

const explain = (error: Error) =>
  isAway(error) ? "The server can't be reached." : (readStop(error) ?? error).message;

/** A stop, or a conversation that is too large, would only fail again. */
const mayPassLater = (error: Error) =>
  !readStop(error) && !(APICallError.isInstance(error) && error.statusCode === 413);

export function Chat({ tenant }: { tenant: string }) {
  const chat = useDeskChat(tenant);
  const input = useRef<HTMLInputElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => input.current?.focus(), []);

  /** The button that was pressed is about to go, so the focus moves to the message box. */
  function act(action: () => unknown) {
    input.current?.focus();
    scroller.current?.scrollTo({ top: 0 });
    action();
  }
  // Unlike `regenerate`, this keeps the calls that ran.
  const sendAgain = () => act(() => chat.sendMessage());

  const messages = chat.messages.filter(hasContent);
  const isBusy = chat.status === "submitted" || chat.status === "streaming";
  const states = (messages.at(-1)?.parts ?? []).filter(isToolUIPart).map(({ state }) => state);
  const isAsking = states.includes("approval-requested");
  const isApproving = isAsking || states.includes("approval-responded");

  return (
    <>
      <main>
        <div className="scroller" ref={scroller}>
          <div role="log" aria-busy={isBusy}>
            {messages.length === 0 && (
              <p className="note">
                Try a question from below. Each tests one point of a security review, and the panel shows what
                the model's provider saw.
              </p>
            )}
            {messages.map((message, index) => (
              <Message
                key={message.id}
                message={message}
                isUnanswered={isUnanswered(messages, index)}
                isBusy={isBusy && index === messages.length - 1}
                answer={(id, approved) => act(() => chat.addToolApprovalResponse({ id, approved }))}
                answerAgain={isAsking ? undefined : sendAgain}
              />
            ))}
            {chat.error && (
              <div role="alert" className="card failure">
                {explain(chat.error)}
                {!isApproving && mayPassLater(chat.error) && (
                  <button type="button" onClick={sendAgain}>
                    Try again
                  </button>
                )}
              </div>
            )}
            <p role="status" className="note">
              {isBusy && "Working…"}
            </p>
          </div>
        </div>
        <Composer
          input={input}
          isBusy={isBusy}
          isApproving={isApproving}
          send={(text) => act(() => chat.sendMessage({ text }))}
          stop={() => act(chat.stop)}
        />
      </main>
      <Panel {...chat.inspection} />
    </>
  );
}
