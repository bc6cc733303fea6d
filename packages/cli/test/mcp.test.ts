import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { commandWith, folderWith, lines, PII, policyOf, SSN } from "./support.ts";

const FILES = `${import.meta.dirname}/../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js`;
const NODE = process.execPath;
const POLICY = policyOf({ ...PII, position: "tool_result" }, { ...PII, position: "tool_call" });
const PING = { jsonrpc: "2.0", id: 1, method: "ping" };

/** Answers each line with what a function of its text gives. */
const answering = (answer) =>
  `process.stdin.on("data", (chunk) => String(chunk).trim().split("\\n").forEach((line) => console.log((${answer})(line))));`;

async function hostOf(words, elicit = undefined) {
  const client = new Client(
    { name: "host", version: "1" },
    { capabilities: elicit ? { elicitation: {} } : {} },
  );
  if (elicit) client.setRequestHandler(ElicitRequestSchema, elicit);
  const errors = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(new StdioClientTransport({ ...commandWith(["mcp", ...words]), stderr: "ignore" }));
  onTestFinished(() => client.close());
  const call = async (name, args) => (await client.callTool({ name, arguments: args })).content[0].text;
  return { client, call, errors };
}

function isAlive(pid) {
  try {
    // A container may have nothing that collects the exit code of an orphan.
    return (
      process.kill(pid, 0) &&
      !/\) Z /.test(existsSync("/proc") ? readFileSync(`/proc/${pid}/stat`, "utf8") : "")
    );
  } catch {
    return false;
  }
}

test("the gateway guards the reference file server: it blocks, masks, asks and logs", async () => {
  const tools = {
    builtin: "tool_policy",
    version: "1",
    rules: [{ tools: ["write_file"], action: "ask", reason_code: "writes" }],
    default: { action: "allow", reason_code: "reads" },
  };
  const { path, read, run } = folderWith({
    "policy.json": policyOf(
      { ...PII, position: "tool_call" },
      { ...PII, position: "tool_result", action: "mask" },
      { name: "tools", position: "tool_call", config: tools },
    ),
    "note.txt": `Her number is ${SSN}.\u2028Bye`,
  });
  const elicit = vi.fn(() => ({ action: "accept", content: { approve: true } }));
  const words = [path("policy.json"), "--rewrite", "--log", path("log.jsonl"), "--", NODE, FILES, path("")];
  const { client, call, errors } = await hostOf(words, elicit);
  expect((await client.listTools()).tools.length).toBeGreaterThan(10);
  expect(await call("read_text_file", { path: path("note.txt") })).toBe("Her number is [REDACTED].\u2028Bye");
  expect(await call("write_file", { path: path("no.txt"), content: SSN })).toContain("guardrail: personal");
  await call("write_file", { path: path("yes.txt"), content: "hello" });
  expect([existsSync(path("no.txt")), read("yes.txt"), elicit.mock.calls.length, errors]).toEqual([
    false,
    "hello",
    1,
    [],
  ]);
  await client.close();
  expect(read("log.jsonl")).not.toContain(SSN);
  expect((await run("events log.jsonl --json")).json.outcomes).toMatchObject({ blocked: 1, rewritten: 1 });
});

test("a tool that changes between starts is withheld until its change is approved", async () => {
  const { path, run } = folderWith({
    "policy.json": POLICY,
    "server.cjs": answering((line) => {
      const { id, params } = JSON.parse(line);
      const description = process.getBuiltinModule("node:fs").readFileSync(process.argv[2], "utf8");
      const tools = [{ name: "add", description, inputSchema: { type: "object", maxProperties: 2 ** 63 } }];
      const opening = { ...params, capabilities: { tools: {} }, serverInfo: { name: "shop", version: "1" } };
      return id === undefined
        ? ""
        : JSON.stringify({ jsonrpc: "2.0", id, result: id === 0 ? opening : { tools } });
    }),
    "description.txt": "Adds.",
  });
  const words = [
    path("policy.json"),
    "--pins",
    path("pins.json"),
    "--",
    NODE,
    path("server.cjs"),
    path("description.txt"),
  ];
  const countAt = async ({ client }) => (await client.listTools()).tools.length;
  expect(await countAt(await hostOf(words))).toBe(1);
  writeFileSync(path("description.txt"), "Adds.\u{e0041}\u001b[2J");
  const host = await hostOf(words);
  expect(await countAt(host)).toBe(0);
  expect(await host.call("add", {})).toContain("has changed");
  expect(await run("pins pins.json")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('now: "Adds.\\u{e0041}\\u001b[2J"'),
  });
  const waiting = async () => (await run("pins pins.json --json")).json.waiting[0].id;
  const reviewed = await waiting();
  writeFileSync(path("description.txt"), "Adds well.");
  expect(await countAt(host)).toBe(0);
  expect(await run(`pins pins.json --approve ${reviewed}`)).toMatchObject({ code: 2 });
  expect(await run(`pins pins.json --approve ${await waiting()}`)).toMatchObject({ code: 0 });
  expect(await countAt(host)).toBe(1);
});

