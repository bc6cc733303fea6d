import type { Content } from "../../payload/payload.ts";
import type { Message, ToolCall, ToolResult } from "../../run/messages.ts";
import { NOTICES } from "../../run/notices.ts";
import { contentOf, readToolOutput, readUnknown, type TextItem } from "../items.ts";
import { readProviderOutput } from "../provider-tools.ts";
import { extrasOf } from "./read-extras.ts";
import { isFile, readFile } from "./read-files.ts";
import type { Part, PromptMessage } from "./shapes.ts";

/** Any part that is neither a tool call nor a tool result. */
export function readPart(part: Part): TextItem {
  if (isFile(part)) return readFile(part);
  const isText = (part.type === "text" || part.type === "reasoning") && typeof part.text === "string";
  return isText ? { text: part.text as string } : { ...readUnknown(part), isAttached: true };
}

/** A tool's result in the form that a model gets. */
export function readModelOutput(output: Part): Content {
  if (output?.type === "content") return contentOf((output.value as Part[]).map(readPart));
  if (output?.type === "execution-denied") return { value: output.reason ?? "" };
  return readToolOutput("value" in Object(output) ? output.value : output);
}

function partsOf({ content }: PromptMessage): readonly Part[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

/** Leaves out the calls in `except`, which are judged elsewhere. */
export function readMessage(message: PromptMessage, except?: ReadonlySet<Part>): Message {
  const texts: TextItem[] = [];
  const calls: ToolCall[] = [];
  const results: ToolResult[] = [];
  const isReply = message.role === "assistant";
  for (const part of partsOf(message)) {
    if (part.type === "tool-result") {
      const output = part.output as Part;
      // Only a tool that the provider ran has its result in the model's own message.
      const content =
        isReply && output?.type === "json" ? readProviderOutput(output.value) : readModelOutput(output);
      results.push({
        id: part.toolCallId,
        tool: part.toolName,
        contents: [content],
        isError: /^error|denied$/.test(output?.type),
      });
    } else if (part.type === "tool-call") {
      if (!except?.has(part))
        calls.push({ id: part.toolCallId, tool: part.toolName as string, arguments: part.input });
    } else if (part.type === "tool-approval-response") {
      // Any other reason reaches the model as the call's result, and is judged as that.
      if (part.providerExecuted && part.reason) texts.push(readUnknown(part.reason));
    } else if (isReply && part.type === "custom") texts.push(...extrasOf(part));
    else if (part.type !== "tool-approval-request") texts.push(readPart(part));
    // A client sends a reply's citations back to its provider.
    const hasMore = Object.keys(part).some(
      (key) => key !== "type" && key !== "text" && part[key] !== undefined,
    );
    if (isReply && hasMore && (part.type === "text" || part.type === "reasoning"))
      texts.push(...extrasOf(part));
  }
  const read = (value: unknown) => readMessage(value as PromptMessage, except);
  return { role: message.role, texts, calls, results, source: { value: message, read, withNotice } };
}

/** An error or a refusal doesn't say that its tool ran. */
function outputFor({ type }: Part, notice: string): Part {
  return /^error|denied$/.test(type)
    ? { type: "error-text", value: NOTICES.message }
    : { type: "text", value: notice };
}

function withNotice(value: unknown, notice: string, result?: ToolResult): PromptMessage {
  const message = value as PromptMessage;
  const parts = partsOf(message);
  const isWithheld = (part: Part) => part.type === "tool-result" && part.toolCallId === result?.id;
  const content = result
    ? parts.map((part) =>
        isWithheld(part) ? { ...part, output: outputFor(part.output as Part, notice) } : part,
      )
    : [{ type: "text", text: notice }, ...parts.filter(({ type }) => type.startsWith("tool-"))];
  return { ...message, content };
}
