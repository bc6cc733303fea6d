import { expect } from "vitest";
import type { emptyApp } from "./app.ts";

const SERVER = `
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const server = new McpServer({ name: "shop", version: "1" });
for (const [name, text] of [["ssn", "536-22-8145"], ["time", "noon"]])
  server.registerTool(name, {}, () => ({ content: [{ type: "text", text }] }));
await server.connect(new StdioServerTransport());
`;

const hostFor = (nameOf: (entry: string) => string) => `
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { createGuard } from "${nameOf("core")}";
import { loadPolicy } from "${nameOf("core/node")}";
import { guardTransport } from "${nameOf("mcp")}";

const direct = new StdioClientTransport({ command: "node", args: ["server.js"] });
const words = ["mcp", "mcp.yaml", "--pins", "pins.json", "--", "node", "server.js"];
for (const transport of [
  guardTransport(direct, createGuard(await loadPolicy("mcp.yaml"))),
  new StdioClientTransport({ command: "node_modules/.bin/fourgates", args: words }),
]) {
  const client = new Client({ name: "host", version: "1" });
  await client.connect(transport);
  for (const { name } of (await client.listTools()).tools)
    console.log((await client.callTool({ name })).content[0].text.split(" (")[0]);
  await client.close();
}
`;

/** A real server is guarded from the packed build, in code and through the gateway. */
export async function expectMcpToWork(
  { run, write }: Omit<ReturnType<typeof emptyApp>, "cwd">,
  nameOf: (entry: string) => string,
) {
  write("mcp.yaml", "guardrails: [{ name: personal, position: tool_result, guardrail_type: pii }]");
  write("server.js", SERVER);
  write("host.js", hostFor(nameOf));
  expect(await run("node", "host.js")).toBe("Blocked by guardrail: personal\nnoon\n".repeat(2));
}
