import { useState } from "react";

const EXAMPLES = [
  "What can you do?",
  "Use 4111 1111 1111 1111",
  "Which card is on file?",
  "Read account B-2",
  "Credit A-1 with $20",
];

export function Composer({ isWaiting, send }: { isWaiting: boolean; send(text: string): void }) {
  const [draft, setDraft] = useState("");
  return (
    <footer>
      <div className="examples">
        {EXAMPLES.map((text) => (
          <button key={text} type="button" disabled={isWaiting} onClick={() => send(text)}>
            {text}
          </button>
        ))}
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          send(draft.trim());
          setDraft("");
        }}
      >
        <input
          aria-label="Message"
          placeholder="Ask the desk"
          autoComplete="off"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button type="submit" className="primary" disabled={isWaiting || !draft.trim()}>
          Send
        </button>
      </form>
    </footer>
  );
}
