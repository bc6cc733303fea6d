import { once } from "node:events";
import { createServer } from "node:http";
import { createGuard } from "@fourgates/core";
import { guardTransport } from "@fourgates/mcp";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished, vi } from "vitest";

export const WAYS = [
  { side: "client", wire: "memory" },
  { side: "server", wire: "memory" },
  { side: "client", wire: "http" },
  { side: "server", wire: "http" },
];

export const said = (text) => ({ content: [{ type: "text", text }] });
export const textOf = ({ content }) => content.map(({ text }) => text).join("");
export const toolNamed = (name, description = "Does a thing.") => ({
  name,
  description,
  inputSchema: { type: "object" },
});
export const pause = (milliseconds = 20) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export function warnings() {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return () => warn.mock.calls.join("\n");
}

export async function listen(handle) {
  const http = createServer(handle).listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => http.close().closeAllConnections());
  return new URL(`http://127.0.0.1:${http.address().port}/mcp`);
}

function guardOf({ rules, guardOptions }, firings) {
  return createGuard(rules, { onFiring: (firing) => void firings.push(firing), ...guardOptions });
}

/**
 * The official client and server, with a guard at one of them. `answers` has the server's handlers by method, and
 * `elicit` is the host's user. `seen` gives all that the host was handed.
 */
export async function connect(setup) {
  const { side = "client", wire = "memory", answers = {}, instructions, elicit, options } = setup;
  const [firings, received, handed] = [[], [], []];
  const guardAt = (place, transport) =>
    place === side ? guardTransport(transport, guardOf(setup, firings), options) : transport;
  const capabilities = { tools: {}, resources: {}, prompts: {}, logging: {} };
  const server = new Server({ name: "shop", version: "1" }, { capabilities, instructions });
  server.fallbackRequestHandler = async (request, extra) => {
    received.push(request);
    return (answers[request.method] ?? (() => said("done")))(request.params, extra);
  };
  let [near, far] = InMemoryTransport.createLinkedPair();
  if (wire === "http") {
    far = new StreamableHTTPServerTransport({ sessionIdGenerator: () => crypto.randomUUID() });
    near = new StreamableHTTPClientTransport(
      await listen((request, response) => far.handleRequest(request, response)),
    );
  }
  await server.connect(guardAt("server", far));

  const client = new Client(
    { name: "host", version: "1" },
    { capabilities: elicit ? { elicitation: {} } : {} },
  );
  if (elicit) client.setRequestHandler(ElicitRequestSchema, ({ params }, extra) => elicit(params, extra));
  const transport = guardAt("client", near);
  transport.onmessage = (message) => handed.push(message);
  await client.connect(transport);
  onTestFinished(() => client.close());
  return {
    ...{ client, server, firings, received, handed },
    call: (name, args = {}, requestOptions = undefined) =>
      client.callTool({ name, arguments: args }, undefined, requestOptions),
    ran: () => received.flatMap(({ method, params }) => (method === "tools/call" ? params.name : [])),
    seen: () => JSON.stringify(handed),
  };
}

/** A guarded transport with no SDK at either end, for messages that an SDK wouldn't send. */
export function bare(rules, guardOptions = {}) {
  const [ours, theirs] = [[], []];
  const inner = { send: async (message) => void theirs.push(message) };
  const outer = guardTransport(inner, createGuard(rules, guardOptions));
  outer.onmessage = (message) => ours.push(message);
  const send = (message) => outer.send({ jsonrpc: "2.0", ...message });
  async function receive(...messages) {
    for (const message of messages) inner.onmessage({ jsonrpc: "2.0", ...message });
    await pause();
  }
  return { inner, outer, send, receive, ours, theirs };
}
