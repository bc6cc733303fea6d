import {
  type Content,
  contentOf,
  type Message,
  readAttachment,
  readToolOutput,
  readUnknown,
  type TextItem,
  type ToolCall,
  type ToolResult,
} from "@fourgates/core/adapter";
import type { Part, PromptMessage } from "./shapes.ts";

function readFile(part: Part): TextItem {
  const name = typeof part.filename === "string" ? part.filename : undefined;
  const source = part.image ?? part.data ?? part.url;
  // Version 7 tags a file's data as { type: "data" | "url" | "text" | "reference" }.
  const tagged: Part = Object(source);
  if (tagged.type === "text") return { text: String(tagged.text), name };
  const mediaType = part.mediaType ?? (part.type.startsWith("image") ? "image/*" : undefined);
  const data = tagged.type === "data" || tagged.type === "url" ? tagged[tagged.type] : source;
  return { ...readAttachment(mediaType as string | undefined, data), name };
}

export const isFile = ({ type }: Part) => /^(image|file|media|reasoning-file)(-|$)/.test(type);

/** Any part that is neither a tool call nor a tool result. */
export function readPart(part: Part): TextItem {
  if (isFile(part)) return readFile(part);
  if (part.type === "source")
    return readUnknown([part.url, part.title, part.filename, part.providerMetadata]);
  const isText = (part.type === "text" || part.type === "reasoning") && typeof part.text === "string";
  return isText ? { text: part.text as string } : readUnknown(part);
}

/** A tool's result in the form that a model gets. */
export function readModelOutput(output: Part): Content {
  if (output?.type === "content") return contentOf((output.value as Part[]).map(readPart));
  if (output?.type === "execution-denied") return { value: output.reason ?? "" };
  return readToolOutput("value" in Object(output) ? output.value : output);
}

export function partsOf({ content }: PromptMessage): readonly Part[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

export function readCall({ toolCallId, toolName, input }: Part): ToolCall {
  return { id: toolCallId, tool: toolName as string, arguments: input };
}

/** Leaves out the calls in `except`, which are judged elsewhere. */
export function readMessage(message: PromptMessage, except?: ReadonlySet<Part>): Message {
  const texts: TextItem[] = [];
  const calls: ToolCall[] = [];
  const results: ToolResult[] = [];
  for (const part of partsOf(message)) {
    if (part.type === "tool-result") {
      const contents = [readModelOutput(part.output as Part)];
      results.push({ id: part.toolCallId, tool: part.toolName, contents });
    } else if (part.type === "tool-call") {
      if (!except?.has(part)) calls.push(readCall(part));
    } else if (part.type === "tool-approval-response") {
      // Any other reason reaches the model as the call's result, and is judged as that.
      if (part.providerExecuted && part.reason) texts.push(readUnknown(part.reason));
    } else if (part.type !== "tool-approval-request") texts.push(readPart(part));
  }
  return { role: message.role, texts, calls, results };
}
