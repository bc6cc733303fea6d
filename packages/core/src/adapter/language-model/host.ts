import type { Site } from "../../engine/ledger.ts";
import type { Message, ToolCall } from "../../run/messages.ts";

/** What a guarded model needs to know of one of the framework's tools. */
export interface HostTool {
  /** Its code. If it has any, the adapter must run that through `run.tool`. */
  execute?: unknown;
  /** Whether the provider runs this tool of its own. By default it does if there is no `execute`. */
  isProviderExecuted?: boolean;
  /** Set it if the tool runs other tools, as a sub-agent does. A blocking `tool_call` rule must except an `unguarded` one. */
  innerTools?: "guarded" | "unguarded";
}

/** What a guarded model needs to know of the framework that drives it. The first three members are enough to start with. */
export interface LanguageModelHost {
  /**
   * The present step's tools, by name. Undefined if the adapter sees only the model: a tool's result is then judged
   * on its way back to the model, when consumers have it already.
   */
  readonly tools: Readonly<Record<string, HostTool | undefined>> | undefined;
  /**
   * How a stopped stream ends: it throws the stop, or it finishes with one of the two other values as its reason, and
   * then the adapter must raise `gate.error`. Pick the one that the framework doesn't retry.
   */
  readonly stopsStreamWith: "throw" | "error" | "content-filter";
  /** Gives the site of one request's rules, with this signal. It is called while the framework's span is the active one. */
  here(signal: AbortSignal): Site;
  /** The model works for another agent of the same run, so its last reply isn't the run's answer. */
  readonly isSubAgent?: boolean;
  /** Awaited before each request is judged, for an adapter that can't judge the caller's input any earlier. */
  admit?(site: Site): Promise<void> | undefined;
  /** Corrects or adds to what was read of a request's messages. It must give one for each, with the same `source`. */
  annotate?(messages: Message[]): Message[];
  /**
   * Gives a call's arguments as its tool will get them, after its schema's defaults and transforms. It gives undefined
   * or throws if they don't fit. Without it, rules read the arguments as the model wrote them.
   */
  parseArguments?(call: ToolCall, isRunByProvider: boolean): Promise<{ value: unknown } | undefined>;
  /** Throws if a rewritten text is no longer valid structured output. Without it, the request's JSON Schema decides. */
  readonly parseOutput?: ((text: string) => Promise<unknown>) | undefined;
}
