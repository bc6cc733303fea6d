import { type Answer, languageModelReader, type Message, type ToolCall } from "@fourgates/core/adapter";
import { partsOf, readCall } from "./parts.ts";
import type { CallOptions, Part, PromptMessage } from "./shapes.ts";

const { isFile, readMessage } = languageModelReader;

function suppliedMessages({ prompt, messages }: CallOptions): readonly PromptMessage[] {
  return typeof prompt === "string" ? [{ role: "user", content: prompt }] : (prompt ?? messages ?? []);
}

/** The calls that the last message answers and has no result for. The SDK runs the approved ones before it calls any model. */
function answeredCalls(messages: readonly PromptMessage[]): Map<Part, Answer> {
  const answers = new Map<Part, Answer>();
  const last = messages.at(-1);
  if (last?.role !== "tool") return answers;
  const byField = (parts: readonly Part[], type: string, field: string) =>
    new Map(parts.filter((part) => part.type === type).map((part) => [part[field], part]));
  const replies = messages.filter(({ role }) => role === "assistant").flatMap(partsOf);
  const requests = byField(replies, "tool-approval-request", "approvalId");
  const calls = byField(replies, "tool-call", "toolCallId");
  const results = byField(partsOf(last), "tool-result", "toolCallId");
  for (const { type, approvalId, approved } of partsOf(last)) {
    const call = type === "tool-approval-response" && calls.get(requests.get(approvalId)?.toolCallId);
    // A UI message's denial comes with its result. Of several answers, the SDK takes the first.
    if (!call || (approved && results.has(call.toolCallId)) || answers.has(call)) continue;
    answers.set(call, { approved: Boolean(approved), id: String(approvalId) });
  }
  return answers;
}

/** All that a caller supplied: the instructions and messages, and the calls that were approved or denied. */
export function readPrompt(options: CallOptions): { messages: Message[]; answered: ToolCall[] } {
  const supplied = suppliedMessages(options);
  const answers = [...answeredCalls(supplied)];
  const approved = new Set(answers.flatMap(([call, answer]) => (answer.approved ? call : [])));
  const instructions = [options.instructions ?? options.system ?? []]
    .flat()
    .map((text) => readMessage(typeof text === "string" ? { role: "system", content: text } : text));
  const messages = supplied.map((original, index): Message => {
    const message = readMessage(original, approved);
    const tokens = [original, ...partsOf(original).map(({ providerOptions }) => providerOptions)];
    return { ...message, tokens, ...(typeof options.prompt !== "string" && { index, id: original.id }) };
  });
  return {
    messages: [...instructions, ...messages],
    answered: answers.map(([call, answer]) => ({ ...readCall(call), answer })),
  };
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
