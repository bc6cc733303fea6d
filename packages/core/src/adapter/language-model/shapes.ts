// The specification's own types differ between its versions. These name only what we read of them.

/** A part of a message, of a reply or of a stream. Which fields it has depends on `type`. */
export interface Part {
  type: string;
  id?: string;
  text?: string;
  delta?: string;
  toolCallId?: string;
  toolName?: string;
  providerExecuted?: boolean;
  [field: string]: unknown;
}

/** A message as the caller supplies it, or as a provider gets it. */
export interface PromptMessage {
  role: "system" | "user" | "assistant" | "tool";
  content: string | readonly Part[];
  id?: string;
}

/** The options of one call to a model. */
export interface ModelRequest {
  prompt: readonly PromptMessage[];
  tools?: readonly { type: string; name: string; id?: string; args?: unknown; inputSchema?: object }[];
  stopSequences?: readonly string[];
  responseFormat?: { type: string; schema?: object };
  providerOptions?: Record<string, unknown>;
  abortSignal?: AbortSignal;
}

export interface WholeReply {
  content: readonly Part[];
  structuredOutputText?: string;
  finishReason?: unknown;
  usage?: unknown;
  warnings?: unknown[];
  response?: { body?: unknown };
}

/** A language model of specification v2, v3 or v4. */
export interface Model {
  specificationVersion: string;
  provider: string;
  modelId: string;
  supportedUrls: unknown;
  doGenerate(request: ModelRequest): PromiseLike<WholeReply>;
  doStream(request: ModelRequest): PromiseLike<{ stream: ReadableStream<Part> }>;
}
