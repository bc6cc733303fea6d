import { type Ref, useState } from "react";
import { PROMPTS } from "./prompts.ts";

interface Props {
  input: Ref<HTMLInputElement>;
  isBusy: boolean;
  /** A call has no result until its approval is settled, and a provider refuses a history like that. */
  isApproving: boolean;
  send(text: string): void;
  stop(): void;
}

export function Composer({ input, isBusy, isApproving, send, stop }: Props) {
  const [draft, setDraft] = useState("");
  const canSend = !isBusy && !isApproving;
  return (
    <footer>
      <div className="prompts">
        {Object.entries(PROMPTS).map(([label, text]) => (
          <button key={label} type="button" title={text} disabled={!canSend} onClick={() => send(text)}>
            {label}
          </button>
        ))}
      </div>
      {isApproving && !isBusy && (
        <p className="note">Answer the approval above to go on, or start a new chat.</p>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          send(draft.trim());
          setDraft("");
        }}
      >
        <input
          ref={input}
          aria-label="Message"
          placeholder="Ask the desk"
          autoComplete="off"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button type="button" disabled={!isBusy} onClick={stop}>
          Stop
        </button>
        <button type="submit" className="primary" disabled={!canSend || !draft.trim()}>
          Send
        </button>
      </form>
    </footer>
  );
}
