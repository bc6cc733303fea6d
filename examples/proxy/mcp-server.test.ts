import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { expect, test } from "vitest";
import { ordersServer } from "./mcp-server.ts";

test("an MCP client gets a clean result, and a stop in place of a blocked call or result", async () => {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "test", version: "1" });
  await Promise.all([ordersServer().connect(ours), client.connect(theirs)]);
  const lookup = (order) =>
    client.callTool({ name: "lookupOrder", arguments: { order } }).then(JSON.stringify);
  expect(await lookup("123-45-6789")).toMatch(/tool_call gate.*"isError":true/);
  expect(await lookup("1002")).toMatch(/^(?!.*6789).*tool_result gate.*"isError":true/);
  expect(await lookup("1001")).toContain("Friday");
  await client.close();
});
