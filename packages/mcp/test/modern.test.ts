import { SECRET, scanner } from "@fourgates/conformance/stage";
import { createGuard, toolPolicy } from "@fourgates/core";
import { guardTransport } from "@fourgates/mcp";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { createMcpHandler, fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { said, textOf, warnings } from "./support.ts";

const asking = (reasonCode) =>
  toolPolicy({
    name: reasonCode,
    version: "1",
    context: false,
    decide: ({ tool }) => ({ action: tool === "read" ? "allow" : "ask", reasonCode }),
  });

test("version 2 of the SDK, on revision 2026-07-28: gates, listings and asks", async () => {
  warnings();
  const client = new Client(
    { name: "host", version: "1" },
    { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode: "auto" } },
  );
  let approve = false;
  const elicit = vi.fn(() => ({ action: "accept", content: { approve } }));
  client.setRequestHandler("elicitation/create", elicit);
  const args = [`${import.meta.dirname}/modern-server.js`];
  const transport = new StdioClientTransport({ command: process.execPath, args, env: { MCP_NOTE: SECRET } });
  const guard = createGuard([scanner("tool_result"), asking("first"), asking("second")]);
  await client.connect(guardTransport(transport, guard));
  onTestFinished(() => client.close());
  const call = async (name) => textOf(await client.callTool({ name, arguments: {} }));

  expect([client.getProtocolEra(), client.getInstructions()]).toEqual(["modern", undefined]);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["read", "pay", "twoSteps"]);
  expect(await call("read")).toContain("scan-tool_result");
  expect(await call("pay")).toContain("was denied");
  approve = true;
  elicit.mockClear();
  expect(await call("pay")).toBe("payment 1");
  expect(elicit.mock.calls.map(([{ params }]) => /first|second/.exec(params.message)[0])).toEqual([
    "first",
    "second",
  ]);
  // The server's own state is as opaque as a cursor, and survives our questions.
  expect(await call("twoSteps")).toBe("resumed");
});

/** A guarded client on Streamable HTTP. `sent` has the headers and the body of each request. */
async function overHttp(guard, description = "A shop.") {
  const properties = { region: { type: "string", "x-mcp-header": "Region" }, note: { type: "string" } };
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "shop", version: "1", description });
    server.registerTool("find", { inputSchema: fromJsonSchema({ type: "object", properties }) }, () =>
      said("found"),
    );
    return server;
  });
  const sent = [];
  function fetch(url, request) {
    sent.push([[...new Headers(request.headers)], request.body]);
    return handler.fetch(new Request(url, request));
  }
  const client = new Client({ name: "host", version: "1" }, { versionNegotiation: { mode: "auto" } });
  await client.connect(
    guardTransport(new StreamableHTTPClientTransport(new URL("http://127.0.0.1/"), { fetch }), guard),
  );
  onTestFinished(() => client.close());
  await client.listTools();
  return {
    client,
    sent,
    find: async (args) => textOf(await client.callTool({ name: "find", arguments: args })),
  };
}

test("G17 a mask in an argument that a header repeats is a stop, and in any other it applies", async () => {
  const rule = scanner("tool_call", { action: "mask", config: { pattern: "ZQ-\\d+" } });
  const { find, sent } = await overHttp(createGuard(rule, { rewrite: true }));
  expect(await find({ region: "ZQ-1" })).toContain("faithfully");
  expect(await find({ region: "north", note: "ZQ-1" })).toBe("found");
  expect(JSON.stringify(sent.at(-1))).toMatch(/mcp-param-region","north".*REDACTED/);
  expect(JSON.stringify(sent)).not.toContain("ZQ-");
});

test("a blocked description, which every result repeats, takes no result with it", async () => {
  warnings();
  const { client, find } = await overHttp(createGuard(scanner("tool_result")), SECRET);
  expect([client.getProtocolEra(), await find({})]).toEqual(["modern", "found"]);
  expect(JSON.stringify([client.getServerVersion(), await client.callTool({ name: "find" })])).not.toContain(
    "ZQ-",
  );
});
