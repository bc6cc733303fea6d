// For adapters whose framework drives language models of the AI SDK's specification.
import { isFile } from "./read-files.ts";
import { partsOf, readCall, readMessage, readModelOutput, readPart } from "./read-messages.ts";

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
export const languageModelReader = { readMessage, readPart, readCall, readModelOutput, partsOf, isFile };
