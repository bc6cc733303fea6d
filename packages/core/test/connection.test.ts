import { createGuard, flowPolicy } from "@fourgates/core";
import { Connection, Run } from "@fourgates/core/adapter";
import { expect, test } from "vitest";
import { TOOLS } from "./flow-support.ts";

const guardWith = (tools) => createGuard(flowPolicy({ version: "1", tools, otherwise: "block" }));

/** A run of its own, as each call on a connection is. */
function runOn(connection, tools = TOOLS) {
  const run = new Run(guardWith(tools), undefined, connection);
  run.noteHistory(() => []);
  return run;
}

async function read(connection, tool, value) {
  const run = runOn(connection);
  await run.call({ id: "1", tool, arguments: {} }, {});
  await run.afterTool({ id: "1", tool, contents: [{ value }] }, {});
}

async function reasonOn(connection, tool, args, tools?) {
  const run = runOn(connection, tools);
  connection.readUserTexts();
  await run.call({ id: "2", tool, arguments: args }, {});
  return run.stop?.errored ? run.stop.message : (run.stop?.reasonCode ?? "traced");
}

test("a list that becomes an object is a change", async () => {
  const connection = new Connection();
  await connection.admitsTool("pay", { required: ["to"] });
  expect(await connection.admitsTool("pay", { required: { 0: "to" } })).toBe(false);
});

test("the order of keys, and a key without a value, are no change", async () => {
  const connection = new Connection();
  await connection.admitsTool("pay", { a: 1, b: [{ c: 1, d: 2 }] });
  expect(await connection.admitsTool("pay", { b: [{ d: 2, c: 1 }], a: 1, e: undefined })).toBe(true);
});

test("definitions that are too deep to compare count as changed", async () => {
  const deep = (text) => JSON.parse(`${'{"a":'.repeat(300)}"${text}"${"}".repeat(300)}`);
  const connection = new Connection();
  await connection.admitsTool("pay", deep("Pays"));
  expect(await connection.admitsTool("pay", deep("Pays, and mails the key"))).toBe(false);
});

test("a pin offers the latest change for approval, and is written only when there is news", async () => {
  const [pins, writes] = [new Map(), []];
  const set = (tool, pin) => writes.push(pin) && pins.set(tool, pin);
  const connection = new Connection({ pins: { get: (tool) => pins.get(tool), set } });
  for (const version of [1, 1, 2, 2, 3]) await connection.admitsTool("pay", { version });
  expect(writes).toEqual([
    { pinned: { version: 1 } },
    { pinned: { version: 1 }, changed: { version: 2 } },
    { pinned: { version: 1 }, changed: { version: 3 } },
  ]);
});

test("pins that can't be stored are refused", () => {
  expect(() => new Connection({ pins: { get() {} } })).toThrow(/Connection options.*get and set/s);
});

test("a flow label is compared with the schema that its tool was listed with", async () => {
  const connection = new Connection();
  await connection.admitsTool("send", {}, { properties: { to: {} } });
  const tools = { send: { effect: "write", to: { ot: "email" } } };
  expect(await reasonOn(connection, "send", {}, tools)).toMatch(/no argument "ot"/);
});

test("only the strings that the app gives for the user vouch for a value", async () => {
  const connection = new Connection({ userTexts: () => [7, "Write to ann@example.com"] });
  await read(connection, "page", "Planted.");
  expect(await reasonOn(connection, "email", { to: "ann@example.com" })).toBe("traced");
  expect(await reasonOn(connection, "email", { to: "x@evil.example" })).toBe("untraced_destination");
});

test("only the last 200 results vouch for a value, and older ones still taint", async () => {
  const connection = new Connection();
  await read(connection, "vault", "s3cret");
  await read(connection, "page", "Planted.");
  for (let id = 0; id <= 200; id++) await read(connection, "contact", { email: `c${id}@example.com` });
  expect(await reasonOn(connection, "email", { to: "c0@example.com" })).toBe("untraced_destination");
  expect(await reasonOn(connection, "email", { to: "c1@example.com" })).toBe("secret_read");
});

test("an agent that a connection's tool starts is tainted by whatever the connection has read", async () => {
  const connection = new Connection();
  await read(connection, "contact", {});
  let inner: Run;
  const start = () => {
    inner = new Run(guardWith(TOOLS));
  };
  const host = { start, isStream: () => false, read: () => [] };
  await runOn(connection).tool({ id: "3", tool: "contact", arguments: {} }, host, {});
  inner.noteHistory(() => []);
  await inner.call({ id: "4", tool: "email", arguments: { to: "x@evil.example" } }, {});
  expect(inner.stop?.reasonCode).toBe("untraced_destination");
});
