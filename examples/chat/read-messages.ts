import { isToolUIPart, safeValidateUIMessages } from "ai";
import { HTTPException } from "hono/http-exception";
import type { ChatMessage } from "./inspect.ts";

const refusal = (message: string) => new HTTPException(400, { message });

const REPLY_PARTS = ["step-start", "reasoning", "data-stop"];

/** No files, since the SDK would fetch any URL that a client names in one. */
function hasPlainParts({ role, parts }: ChatMessage): boolean {
  return parts.every(
    (part) =>
      part.type === "text" ||
      (role === "assistant" && (isToolUIPart(part) || REPLY_PARTS.includes(part.type))),
  );
}

/** The messages that `useChat` posts. Anything else is refused. */
export async function readMessages(request: Request): Promise<ChatMessage[]> {
  // Another site's page can't send this type without a preflight, which this server never grants.
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get("content-type") ?? ""))
    throw new HTTPException(415, { message: "Send application/json." });
  const body = await request.json().catch(() => Promise.reject(refusal("The body is not JSON.")));
  // The validator's own error quotes the messages.
  const valid = await safeValidateUIMessages<ChatMessage>({ messages: body?.messages });
  if (!valid.success) throw refusal("The messages must be a list of UI messages.");
  if (valid.data.some(({ role }) => role === "system"))
    throw refusal("Only the server writes system messages.");
  if (!valid.data.every(hasPlainParts)) throw refusal("This chat takes only text.");
  return valid.data;
}
