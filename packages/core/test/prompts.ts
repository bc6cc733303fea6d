// Prompts in the form of the AI SDK's specification, whose messages a run can rewrite.
import { createGuard } from "@fourgates/core";
import { languageModelReader, orThrow, Run } from "@fourgates/core/adapter";

export const SITE = { canRewrite: true, canReply: true };

const parts = (content) =>
  content.map((part) => (typeof part === "string" ? { type: "text", text: part } : part));

export const user = (...content) => ({ role: "user", content: parts(content) });
export const assistant = (...content) => ({ role: "assistant", content: parts(content) });
export const callPart = (input, toolName = "look", toolCallId = "1") => ({
  type: "tool-call",
  toolCallId,
  toolName,
  input,
});
export const result = (value, toolCallId = "1") => ({
  role: "tool",
  content: [{ type: "tool-result", toolCallId, toolName: "look", output: { type: "json", value } }],
});

export const read = (prompt) => prompt.map((message) => languageModelReader.readMessage(message));

/** What a run lets a model have of a prompt. */
export const requestIn = (run, prompt, { site = SITE, ...more } = {}) =>
  orThrow(run.request({ messages: read(prompt), ...more }, site));

export const sent = async (rules, prompt, options?, more?) =>
  (await requestIn(new Run(createGuard(rules, options)), prompt, more)).messages;
