import { guardTransport } from "@fourgates/mcp";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { Driver, Setup, Turn } from "../../conformance/soak/driver.ts";
import { described } from "./tools.ts";

function serverWith(tools: Setup["tools"]): McpServer {
  const server = new McpServer({ name: "shop", version: "1" });
  for (const { name, description, schema, run } of described(tools)) {
    server.registerTool(name, { description, inputSchema: schema }, async (input, extra) => {
      const text = String(await run(input));
      const progressToken = extra._meta?.progressToken;
      if (progressToken !== undefined) {
        const params = { progressToken, progress: 1, message: text };
        await extra.sendNotification({ method: "notifications/progress", params });
      }
      return { content: [{ type: "text", text }] };
    });
  }
  return server;
}

/** A host with no model, on one connection. It makes a turn's calls in order, and answers with the first result. */
export const mcp: Driver = async ({ guard, format, tools }) => {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const guardedAt = (side: Setup["format"], transport: InMemoryTransport) =>
    guard && format === side ? guardTransport(transport, guard) : transport;
  await serverWith(tools).connect(guardedAt("server", far));
  const client = new Client({ name: "desk", version: "1" });
  await client.connect(guardedAt("client", near));

  async function answer({ calls = [], signal, see }: Turn, onprogress?: Turn["see"]): Promise<string> {
    const texts: string[] = [];
    for (const call of calls) {
      const result = await client.callTool(call, undefined, { signal, onprogress });
      see(result);
      const text = (result.content as { text: string }[]).map((part) => part.text).join("");
      if (result.isError && /\(\w+ gate\)/.test(text)) throw new Error(text);
      texts.push(text);
    }
    return texts[0] ?? "";
  }
  return {
    whole: (turn) => answer(turn),
    async *stream(turn) {
      yield await answer(turn, turn.see);
    },
  };
};
