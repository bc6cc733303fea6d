import type { ServerResponse } from "node:http";
import { checkMessages, stopText, withGuardrails } from "@fourgates/ai-sdk";
import { GuardrailBlockedError } from "@fourgates/core";
import { convertToModelMessages, stepCountIs, streamText, type UIMessage } from "ai";
import { type Desk, toolSetOf } from "../desk/ai-sdk.ts";
import { guard as contentGuard } from "../guard.ts";
import { Refusal } from "./refusal.ts";

const INSTRUCTIONS = "You are a support desk. Use the tools, and answer in one or two sentences.";

function logUnlessStop({ error }: { error: unknown }): void {
  if (!GuardrailBlockedError.find(error)) console.error(`The reply failed: ${error}`);
}

/** Streams one reply, and settles at its end. Call it inside the tenant's context. */
export async function reply(desk: Desk, messages: UIMessage[], response: ServerResponse): Promise<void> {
  // The SDK keeps the provider's request open when a reader walks away.
  const hangUp = new AbortController();
  response.on("close", () => hangUp.abort());

  const clean = await checkMessages(messages, contentGuard).catch((error) => {
    throw error instanceof GuardrailBlockedError ? new Refusal(400, stopText(error)) : error;
  });
  // Guards nest: the desk's decides on calls and claims approvals, and the policy file's reads all text.
  const stream = withGuardrails(withGuardrails(streamText, desk.guard), contentGuard);
  const result = stream({
    model: desk.model,
    instructions: INSTRUCTIONS,
    // A reply that broke off may have left a call without a result.
    messages: await convertToModelMessages(clean, { ignoreIncompleteToolCalls: true }),
    tools: toolSetOf(desk.tools),
    stopWhen: stepCountIs(8),
    experimental_toolApprovalSecret: desk.secret,
    abortSignal: hangUp.signal,
    onError: logUnlessStop,
  });
  await result.pipeUIMessageStreamToResponse(response, { onError: stopText });
}
