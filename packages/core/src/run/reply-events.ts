import type { Extra } from "../adapter/extras.ts";
import type { Usage } from "../checks/check.ts";
import type { ToolCall, ToolResult } from "./messages.ts";
import type { Channel } from "./reply.ts";

/** One thing that a model's reply shows. `part` is the framework's own form of it, which comes back once it may go on. */
export type ReplyEvent<Part> = { part?: Part } & (
  | {
      kind: Channel;
      /** Anything that tells this block from the reply's others. */
      block: unknown;
      text: string;
      /** The part with other text. Without this the part is released whole or not at all. */
      withText?(text: string): Part;
      /** Gets each stretch of this text in turn if a rewrite has changed or cut it, and gives the part for that, if any. */
      rewrite?(text: string): Part | undefined;
      isEdited?: boolean;
    }
  | { kind: "block-end"; channel: Channel; block: unknown }
  /** What is shown beside the text, such as a source, a file or a field that we don't know. */
  | { kind: "extras"; extras: readonly Extra[] }
  /** The reply again in another form, such as raw JSON. It waits for the end, when its new strings are judged. */
  | { kind: "echo"; extras?: readonly Extra[] }
  /** Calls, results or media, whose strings aren't judged as output when an echo repeats them. */
  | { kind: "echoable"; value: unknown }
  /** A call for the caller to run, or without `call`, a piece of one. One that was cut off is judged, but won't run. */
  | { kind: "call"; call?: ToolCall; isCutOff?: boolean }
  | { kind: "provider-call"; call: ToolCall }
  | { kind: "provider-result"; result: ToolResult }
  /** A part that shows nothing new. A sign of success waits `untilEnd`. */
  | { kind: "other"; showsText?: boolean; untilEnd?: boolean }
);

export type TextEvent<Part> = Extract<ReplyEvent<Part>, { text: string }>;

export interface ReplyEnding<Part> {
  /** The last events. For a reply that wasn't streamed, they are all of them. */
  events?: readonly ReplyEvent<Part>[];
  /** More events, which show the reply as it has been rewritten. */
  afterRewrites?(): readonly ReplyEvent<Part>[];
  /** Its reasoning is signed, so a rewrite of that is a stop. */
  isSigned?: boolean;
  /** The reply's own blocks, for the gate to find signed reasoning in. */
  blocks?: readonly unknown[];
  /** The JSON Schema that a rewritten answer must still fit. */
  schema?: object;
  /** Whether a rewritten answer still fits the schema that it was asked for. */
  fits?(answer: string): boolean | Promise<boolean>;
  usage?: readonly Usage[];
  /** It ended in an error. Rules that require something would only hide that, so they don't read it. */
  hasFailed?: boolean;
  /** Set this if the reply isn't the run's answer although it has no calls, or if that can't be known yet. */
  isInterim?: boolean;
}
