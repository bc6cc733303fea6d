import { SECRET, scanner } from "@fourgates/conformance/stage";
import { createGuard, toolPolicy } from "@fourgates/core";
import { guardTransport } from "@fourgates/mcp";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test, vi } from "vitest";
import { textOf, warnings } from "./support.ts";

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
