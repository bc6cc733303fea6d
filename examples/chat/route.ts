import { withGuardrails } from "@fourgates/ai-sdk";
import { firingsOf, type Guard, withGuardrailContext } from "@fourgates/core";
import {
  convertToModelMessages,
  createUIMessageStream,
  createUIMessageStreamResponse,
  stepCountIs,
  streamText,
} from "ai";
import { explainError } from "./errors.ts";
import { type ChatMessage, showFirings, showingRequests } from "./inspect.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import type { Model } from "./model.ts";
import type { BackOffice } from "./stand-ins/back-office.ts";
import type { Session } from "./stand-ins/sign-in.ts";
import { toolsFor } from "./tools.ts";

export interface Desk {
  model: Model;
  guard: Guard;
  office: BackOffice;
  /** Signs approval requests, so that a browser can't forge or alter one. It must outlast a restart. */
  secret: string;
}

/** Answers one request of `useChat`. Rules read the session as their context. */
export function chat(desk: Desk, session: Session, messages: ChatMessage[], abortSignal: AbortSignal) {
  const guardedStreamText = withGuardrails(streamText, desk.guard);
  const stream = createUIMessageStream<ChatMessage>({
    originalMessages: messages,
    onError: explainError,
    execute: ({ writer }) =>
      withGuardrailContext(session, async () => {
        const result = guardedStreamText({
          model: showingRequests(desk.model, writer),
          instructions: INSTRUCTIONS,
          // A reply that broke off may have left a call without a result.
          messages: await convertToModelMessages(messages, { ignoreIncompleteToolCalls: true }),
          tools: toolsFor(session.customer, desk.office),
          stopWhen: stepCountIs(8),
          // The signature covers only the call, so each customer needs a secret of their own.
          experimental_toolApprovalSecret: JSON.stringify([desk.secret, session.tenant, session.customer.id]),
          abortSignal,
          // The default would log the whole request. `explainError` gets the same errors.
          onError() {},
        });
        for await (const chunk of result.toUIMessageStream<ChatMessage>({ onError: explainError }))
          writer.write(chunk);
        showFirings(await firingsOf(result), writer);
      }),
  });
  return createUIMessageStreamResponse({ stream });
}
