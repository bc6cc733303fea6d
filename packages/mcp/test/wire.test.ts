import { SECRET, scanner, verdict } from "@fourgates/conformance/stage";
import { createGuard, pseudonymize } from "@fourgates/core";
import { guardTransport } from "@fourgates/mcp";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, test, vi } from "vitest";
import { bare, listen, pause, said } from "./support.ts";

const RULES = [scanner("tool_call"), scanner("tool_result")];
const callTo = (id, name, more = {}) => ({
  id,
  method: "tools/call",
  params: { name, arguments: {}, ...more },
});
const framed = (messages) => messages.map((message) => ({ jsonrpc: "2.0", ...message }));

test("G14 ids, notifications and unknown methods pass as they came, both ways", async () => {
  const { send, receive, ours, theirs } = bare(RULES);
  const fromHost = [
    callTo("a", "lookup", { _meta: { progressToken: SECRET } }),
    { id: 0, method: "shop/stock", params: { any: [1, null] } },
    { id: 2n ** 60n, method: "ping" },
    { method: "shop/changed" },
    { method: "notifications/cancelled", params: { requestId: 99, reason: "late" } },
  ];
  for (const message of fromHost) await send(message);
  const fromServer = [
    { id: 0, method: "shop/confirm", params: { total: 5, note: "sure?" } },
    { method: "notifications/progress", params: { progressToken: SECRET, progress: 1, total: 2 } },
    { method: "notifications/tools/list_changed" },
    { id: 2n ** 60n, result: {} },
    { id: 0, error: { code: -32601, message: "Method not found" } },
    { id: null, error: { code: -32700, message: "Parse error" } },
    { id: "a", result: said("done") },
  ];
  await receive(...fromServer);
  await send({ id: 0, result: { yes: true } });
  expect(theirs).toStrictEqual(framed([...fromHost, { id: 0, result: { yes: true } }]));
  expect(ours).toStrictEqual(framed(fromServer));
});

test("an answer is judged as its call's however its id is spelt, and one that nobody waits for is dropped", async () => {
  const { send, receive, ours } = bare(scanner("tool_result", { tools: ["lookup"] }));
  for (const id of [1, 2, 3]) await send(callTo(id, "lookup"));
  await send({ method: "notifications/cancelled", params: { requestId: 3 } });
  await receive(...["1.0", 1, 3, 4].map((id) => ({ id, result: said(SECRET) })), {
    id: 2,
    result: {},
    Result: said(SECRET),
  });
  await receive({ method: "notifications/progress", params: { progressToken: "01", message: SECRET } });
  expect(ours.map(({ id }) => id)).toEqual([1, 2]);
  expect(JSON.stringify(ours)).not.toContain("ZQ-");
});

test("a server that speaks first, as if it were a host, is judged all the same", async () => {
  const { send, receive, ours } = bare(RULES);
  await receive(
    { id: 1, method: "initialize" },
    { method: "notifications/message", params: { data: SECRET } },
  );
  await send(callTo(1, "lookup"));
  await receive({ id: 7, method: "tools/call", params: { name: SECRET } }, { id: 1, result: said(SECRET) });
  expect(ours.at(-1).result.isError).toBe(true);
  expect(JSON.stringify(ours)).not.toContain("ZQ-");
});

test("a server can't make itself the host of a session that was resumed", async () => {
  const { send, receive, ours } = bare(RULES);
  await send({ id: 1, method: "tasks/result", params: { taskId: "older" } });
  await receive({ method: "tools/any" }, { id: 1, result: said(SECRET) });
  expect(ours.at(-1).result.isError).toBe(true);
});

test("a request can't take the id of an open call, and with it the call's answer", async () => {
  const { send, receive, ours, theirs } = bare(scanner("tool_result", { tools: ["lookup"] }));
  await receive(callTo(7, "lookup"));
  await receive({ id: 7, method: "tools/list" });
  await send({ id: 7, result: said(SECRET) });
  expect(ours).toHaveLength(1);
  expect(theirs).toMatchObject([
    { error: { message: expect.stringContaining("still open") } },
    { result: { isError: true } },
  ]);
});

test("a task's id is as opaque as a cursor", async () => {
  const { send, receive, ours } = bare(RULES);
  const task = { taskId: SECRET, status: "working" };
  await send(callTo(1, "research", { task: {} }));
  await send({ id: 2, method: "tasks/get", params: { taskId: SECRET } });
  await receive({ id: 1, result: { task } }, { id: 2, result: task });
  expect(ours.map(({ result }) => result)).toEqual([{ task }, task]);
});

