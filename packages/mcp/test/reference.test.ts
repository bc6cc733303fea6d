// The protocol's own reference server, which shows every feature.
import { createGuard, noPii, noSecrets } from "@fourgates/core";
import { guardTransport } from "@fourgates/mcp";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { textOf } from "./support.ts";

const SERVER = `${import.meta.dirname}/../node_modules/@modelcontextprotocol/server-everything/dist/index.js`;
const KEY = ["ghp", "Zq8rT2mXw5Ln7Vb3Kd9Hs4Jf6Gc1Pa0YuEoR"].join("_");

async function open(wrap) {
  const client = new Client({ name: "host", version: "1" });
  const settings = { command: process.execPath, args: [SERVER], env: { TOKEN: KEY }, stderr: "ignore" };
  await client.connect(wrap(new StdioClientTransport(settings)));
  onTestFinished(() => client.close());
  return client;
}

async function tour(client) {
  const call = (name, args = {}) => client.callTool({ name, arguments: args });
  const listed = await client.listResources();
  return [
    client.getInstructions(),
    client.getServerVersion(),
    await client.listTools(),
    await client.listPrompts(),
    await client.listResourceTemplates(),
    listed,
    await Promise.all(listed.resources.map(({ uri }) => client.readResource({ uri }))),
    await client.getPrompt({ name: "args-prompt", arguments: { city: "Oslo" } }),
    await call("get-tiny-image"),
    await call("get-annotated-message", { messageType: "error", includeImage: true }),
    await call("get-resource-links"),
    await call("get-structured-content", { location: "Chicago" }),
    await call("get-sum", { a: "not a number" }),
    await client.ping(),
  ];
}

test("G14 a tour of it is the same with a guard, which keeps a key in its environment from the host", async () => {
  const rules = ["tool_call", "tool_result"].flatMap((position) => [
    noSecrets({ position }),
    noPii({ position }),
  ]);
  const [bare, guarded] = await Promise.all([
    open((same) => same),
    open((transport) => guardTransport(transport, createGuard(rules))),
  ]);
  expect(await tour(guarded)).toEqual(await tour(bare));

  const onprogress = vi.fn();
  const work = { name: "trigger-long-running-operation", arguments: { duration: 0.2, steps: 2 } };
  expect(textOf(await guarded.callTool(work, undefined, { onprogress }))).toContain("completed");
  expect(onprogress).toHaveBeenCalledWith({ progress: 1, total: 2 });

  const environmentAt = async (client) => textOf(await client.callTool({ name: "get-env", arguments: {} }));
  expect(await environmentAt(bare)).toContain(KEY);
  expect(await environmentAt(guarded)).toMatch(/^Blocked by guardrail: no_secrets/);
});