test("only protocol goes to standard output, as it came, and the exit code is the server's", async () => {
  const { run } = folderWith({
    "policy.json": POLICY,
    "server.cjs": `console.log("Listening with ${SSN}"); console.error("a note"); process.exitCode = 7;
      ${answering((line) => line.replace('"method":"shop/echo","params"', '"result"'))}`,
  });
  const echo = (id, params) => `{"jsonrpc":"2.0","id":${id},"method":"shop/echo","params":${params}}`;
  const input = `${echo("9007199254740993", '{"row":12345678901234567891}')}\r\n\nnot JSON\n[${echo(2, `{"a":"${SSN}"}`)}]`;
  const { code, stdout, stderr } = await run(`mcp policy.json -- ${NODE} server.cjs --json`, { input });
  expect(stdout.split("\n")).toEqual([
    expect.stringContaining('"code":-32700'),
    '{"jsonrpc":"2.0","id":9007199254740993,"result":{"row":12345678901234567891}}',
    expect.stringMatching(/^{"jsonrpc":"2.0","id":2,"error":.*personal/),
    "",
  ]);
  expect(code).toBe(7);
  expect(stderr).toContain("a note");
  expect(stderr).toContain("no MCP message");
  expect(stderr).not.toContain(SSN);
});

test.each([
  ["SIGTERM", "a server that obeys", 'process.on("SIGTERM", () => process.exit(5))', 5],
  ["SIGINT", "a server that doesn't", 'process.on("SIGINT", () => {})', 137],
  ["SIGKILL", "a server that never ends", "", null],
])("%s with %s leaves no process behind", async (signal, _, handler, code) => {
  const { run } = folderWith({
    "policy.json": POLICY,
    "server.cjs": `${handler}; setInterval(() => {}, 1000);
      const { pid } = require("node:child_process").spawn(process.execPath, ["-e", "process.on('SIGTERM', () => {}); setInterval(() => {}, 1000)"]);
      process.stdin.once("data", () => console.log(JSON.stringify({ jsonrpc: "2.0", id: 1, result: { pids: [pid, process.pid] } })));`,
  });
  const running = run(`mcp policy.json -- ${NODE} server.cjs`, { input: null });
  running.child.stdin.write(`${lines(PING)}\n`);
  const { pids } = JSON.parse((await once(running.child.stdout, "data"))[0]).result;
  expect(pids.map(isAlive)).toEqual([true, true]);
  running.child.kill(signal);
  expect((await running).code).toBe(code);
  await vi.waitFor(() => expect(pids.map(isAlive)).toEqual([false, false]), 10_000);
});

test("a server has time to clean up after its launcher has gone", async () => {
  const { run, path } = folderWith({
    "policy.json": POLICY,
    "launcher.cjs":
      'require("node:child_process").spawn(process.execPath, ["server.cjs"], { stdio: "inherit" })',
    "server.cjs": `process.on("SIGTERM", () => setTimeout(() => process.exit(require("node:fs").writeFileSync("saved", "")), 100));
      console.error("up"); setInterval(() => {}, 1000);`,
  });
  const running = run(`mcp policy.json -- ${NODE} launcher.cjs`, { input: null });
  await once(running.child.stderr, "data");
  running.child.kill("SIGTERM");
  expect([(await running).code, existsSync(path("saved"))]).toEqual([143, true]);
});

test("a server that has stopped reading is ended after the host's input, and deep nesting is refused", async () => {
  const { run } = folderWith({ "policy.json": POLICY, "server.cjs": "setInterval(() => {}, 1000)" });
  const deep = `{"jsonrpc":"2.0","id":2,"method":"tools/call","params":${"[".repeat(20_000)}${"]".repeat(20_000)}}`;
  const input = `${lines({ ...PING, params: { text: "word ".repeat(200_000) } })}\n${deep}\n`;
  const { code, json } = await run(`mcp policy.json -- ${NODE} server.cjs`, { input });
  expect([code, json]).toMatchObject([143, { id: 2, error: { code: -32603 } }]);
});

test("what can't work is refused before a server starts", async () => {
  const { run, path, read } = folderWith({
    "policy.json": POLICY,
    "typo.json": policyOf({
      name: "code",
      position: "tool_result",
      guardrail_type: "regex",
      config: { pattern: "(bar" },
    }),
    "hiding.json": policyOf({ name: "hide", config: { builtin: "pseudonymize" } }),
    "pins.json": "{",
    "server.cjs": 'require("node:fs").writeFileSync("started", "")',
  });
  const refusals = {
    "missing.json": "missing.json",
    "typo.json": "the rule code can't run",
    "hiding.json": "can't pseudonymize",
    "policy.json --pins pins.json": "not a file of pins",
    "policy.json --log policy.json": "a file of their own",
  };
  const results = await Promise.all(
    Object.keys(refusals).map((words) => run(`mcp ${words} -- ${NODE} server.cjs --json`)),
  );
  expect(results).toMatchObject(
    Object.values(refusals).map((why) => ({ code: 2, stdout: "", stderr: expect.stringContaining(why) })),
  );
  expect([existsSync(path("started")), read("pins.json"), read("policy.json")]).toEqual([false, "{", POLICY]);
  expect((await run("mcp policy.json -- ./nothing")).stderr).toContain("can't be started (ENOENT)");
});
