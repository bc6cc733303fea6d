import { createGuard } from "@fourgates/core";
import { guardTransport } from "@fourgates/mcp";
import * as modern from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { expectTypeOf, test } from "vitest";

const guard = createGuard([]);
const host = { name: "host", version: "1" };

test("a guarded transport fits wherever the original did", async () => {
  await new Client(host).connect(guardTransport(new StdioClientTransport({ command: "node" }), guard));
  const overHttp = new modern.StreamableHTTPClientTransport(new URL("http://127.0.0.1/"));
  await new modern.Client(host).connect(guardTransport(overHttp, guard, { pins: new Map() }));
  expectTypeOf(
    guardTransport(new StreamableHTTPServerTransport(), guard),
  ).toEqualTypeOf<StreamableHTTPServerTransport>();
  // @ts-expect-error A client is not its transport.
  guardTransport(new Client(host), guard);
});
