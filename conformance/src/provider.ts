import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setImmediate, setTimeout } from "node:timers/promises";
import { anthropicApi } from "./provider/anthropic-api.ts";
import { chatApi } from "./provider/chat-api.ts";
import { geminiApi } from "./provider/gemini-api.ts";
import { responsesApi } from "./provider/responses-api.ts";
import { type Api, type Asked, isWait, type Json, type ScriptedReply } from "./provider/script.ts";

export { type Extras, inChunks, type Json, type ScriptedReply } from "./provider/script.ts";

export const APIS: Record<Format, Api> = {
  chat: chatApi,
  responses: responsesApi,
  anthropic: anthropicApi,
  gemini: geminiApi,
};

/** A wire format. `chat` and `responses` are OpenAI's. */
export type Format = "chat" | "responses" | "anthropic" | "gemini";
export const FORMATS = Object.keys(APIS) as Format[];

export interface ProviderRequest {
  path: string;
  /** The body as it was sent. */
  text: string;
  body: Json;
  /** Settles when the response is over: true if the client hung up before its end. */
  disconnected: Promise<boolean>;
}

/** The replies in order, or a function that picks each. */
export type Script = readonly ScriptedReply[] | ((request: ProviderRequest) => ScriptedReply);

export interface Provider extends AsyncDisposable {
  /** Ends in `/v1`. A client that adds a version of its own takes the origin of this. */
  baseURL: string;
  /** The requests for a reply. */
  requests: ProviderRequest[];
  /** The bodies of the requests to count a prompt's tokens, which take no reply from the script. */
  tokenCounts: string[];
  close(): Promise<void>;
}

const TOKEN_COUNT = /\/(count_tokens|input_tokens)$|:countTokens$/;

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  // Clients honour `retry-after-ms`, so a test of retries doesn't wait for their back-off.
  const retry = status >= 400 && { "retry-after-ms": "1" };
  response.writeHead(status, { "content-type": "application/json", ...retry });
  response.end(JSON.stringify(body));
}

/** `edit` gets a copy, so that it can't change an object which a later event shares. */
const edited = (sent: object, { edit }: ScriptedReply) =>
  [edit ? edit(JSON.parse(JSON.stringify(sent))) : (sent as Json)].flat();

async function send(response: ServerResponse, events: readonly object[], reply: ScriptedReply) {
  for (const event of events) {
    if (response.destroyed) return;
    if (isWait(event)) await event();
    else {
      for (const json of edited(event, reply))
        response.write(`${json.type ? `event: ${json.type}\n` : ""}data: ${JSON.stringify(json)}\n\n`);
    }
  }
}

async function stream(response: ServerResponse, api: Api, reply: ScriptedReply, asked: Asked): Promise<void> {
  const { content, close } = api.stream(reply, asked);
  response.writeHead(200, { "content-type": "text/event-stream" });
  await send(response, content, reply);
  if (reply.ending === "stall") return;
  if (reply.ending === "cut") {
    await setImmediate();
    response.socket?.end();
    return;
  }
  await send(response, reply.ending === "error" ? [api.streamError] : close, reply);
  response.end(api.lastLine);
}

const recentPorts: number[] = [];

/** A client may still retry at the port of a provider that has closed, and would take a reply from the next script there. */
async function listenOnFreshPort(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  if (recentPorts.includes(port)) {
    await once(server.close(), "close");
    return listenOnFreshPort(server);
  }
  if (recentPorts.push(port) > 1000) recentPorts.shift();
  return port;
}

/**
 * Starts a scripted model on a loopback port. It speaks Chat Completions, Responses, Anthropic's Messages and
 * Gemini, whole or streamed, as each request asks. A request past the script's end gets a 400.
 *
 * @example
 * await using provider = await startProvider([{ text: ["Hel", "lo."] }]);
 * const client = new OpenAI({ baseURL: provider.baseURL, apiKey: "unused" });
 */
export async function startProvider(script: Script): Promise<Provider> {
  if (!Array.isArray(script) && typeof script !== "function")
    throw new TypeError('startProvider takes a list of replies, such as [{ text: "Hello." }], or a function');
  const requests: ProviderRequest[] = [];
  const tokenCounts: string[] = [];

  async function answer(path: string, sent: string, response: ServerResponse): Promise<void> {
    if (TOKEN_COUNT.test(path)) {
      tokenCounts.push(sent);
      return sendJson(response, 200, { input_tokens: 11, totalTokens: 11 });
    }
    const disconnected = once(response, "close").then(() => !response.writableFinished);
    const request = { path, text: sent, body: JSON.parse(sent), disconnected };
    const asked = { turn: requests.push(request), body: request.body };
    const reply = typeof script === "function" ? script(request) : script[asked.turn - 1];
    const api = Object.values(APIS).find((each) => each.path.test(path));
    const fail = (status: number, why: string) =>
      sendJson(response, status, (api ?? chatApi).error(status, why));
    if (!api || !reply) return fail(400, `The script has no reply for request ${asked.turn}, to ${path}.`);
    if (reply.delayMs) await setTimeout(reply.delayMs);
    if (reply.status) return fail(reply.status, "The script says to fail.");
    if (request.body.stream || path.includes(":stream")) return stream(response, api, reply, asked);
    if (reply.ending !== "stall") sendJson(response, 200, edited(api.whole(reply, asked), reply)[0]);
  }

  const server = createServer((request, response) => {
    text(request)
      .then((sent) => answer(new URL(request.url ?? "", "http://127.0.0.1").pathname, sent, response))
      .catch((error) => response.destroy(error));
  });
  const port = await listenOnFreshPort(server);
  const close = async () => {
    server.closeAllConnections();
    await once(server.close(), "close");
  };
  return {
    baseURL: `http://127.0.0.1:${port}/v1`,
    requests,
    tokenCounts,
    close,
    [Symbol.asyncDispose]: close,
  };
}
