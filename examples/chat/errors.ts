import { stopText } from "@fourgates/ai-sdk";
import { APICallError, InvalidToolApprovalSignatureError, RetryError, StreamProviderError } from "ai";

/** Logs an error, and gives what to tell the browser. That is never its own message, which may quote the request or the key. */
export function explainError(error: unknown): string {
  console.error(String(error));
  if (InvalidToolApprovalSignatureError.isInstance(error))
    return "This approval isn't valid on the server, so nothing ran this time. Start a new chat.";
  const cause = RetryError.isInstance(error) ? error.lastError : error;
  if (StreamProviderError.isInstance(cause)) return "The model's provider failed in the middle of its reply.";
  if (!APICallError.isInstance(cause)) return stopText(error);
  const status = cause.statusCode;
  if (status === 401) return "The model's provider refused the API key. Check OPENAI_API_KEY on the server.";
  if (status === 404)
    return "The provider has no such model. Check OPENAI_MODEL and OPENAI_BASE_URL on the server.";
  if (status === 429) return "The model's provider is busy, or the key is over its quota.";
  if (status === 200) return "The model's reply broke off.";
  return status
    ? `The model's provider failed with HTTP ${status}.`
    : "The model's provider can't be reached.";
}
