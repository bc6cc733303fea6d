import { isToolUIPart } from "ai";
import { Composer } from "./composer.tsx";
import { Firings } from "./firings.tsx";
import { Message } from "./message.tsx";
import { StopNotice } from "./stop-notice.tsx";
import { useGuardedChat } from "./use-guarded-chat.ts";

export function App() {
  const { id, messages, notices, failure, status, sendMessage, addToolApprovalResponse } = useGuardedChat();
  const isBusy = status === "submitted" || status === "streaming";
  const isAsking = messages
    .at(-1)
    ?.parts.some((part) => isToolUIPart(part) && part.state === "approval-requested");
  const noticesAt = (place: number) =>
    notices.filter((each) => each.place === place).map((each) => <StopNotice key={each.id} stop={each} />);

  return (
    <>
      <main>
        <header>
          <h1>Support desk</h1>
          <p>Guarded by Fourgates. Account A-1 is yours; B-2 is another tenant's.</p>
        </header>
        <div className="scroller">
          <div role="log" aria-busy={isBusy}>
            {[
              ...noticesAt(0),
              ...messages.flatMap((message, index) => [
                <Message
                  key={message.id}
                  message={message}
                  isBusy={isBusy}
                  answer={addToolApprovalResponse}
                />,
                ...noticesAt(index + 1),
              ]),
            ]}
            {failure && (
              <p role="alert" className="card failure">
                {failure.message}
              </p>
            )}
          </div>
        </div>
        <Composer isWaiting={isBusy || Boolean(isAsking)} send={(text) => void sendMessage({ text })} />
      </main>
      <Firings chatId={id} isBusy={isBusy} />
    </>
  );
}
