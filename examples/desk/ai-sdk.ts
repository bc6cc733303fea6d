// The desk on the AI SDK. The client holds the history, so approvals are signed as well as claimed.
import { withGuardrails } from "@fourgates/ai-sdk";
import { type Guard, withGuardrailContext } from "@fourgates/core";
import { generateText, type LanguageModel, type ModelMessage, stepCountIs, tool } from "ai";
import type { deskTools } from "./tools.ts";

export interface Desk {
  model: LanguageModel;
  guard: Guard;
  tools: ReturnType<typeof deskTools>;
  /** The same in every process, and never sent to a client. */
  secret: string;
}

export const toolSetOf = (tools: Desk["tools"]) =>
  Object.fromEntries(
    tools.map(({ name, description, schema, run }) => [
      name,
      tool({ description, inputSchema: schema, execute: run }),
    ]),
  );

/** `tenant` comes from the session, never from the messages. */
export function turn({ model, guard, tools, secret }: Desk, tenant: string, messages: ModelMessage[]) {
  const generate = withGuardrails(generateText, guard);
  return withGuardrailContext({ tenant }, () =>
    generate({
      model,
      messages,
      tools: toolSetOf(tools),
      stopWhen: stepCountIs(8),
      experimental_toolApprovalSecret: secret,
    }),
  );
}

/** The message that answers all the questions with which a turn has paused. */
export function answer({ content }: Awaited<ReturnType<typeof turn>>, approved: boolean): ModelMessage {
  const requests = content.filter((part) => part.type === "tool-approval-request");
  return {
    role: "tool",
    content: requests.map(({ approvalId }) => ({ type: "tool-approval-response", approvalId, approved })),
  };
}