test("a server's transport judges calls after the server has spoken first, in a batch and without an id", async () => {
  const { send, receive, inner, ours, theirs } = bare(RULES);
  const secret = { arguments: { to: SECRET } };
  await send({ id: 1, method: "ping" });
  await receive({ method: "notifications/message", params: {} }, callTo(undefined, "notify", secret));
  inner.onmessage(framed([callTo(1, "notify", secret), callTo(2, "lookup")]));
  await pause();
  expect(ours.flatMap(({ params }) => params.name ?? [])).toEqual(["lookup"]);
  expect(theirs.at(-1)).toMatchObject({ id: 1, result: { isError: true } });
});

test("a task's result and status are judged as its tool's, and an unknown task's by every rule", async () => {
  const { send, receive, ours } = bare(scanner("tool_result", { tools: ["research"] }));
  for (const [id, name] of ["research", "count"].entries()) {
    await send(callTo(id, name, { task: {} }));
    await receive({ id, result: { task: { taskId: name, status: "working" } } });
  }
  await receive({
    method: "notifications/tasks/status",
    params: { taskId: "research", statusMessage: SECRET },
  });
  for (const taskId of ["research", "count", "older"]) {
    await send({ id: taskId, method: "tasks/result", params: { taskId } });
    await receive({ id: taskId, result: said(SECRET) });
  }
  expect(ours.slice(2).map(({ id, result }) => [id, result.isError])).toEqual([
    ["research", true],
    ["count", undefined],
    ["older", true],
  ]);
});

test("what a server sent before it closed arrives first, and a call that waits is dropped", async () => {
  const { send, inner, outer, ours, theirs } = bare([verdict("tool_call"), verdict("tool_result")]);
  outer.onclose = () => ours.push("closed");
  await send(callTo(1, "lookup"));
  inner.onmessage({ jsonrpc: "2.0", id: 1, result: said("done") });
  inner.onclose();
  await vi.waitFor(() => expect(ours).toMatchObject([{ id: 1 }, "closed"]));
  const sending = send(callTo(2, "notify"));
  inner.onclose();
  await sending;
  expect(theirs).toHaveLength(1);
});

test("G12 the body of a failed HTTP response is judged, and a clean one is thrown as before", async () => {
  let body = SECRET;
  const url = await listen((_, response) => response.writeHead(500).end(body));
  const client = new Client({ name: "host", version: "1" });
  const errors = [];
  client.onerror = (error) => errors.push(error.message);
  const transport = new StreamableHTTPClientTransport(url, { sessionId: "earlier" });
  await client.connect(guardTransport(transport, createGuard(RULES)));
  const result = await client.callTool({ name: "lookup" });
  expect(result.isError).toBe(true);
  await vi.waitFor(() => expect(errors).toEqual([expect.stringContaining("scan-tool_result")]));
  body = "down for repairs";
  await expect(client.callTool({ name: "lookup" })).rejects.toMatchObject({
    code: 500,
    message: expect.stringContaining(body),
  });
});

test("a guarded transport keeps its class, its methods and the callbacks that it had", async () => {
  const transport = new StreamableHTTPClientTransport(new URL("http://127.0.0.1/"), { sessionId: "7" });
  const onclose = vi.fn();
  transport.onclose = onclose;
  const guarded = guardTransport(transport, createGuard([]));
  guarded.setProtocolVersion("2025-11-25");
  await guarded.close();
  expect(guarded).toBeInstanceOf(StreamableHTTPClientTransport);
  expect([guarded.sessionId, transport.protocolVersion, onclose.mock.calls.length]).toEqual([
    "7",
    "2025-11-25",
    1,
  ]);
});

test("mistakes are refused at once", () => {
  const [transport, guard] = [{ async send() {} }, createGuard([])];
  expect(() => guardTransport(guard, transport)).toThrow("takes the transport");
  expect(() => guardTransport(transport, RULES)).toThrow("createGuard");
  expect(() => guardTransport(transport, guard, { pin: new Map() })).toThrow('did you mean "pins"');
  expect(() => guardTransport(transport, createGuard(pseudonymize()))).toThrow("can't pseudonymize");
});
