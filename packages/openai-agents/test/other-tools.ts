// Tools that aren't the app's own functions.
import { once } from "node:events";
import { createServer } from "node:http";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { computerTool, MCPServerStreamableHttp } from "@openai/agents";
import { onTestFinished } from "vitest";
import { parameters } from "./support.ts";

/** A reply whose only items are these, which the scripted provider has no field for. */
export const replyWith = (...items: object[]) => ({
  edit(sent) {
    const output = items.map((item, at) => ({
      ...{ id: `item_${at + 1}`, call_id: `call_${at + 1}`, status: "completed" },
      ...item,
    }));
    if (sent.type === "response.completed") return { ...sent, response: { ...sent.response, output } };
    return sent.type ? sent : { ...sent, output };
  },
});

/** The official MCP server on loopback, with one tool, and the SDK's own client for it. */
export async function mcpServer(
  result: string,
  { tool = "search", structuredContent, ...options }: Record<string, unknown> = {},
) {
  const calls: unknown[] = [];
  const http = createServer(async (request, response) => {
    const server = new McpServer({ name: "wiki", version: "1" });
    server.registerTool(tool, { inputSchema: parameters.shape }, (input) => {
      calls.push(input);
      return { content: [{ type: "text", text: result }], structuredContent };
    });
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const client = new MCPServerStreamableHttp({
    url: `http://127.0.0.1:${http.address().port}/mcp`,
    name: "wiki",
    ...options,
  });
  onTestFinished(async () => {
    await client.close();
    http.closeAllConnections();
    http.close();
  });
  await client.connect();
  return { calls, mcpServers: [client] };
}

/** A computer tool named `screen`, which records what it types. */
export function computer(fields = {}) {
  const typed: string[] = [];
  const idle = ["click", "doubleClick", "drag", "keypress", "move", "scroll", "wait"];
  const driven = {
    ...Object.fromEntries(idle.map((name) => [name, () => {}])),
    ...{ environment: "browser", dimensions: [8, 8] },
    ...{ screenshot: () => "iVBORw0KGgo=", type: (keys) => void typed.push(keys) },
  };
  return { typed, screen: computerTool({ name: "screen", computer: driven, ...fields }) };
}
