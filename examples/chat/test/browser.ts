import { AbstractChat, type ChatState, DefaultChatTransport, isToolUIPart } from "ai";
import type { Hono } from "hono";
import type { ChatMessage } from "../inspect.ts";

class Chat extends AbstractChat<ChatMessage> {}

/** The engine under `useChat`, talking to the app. */
export function browserOn(app: Hono, tenant = "north") {
  const state: ChatState<ChatMessage> = {
    status: "ready",
    error: undefined,
    messages: [],
    snapshot: (value) => structuredClone(value),
    pushMessage: (message) => state.messages.push(message),
    popMessage: () => state.messages.pop(),
    replaceMessage: (index, message) => state.messages.splice(index, 1, message),
  };
  const bodies: Promise<string>[] = [];
  const data: { type: string; data: unknown }[] = [];
  const transport = new DefaultChatTransport<ChatMessage>({
    headers: { "x-tenant": tenant },
    async fetch(path, init) {
      const response = await app.request(path, init);
      bodies.push(response.clone().text());
      return response;
    },
  });
  const chat = new Chat({ state, transport, onData: (part) => data.push(part) });
  const parts = () => (chat.lastMessage?.role === "assistant" ? chat.lastMessage.parts : []);
  const reply = () =>
    parts()
      .flatMap((part) => (part.type === "text" ? part.text : []))
      .join("");
  const calls = () => parts().filter(isToolUIPart);
  return {
    chat,
    reply,
    calls,
    say: (text: string) => chat.sendMessage({ text }).then(reply),
    answer: (approved: boolean) =>
      chat.addToolApprovalResponse({ id: calls().at(-1)?.approval?.id ?? "", approved }),
    /** What the latest part of this type held, such as `firings`. */
    latest: (name: string) => data.findLast(({ type }) => type === `data-${name}`)?.data,
    /** Every byte that has come, and then the streamed pieces joined, since a value may be split between them. */
    async received() {
      const bytes = (await Promise.all(bodies)).join("");
      const pieces = bytes.matchAll(/"(?:delta|inputTextDelta)":("(?:\\.|[^"\\])*")/g);
      return bytes + Array.from(pieces, ([, piece = ""]) => JSON.parse(piece)).join("");
    },
  };
}
