import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { withGuardrailContext } from "@fourgates/core";
import type { Desk } from "../desk/ai-sdk.ts";
import { bundlePage } from "./bundle.ts";
import { firingStore } from "./firing-store.ts";
import { readChat } from "./read-chat.ts";
import { Refusal } from "./refusal.ts";
import { reply } from "./reply.ts";

/** A real app takes this from its sign-in. It never comes from the body, which the client writes. */
const TENANT = "north";

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" });
  response.end(body);
}

function fail(response: ServerResponse, error: unknown): void {
  const isRefusal = error instanceof Refusal;
  if (!isRefusal) console.error(`The request failed: ${error}`);
  if (response.headersSent) response.destroy();
  else if (isRefusal) send(response, error.status, "text/plain", error.message);
  else send(response, 500, "text/plain", "An error occurred.");
}

/** Serves the page, its chat route and its firings. The caller makes it listen. */
export async function chatServer(desk: Desk): Promise<Server> {
  const files = await bundlePage();
  const firings = firingStore();

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // Otherwise a site that points its own name at loopback could spend the key.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? ""))
      throw new Refusal(403, "Open this page at 127.0.0.1 or localhost.");
    const [path = "", query] = (request.url ?? "").split("?");
    if (request.method === "POST" && path === "/api/chat") {
      const { id, messages } = await readChat(request);
      return firings.record(id, () =>
        withGuardrailContext({ tenant: TENANT }, () => reply(desk, messages, response)),
      );
    }
    if (request.method === "GET" && path === "/api/firings") {
      const found = await firings.read(new URLSearchParams(query).get("id") ?? "");
      return send(response, 200, "application/json", JSON.stringify(found));
    }
    const file = request.method === "GET" && files.get(path);
    if (!file) throw new Refusal(404, "Not found.");
    send(response, 200, file.type, file.body);
  }

  return createServer((request, response) => {
    route(request, response).catch((error) => fail(response, error));
  });
}
