import type { Firing } from "@fourgates/core";
import { useEffect, useState } from "react";

/** Asked for after each turn. They can't ride in the reply's stream, which `useChat` stops reading at an error. */
function useFirings(chatId: string, isBusy: boolean) {
  const [loaded, setLoaded] = useState({ firings: [] as Firing[], isStale: false });
  useEffect(() => {
    if (isBusy) return;
    const leaving = new AbortController();
    fetch(`/api/firings?${new URLSearchParams({ id: chatId })}`, { signal: leaving.signal })
      .then((response) => response.json())
      .then((firings) => setLoaded({ firings, isStale: false }))
      .catch(() => leaving.signal.aborted || setLoaded((last) => ({ ...last, isStale: true })));
    return () => leaving.abort();
  }, [chatId, isBusy]);
  return loaded;
}

export function Firings({ chatId, isBusy }: { chatId: string; isBusy: boolean }) {
  const { firings, isStale } = useFirings(chatId, isBusy);
  const [showsPasses, setShowsPasses] = useState(true);
  const rows = firings.map((firing, key) => ({ ...firing, key })).reverse();
  return (
    <aside>
      <header>
        <h2>Firings</h2>
        <label>
          <input type="checkbox" checked={showsPasses} onChange={() => setShowsPasses(!showsPasses)} /> Show
          passes
        </label>
      </header>
      <p>{isStale ? "The list could not be refreshed." : "Each rule's verdict, newest first."}</p>
      <ol>
        {rows
          .filter(({ effect }) => showsPasses || effect !== "none")
          .map(({ key, name, position, effect, toolName, reasonCode }) => (
            <li key={key}>
              <code>{name}</code>
              <span className={`effect ${effect}`}>{effect === "none" ? "passed" : effect}</span>
              <small>{[position, toolName, reasonCode].filter(Boolean).join(" · ")}</small>
            </li>
          ))}
      </ol>
    </aside>
  );
}
