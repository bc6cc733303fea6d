// For adapters whose framework drives language models of the AI SDK's specification.
import { isFile } from "./read-files.ts";
import { readMessage, readModelOutput, readPart } from "./read-messages.ts";

export type { LanguageModelHost } from "./host.ts";
export { LanguageModelGate } from "./language-model-gate.ts";
export type {
  Model as LanguageModel,
  Part as LanguageModelPart,
  PromptMessage as LanguageModelMessage,
} from "./shapes.ts";

/**
 * Translates that specification's messages and parts into what a run judges, for those that an adapter meets outside
 * a request. A part of an unknown type is read whole, so that it is judged too.
 */
export const languageModelReader = {
  /** Reads a message for `run.input`. A rewrite goes into its `source`. The `tool-call` parts in `except` are left out. */
  readMessage,
  /** Reads one part that is neither a tool call nor a tool result, such as a text or a file. */
  readPart,
  /** Reads the `output` of a `tool-result` part, which is also what a tool's `toModelOutput` gives. */
  readModelOutput,
  /** Whether a part is an attachment, in any version of the specification. */
  isFile,
};
