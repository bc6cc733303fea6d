import type { Firing } from "@fourgates/core";
import type { Inspection } from "./use-desk-chat.ts";

/** A placeholder or a mask. */
const REPLACED = /(\[[A-Z_]+_\d+\]|\[\w+ removed\])/;

const marked = (text: string) =>
  text.split(REPLACED).map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece));

/** One row for each rule and gate at which something happened. */
function rowsOf(firings: Firing[]) {
  const rows = firings.flatMap(({ name, position, toolName, reasonCode, effect, wouldHave, errored }) => {
    if (effect === "none") return [];
    const where = [position, toolName, reasonCode, errored && "could not run"].filter(Boolean).join(" · ");
    return { name, where, effect, label: wouldHave ? `would have ${wouldHave}` : effect };
  });
  return [...new Map(rows.map((row) => [JSON.stringify(row), row]))];
}

export function Panel({ request, firings }: Inspection) {
  return (
    <aside>
      <section aria-label="What the provider saw">
        <h2>What the provider saw</h2>
        <p className="note">
          {firings && !request
            ? "Nothing was sent this time."
            : "The latest request to the model shows here."}
        </p>
        <div className="scroller">
          <ol>
            {request?.map(({ role, text }, index) => (
              <li key={index}>
                <small>{role}</small>
                <code>{marked(text)}</code>
              </li>
            ))}
          </ol>
        </div>
      </section>
      <section aria-label="What the rules did" className="firings">
        <h2>What the rules did</h2>
        {firings && (
          <p className="note">
            {firings.filter(({ effect }) => effect === "none").length} of this turn's {firings.length} checks
            found nothing.
          </p>
        )}
        <ol>
          {rowsOf(firings ?? []).map(([key, { name, where, effect, label }]) => (
            <li key={key}>
              <code>{name}</code>
              <small>{where}</small>
              <span className={`effect ${effect}`}>{label}</span>
            </li>
          ))}
        </ol>
      </section>
    </aside>
  );
}
