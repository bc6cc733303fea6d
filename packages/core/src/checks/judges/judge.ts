import type { ReplySchema } from "./reply-schema.ts";

export interface JudgeRequest {
  system: string;
  /** The judged text, between markers. */
  user: string;
  /** The rule's `config.llm`, spelled as in a policy file. Empty if it has none. */
  llm: Readonly<Record<string, unknown>>;
  maxTokens: number | undefined;
  temperature: number | undefined;
  /** The JSON Schema of the reply, for structured output. `system` describes the form too, so it can be ignored. */
  schema?: ReplySchema;
  /** Aborted when the check times out, or its run is stopped or aborted. */
  signal: AbortSignal;
}

/** Asks a model, and gives the text of its reply. If it throws, the rule is errored. */
export type Judge = (request: JudgeRequest) => string | PromiseLike<string>;

const KEYS = [
  "provider",
  "model",
  "base_url",
  "temperature",
  "max_tokens",
  "max_retries",
  "top_p",
  "stop",
  "seed",
  "frequency_penalty",
  "presence_penalty",
  "parallel_tool_calls",
  "pdf_mode",
  "max_pdf_pages",
  "max_image_size_mb",
  "region",
  "reasoning",
  "cache",
  "api",
] as const;

export type LlmKey = (typeof KEYS)[number];

/** The keys of a rule's `llm`. No credential is among them, so that none is ever written into a policy. */
export const LLM_KEYS: readonly string[] = KEYS;
