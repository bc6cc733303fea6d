import { GuardrailBlockedError } from "@fourgates/core";
import { isDenial } from "@fourgates/core/adapter/internal";
import type { Stop } from "./client.ts";

/**
 * Carries a stop to the browser, where `readStop` reads it. A denial is passed on, and any other error becomes the SDK's usual
 * sentence, since it may hold anything.
 *
 * @example
 * return result.toUIMessageStreamResponse({ onError: stopText });
 */
export function stopText(error: unknown): string {
  const found = GuardrailBlockedError.find(error);
  // The browser sends this text back to the model as the call's result.
  if (error instanceof Error && isDenial(error.message)) return error.message;
  if (!found) return "An error occurred.";
  const { message, guardrailName, position, messageId, turnsAgo } = found;
  // The id of a call that was held back has never been shown, and may be the very thing that was blocked.
  const toolCallId = position === "tool_result" || turnsAgo !== undefined ? found.toolCallId : undefined;
  const stop: Stop = { message, guardrailName, position, messageId, turnsAgo, toolCallId };
  return JSON.stringify(stop);
}
