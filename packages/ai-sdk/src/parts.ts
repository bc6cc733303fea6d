import type { ToolCall } from "@fourgates/core/adapter";
import type { Part, PromptMessage } from "./shapes.ts";

export const partsOf = ({ content }: PromptMessage): readonly Part[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : content;

export const readCall = ({ toolCallId, toolName, input }: Part): ToolCall => ({
  id: toolCallId,
  tool: toolName as string,
  arguments: input,
});
