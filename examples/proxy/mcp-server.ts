// An MCP server whose tool is guarded. The server turns a stop into an error result, which holds no judged text.
import { guardTool } from "@fourgates/proxy";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { guard } from "../guard.ts";
import { findOrder } from "../orders.ts";

export function ordersServer(): McpServer {
  const server = new McpServer({ name: "orders", version: "1.0.0" });
  const handler = (input: { order: string }) => ({
    content: [{ type: "text" as const, text: JSON.stringify(findOrder(input)) }],
  });
  server.registerTool(
    "lookupOrder",
    { inputSchema: { order: z.string() } },
    guardTool(handler, guard, { name: "lookupOrder" }),
  );
  return server;
}
