import { type Message, type Run, screeningOf, type ToolCall } from "@fourgates/core/adapter";
import { isFile, partsOf, readCall, readMessage } from "./read-messages.ts";
import type { CallOptions, Part, PromptMessage } from "./shapes.ts";

function suppliedMessages({ prompt, messages }: CallOptions): readonly PromptMessage[] {
  return typeof prompt === "string" ? [{ role: "user", content: prompt }] : (prompt ?? messages ?? []);
}

/** The SDK runs these before it calls any model: those that the last message approves and has no result for. */
function approvedCalls(messages: readonly PromptMessage[]): Set<Part> {
  const last = messages.at(-1);
  if (last?.role !== "tool") return new Set();
  const byField = (parts: readonly Part[], type: string, field: string) =>
    new Map(parts.filter((part) => part.type === type).map((part) => [part[field], part]));
  const replies = messages.filter(({ role }) => role === "assistant").flatMap(partsOf);
  const requests = byField(replies, "tool-approval-request", "approvalId");
  const calls = byField(replies, "tool-call", "toolCallId");
  const answered = byField(partsOf(last), "tool-result", "toolCallId");
  return new Set(
    partsOf(last)
      .filter(({ type, approved }) => type === "tool-approval-response" && approved)
      .map(({ approvalId }) => requests.get(approvalId)?.toolCallId)
      .flatMap((id) => (answered.has(id) ? [] : (calls.get(id) ?? []))),
  );
}

/** All that a caller supplied: the instructions and messages, and the calls that are about to run. */
export function readPrompt(options: CallOptions, run: Run): { messages: Message[]; approved: ToolCall[] } {
  const supplied = suppliedMessages(options);
  const approved = approvedCalls(supplied);
  const instructions = [options.instructions ?? options.system ?? []]
    .flat()
    .map((text) => readMessage(typeof text === "string" ? { role: "system", content: text } : text));
  const messages = supplied.map((original, index): Message => {
    const message = readMessage(original, approved);
    const tokens = [original, ...partsOf(original).map(({ providerOptions }) => providerOptions)];
    const screened = tokens.map((token) => screeningOf(run, token, message)).find(Boolean);
    return { ...message, screened, ...(typeof options.prompt !== "string" && { index, id: original.id }) };
  });
  return { messages: [...instructions, ...messages], approved: [...approved].map(readCall) };
}

/** Whether the SDK may fetch something for these messages, which it does before it calls the model. */
export function hasAttachments(options: CallOptions): boolean {
  // The SDK hasn't validated them yet.
  return [suppliedMessages(options)].flat().some((message) =>
    [message?.content].flat().some((given) => {
      const part: Part = Object(given);
      const { type, value } = Object(part.output) as Part;
      return isFile(part) || (type === "content" && [value].flat().map(Object).some(isFile));
    }),
  );
}
