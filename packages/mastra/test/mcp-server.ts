import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { onTestFinished } from "vitest";
import { z } from "zod";

/** A server on loopback whose one tool, `find`, gives the text that `run` returns. */
export async function startMcpServer(run: () => string): Promise<URL> {
  const http = createServer(async (request, response) => {
    const server = new McpServer({ name: "shop", version: "1" });
    server.registerTool("find", { inputSchema: { query: z.string() } }, () => ({
      content: [{ type: "text", text: run() }],
    }));
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http.close().closeAllConnections());
  return new URL(`http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`);
}
