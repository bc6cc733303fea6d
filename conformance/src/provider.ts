import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setImmediate, setTimeout } from "node:timers/promises";
import { chatApi } from "./provider/chat-api.ts";
import { responsesApi } from "./provider/responses-api.ts";
import type { Api, ScriptedReply, StreamEvent } from "./provider/script.ts";

export { inChunks, type ScriptedReply } from "./provider/script.ts";

export interface ProviderRequest {
  path: string;
  /** The body as it was sent. */
  text: string;
  body: Record<string, unknown>;
  /** Settles when the response is over: true if the client hung up before its end. */
  disconnected: Promise<boolean>;
}

/** The replies in order, or a function that picks each. */
export type Script = readonly ScriptedReply[] | ((request: ProviderRequest) => ScriptedReply);

export interface Provider extends AsyncDisposable {
  baseURL: string;
  requests: ProviderRequest[];
  close(): Promise<void>;
}

const APIS: Record<string, Api> = { "/v1/chat/completions": chatApi, "/v1/responses": responsesApi };

function fail(response: ServerResponse, status: number, message: string): void {
  // Clients honour this header, so a test of retries doesn't wait for their back-off.
  response.writeHead(status, { "content-type": "application/json", "retry-after-ms": "1" });
  response.end(JSON.stringify({ error: { message, type: "scripted_error", code: null } }));
}

async function send(response: ServerResponse, events: readonly StreamEvent[]): Promise<void> {
  for (const event of events) {
    if (response.destroyed) return;
    if (typeof event === "function") await event();
    else response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
  }
}

async function stream(response: ServerResponse, api: Api, reply: ScriptedReply, turn: number): Promise<void> {
  const { content, close } = api.stream(reply, turn);
  response.writeHead(200, { "content-type": "text/event-stream" });
  await send(response, content);
  if (reply.ending === "stall") return;
  if (reply.ending === "cut") {
    await setImmediate();
    response.socket?.end();
    return;
  }
  await send(response, reply.ending === "error" ? [api.streamError] : close);
  response.end(api === chatApi ? "data: [DONE]\n\n" : undefined);
}

/** Starts an OpenAI-compatible server on a loopback port. A request past the script's end gets a 400. */
export async function startProvider(script: Script): Promise<Provider> {
  const requests: ProviderRequest[] = [];

  async function answer(path: string, sent: string, response: ServerResponse): Promise<void> {
    const disconnected = once(response, "close").then(() => !response.writableFinished);
    const request = { path, text: sent, body: JSON.parse(sent), disconnected };
    const turn = requests.push(request);
    const reply = typeof script === "function" ? script(request) : script[turn - 1];
    const api = APIS[path];
    if (!api || !reply)
      return fail(response, 400, `The script has no reply for request ${turn}, to ${path}.`);
    if (reply.delayMs) await setTimeout(reply.delayMs);
    if (reply.status) return fail(response, reply.status, "The script says to fail.");
    if (request.body.stream) return stream(response, api, reply, turn);
    if (reply.ending === "stall") return;
    response.writeHead(200, { "content-type": "application/json" });
    response.end(JSON.stringify(api.whole(reply, turn)));
  }

  const server = createServer((request, response) => {
    text(request)
      .then((sent) => answer(request.url ?? "", sent, response))
      .catch((error) => response.destroy(error));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = async () => {
    server.closeAllConnections();
    await once(server.close(), "close");
  };
  const { port } = server.address() as AddressInfo;
  return { baseURL: `http://127.0.0.1:${port}/v1`, requests, close, [Symbol.asyncDispose]: close };
}
