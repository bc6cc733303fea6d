// What Python sends, and how it reads in the engine's terms.
import { type Message, readAttachment, readExtras, type ToolCall, type Usage } from "@fourgates/core/adapter";
import type { Channel } from "@fourgates/core/adapter/internal";
import { type Extra, toolsOfferedBy } from "@fourgates/core/adapter/internal";

export interface WireMessage {
  role: Message["role"];
  texts: string[];
  files?: { type: string; data?: string }[];
  calls?: ToolCall[];
  result?: { id: string; tool: string; text: string };
  index?: number;
}

/** Settings that a client adds to each request, under the provider's own names. */
export interface WireOptions {
  tools?: unknown;
}

export interface WireRequest {
  messages: WireMessage[];
  /** CrewAI's own text around them. */
  texts: string[];
  options: WireOptions[];
}

export interface WireAgent {
  tools: { name: string; schema: unknown }[];
  /** CrewAI adds memories or documents to its prompts. */
  recalls: boolean;
}

export interface WireResult {
  call: ToolCall;
  text: string;
  raw: string[];
  /** What the tool returned, if a flow rule may read it. */
  data?: unknown;
  isError?: boolean;
}

export interface WireChunk {
  /** Tells a reply from the others that are under way. */
  reply: number;
  channel: Channel | "call";
  text: string;
  /** All else that the chunk shows, bookkeeping included. */
  fields: unknown[];
}

export interface WireReply {
  reply: number;
  /** What the model's `call` returned, unless that was calls. */
  text: string | null;
  /** Text that only events showed. */
  others: string[];
  fields: unknown[];
  calls: ToolCall[];
  /** The calls of tools that the provider runs, each with its output if the client shows one. */
  providerCalls: { call: ToolCall; output: unknown }[];
  usage: Usage;
  hasFailed: boolean;
}

export function readMessage({ role, texts, files = [], calls, result, index }: WireMessage): Message {
  return {
    ...{ role, calls, index },
    texts: [...texts.map((text) => ({ text })), ...files.map(({ type, data }) => readAttachment(type, data))],
    results: result && [{ ...result, contents: [{ value: result.text }] }],
  };
}

/** CrewAI passes on no field in pieces, so each is read as a whole text, and holds no chunk back. */
export const readFields = (fields: unknown): Extra[] => readExtras(fields).map(({ text }) => ({ text }));

/** The names of the tools that these options let the provider run. */
export function providerToolsIn(options: WireOptions): string[] {
  const listed = [options.tools].flat().map((tool) => Object(tool) as { type?: string; name?: string });
  const names = listed.flatMap(({ type = "function", name = type }) =>
    type === "function" || type === "custom" ? [] : name,
  );
  return [...names, ...toolsOfferedBy(options)];
}
