import type { IncomingMessage } from "node:http";
import { isToolUIPart, safeValidateUIMessages, type UIMessage } from "ai";
import { Refusal } from "./refusal.ts";

const MAX_BODY_BYTES = 256 * 1024;

async function readJson(request: IncomingMessage): Promise<unknown> {
  // Another site's page can't send this type without a preflight, which this server never grants.
  if (!/^application\/json\s*(;|$)/i.test(request.headers["content-type"] ?? ""))
    throw new Refusal(415, "Send application/json.");
  const chunks: Buffer[] = [];
  let size = 0;
  // The rest is read and dropped, since a client that is cut off while it sends never sees the answer.
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (size > MAX_BODY_BYTES)
    throw new Refusal(413, `The conversation is over ${MAX_BODY_BYTES / 1024} KiB. Start a new one.`);
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Refusal(400, "The body is not JSON.");
  }
}

/** No files, since the SDK would fetch any URL that a client names in one. */
function hasPlainParts({ role, parts }: UIMessage): boolean {
  return parts.every(
    (part) =>
      part.type === "text" ||
      (role === "assistant" &&
        (isToolUIPart(part) || part.type === "step-start" || part.type === "reasoning")),
  );
}

/** What `useChat` posts. Anything else throws a `Refusal`. */
export async function readChat(request: IncomingMessage): Promise<{ id: string; messages: UIMessage[] }> {
  const { id, messages } = Object(await readJson(request));
  if (typeof id !== "string" || !/^[\w-]{1,64}$/.test(id))
    throw new Refusal(400, "The id must be 1 to 64 letters, digits, dashes or underscores.");
  // The validator's own error quotes the messages.
  const valid = await safeValidateUIMessages({ messages });
  if (!valid.success) throw new Refusal(400, "The messages must be a list of UI messages.");
  if (valid.data.some(({ role }) => role === "system"))
    throw new Refusal(400, "Only the server writes system messages.");
  if (!valid.data.every(hasPlainParts)) throw new Refusal(400, "This chat takes only text.");
  return { id, messages: valid.data };
}
