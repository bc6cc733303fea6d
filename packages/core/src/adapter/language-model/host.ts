import type { Site } from "../../engine/ledger.ts";
import type { Message, ToolCall } from "../../run/messages.ts";

/** What a guarded model needs to know of the framework that drives it. */
export interface LanguageModelHost {
  /**
   * The tools by name, each of which the adapter runs through `run.tool` if it has an `execute`. Undefined if the
   * adapter sees only the model, so that consumers get a tool's result before any gate does.
   */
  readonly tools:
    | Readonly<Record<string, { execute?: unknown; isProviderExecuted?: boolean } | undefined>>
    | undefined;
  /** Called on entry to the model, while the framework's span is the active one. */
  here(signal: AbortSignal): Site;
  /** Awaited before each request is judged. */
  admit?(site: Site): Promise<void> | undefined;
  /** Corrects or adds to what was read of a request's messages. It must give one for each, with the same source. */
  annotate?(messages: Message[]): Message[];
  /** The arguments as the call's tool will get them. It gives undefined or throws if they don't fit the tool's schema. */
  parseArguments(call: ToolCall, isRunByProvider: boolean): Promise<{ value: unknown } | undefined>;
  /** Throws if a rewritten text is no longer the structured output. Without it, the request's JSON Schema decides. */
  readonly parseOutput?: ((text: string) => Promise<unknown>) | undefined;
  /** A stopped stream either errors with the stop, or finishes for this reason, and then the adapter must raise the stop. */
  readonly stopsStreamWith: "throw" | "error" | "content-filter";
}
