import type { Guard } from "@fourgates/core";
import { type Connection, orThrow, Run, type Site } from "@fourgates/core/adapter";
import { context } from "@opentelemetry/api";
import { dataIn, readContent, withoutBookkeeping } from "./read-content.ts";

interface Reading {
  /** Says which of its fields are bookkeeping. */
  method?: string;
  isError?: boolean;
  isOfTask?: boolean;
  /** The host can be given a plain text in its place, as an override needs. */
  mayBecomeText?: boolean;
}

/** One run: a request with all that answers it, or one thing that a server sends unasked. */
export class Exchange {
  readonly run: Run;
  readonly site: Site = { parent: context.active(), canRewrite: true };
  readonly ended = new AbortController();

  /** What no tool gave goes by the name of its method. With a connection, it counts as read by the host's model. */
  constructor(
    private readonly guard: Guard,
    readonly origin: { tool: string | undefined; id?: string },
    connection?: Connection,
  ) {
    this.run = new Run(guard, this.ended.signal, connection);
  }

  /** Another run for the same call, in its context. A run keeps what it has judged, so what may come without end gets these. */
  another(connection?: Connection): Exchange {
    return this.run.inOwnScope(() => new Exchange(this.guard, this.origin, connection));
  }

  /** Gives the body of a server's message as it has passed, or throws the stop. */
  async judge(
    body: unknown,
    { method = "", isError, isOfTask, mayBecomeText }: Reading = {},
  ): Promise<unknown> {
    const { run, site } = this;
    run.throwIfStopped();
    const { kept, shown } = withoutBookkeeping(body, method);
    if (shown === undefined) return body;
    await this.begin();
    const fits = (value: unknown) => mayBecomeText || typeof value === typeof shown;
    const source = {
      value: shown,
      read: (value: unknown) => (fits(value) ? [readContent(value, isOfTask)] : []),
    };
    const { id, tool } = this.origin;
    const contents = source.read(shown);
    const flags = { isError: isError || kept.isError === true, isJsonText: true };
    await orThrow(run.afterTool({ id, tool, contents, source, data: dataIn(shown), ...flags }, site));
    if (source.value === shown) return body;
    return Object.keys(kept).length > 0 && typeof source.value === "object"
      ? { ...kept, ...source.value }
      : source.value;
  }

  /** No request to a model is seen here, so this stops a run whose policy has come to need placeholders. */
  begin(isWhole = false): Promise<void> {
    return orThrow(this.run.input({ messages: [], isWhole }, { ...this.site, canRewrite: false }));
  }
}

/** Why something was kept from the host. Any other error than a stop may quote what was judged. */
export const reasonOf = ({ run }: Exchange) =>
  run.stop?.message ?? "Fourgates could not check this message, and withheld it.";

export const warn = (what: string, why: string) => console.warn(`Fourgates: ${what} was withheld. ${why}`);

/** Remembers no more than the latest entries. */
export function setLatest<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): void {
  map.set(key, value);
  if (map.size > 1000) map.delete(map.keys().next().value as Key);
}
