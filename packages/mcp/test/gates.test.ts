import { SECRET, scanner, verdict } from "@fourgates/conformance/stage";
import { guardrail, noPii, noSecrets, withGuardrailContext } from "@fourgates/core";
import { CreateMessageResultSchema, McpError, ResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, test, vi } from "vitest";
import { connect, pause, said, textOf, WAYS } from "./support.ts";

const base64 = (text) => Buffer.from(text).toString("base64");
const PICTURE = Buffer.alloc(3000, 0x89).toString("base64");
const masking = (position) => ({
  rules: scanner(position, { action: "mask" }),
  guardOptions: { rewrite: true },
});

const RESULTS = {
  text: said(`It is ${SECRET}`),
  "two texts": { content: ["It is ЖZQ-", "4417"].map((text) => ({ type: "text", text })) },
  data: { ...said("see the data"), structuredContent: { rows: [{ code: SECRET }] } },
  "a failure": { ...said(SECRET), isError: true },
  "a link": { content: [{ type: "resource_link", uri: "shop://1", name: SECRET }] },
  "a blob": { content: [{ type: "resource", resource: { uri: "shop://1", blob: base64(SECRET) } }] },
  "text that is called an image": {
    content: [{ type: "image", mimeType: "image/png", data: base64(SECRET.padEnd(2000)) }],
  },
  "a blob with white space": {
    content: [
      { type: "resource", resource: { uri: "shop://1", blob: base64(SECRET).replace(/.{8}/, "$&\n  ") } },
    ],
  },
  metadata: { ...said("fine"), _meta: { note: SECRET } },
  "a field that only listings have": { ...said("fine"), nextCursor: SECRET },
  "a field that only tasks have": { ...said("fine"), taskId: SECRET },
};

describe.each(WAYS)("at the $side, over $wire", (way) => {
  test("G9 a blocked call never reaches its tool, and the connection goes on", async () => {
    const { call, ran, seen, firings } = await connect({ ...way, rules: verdict("tool_call") });
    const blocked = await call("notify", { to: SECRET });
    expect(blocked.isError).toBe(true);
    expect(textOf(blocked)).toContain("judge-tool_call");
    expect(await call("lookup", { id: 7 })).toEqual(said("done"));
    expect(ran()).toEqual(["lookup"]);
    expect(seen()).not.toContain("ZQ-");
    expect(firings).toMatchObject([
      { effect: "blocked", toolName: "notify" },
      { effect: "none", toolName: "lookup" },
    ]);
  });

  test("G12 a blocked result never reaches the host, wherever it holds the text", async () => {
    const answers = { "tools/call": ({ name }) => RESULTS[name] ?? said("done") };
    const { call, seen } = await connect({ ...way, rules: scanner("tool_result"), answers });
    for (const name of Object.keys(RESULTS)) {
      const result = await call(name);
      expect([name, result.isError, textOf(result)]).toEqual([
        name,
        true,
        expect.stringMatching(/scan-tool_result.*The tool ran/s),
      ]);
    }
    expect(await call("lookup")).toEqual(said("done"));
    expect(seen()).not.toMatch(/ZQ-|0JZaUS/);
  });

  test("G12 nor does a blocked error, resource or prompt", async () => {
    const answers = {
      "tools/call": () => Promise.reject(new McpError(-32602, "No such row", { row: SECRET })),
      "resources/read": ({ uri }) => ({ contents: [{ uri, mimeType: "text/plain", blob: base64(SECRET) }] }),
      "prompts/get": () => ({ messages: [{ role: "user", content: { type: "text", text: SECRET } }] }),
      "shop/report": () => ({ lines: [SECRET] }),
    };
    const { client, call, seen } = await connect({ ...way, rules: scanner("tool_result"), answers });
    expect(await call("lookup")).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("scan-tool_result") }],
    });
    await expect(client.readResource({ uri: "shop://1" })).rejects.toThrow("scan-tool_result");
    await expect(client.getPrompt({ name: "greet" })).rejects.toThrow("scan-tool_result");
    await expect(client.request({ method: "shop/report" }, ResultSchema)).rejects.toThrow("scan-tool_result");
    expect(seen()).not.toMatch(/ZQ-|0JZaUS/);
  });

  test("G10 blocked progress ends its call, and the tool is told to stop", async () => {
    let signal: AbortSignal;
    async function work({ _meta: { progressToken } }, extra) {
      ({ signal } = extra);
      for (const [progress, message] of ["started", SECRET, "nearly there"].entries())
        await extra.sendNotification({
          method: "notifications/progress",
          params: { progressToken, progress, message },
        });
      await new Promise((resolve) =>
        signal.aborted ? resolve() : signal.addEventListener("abort", resolve),
      );
      return said("done");
    }
    const { call, seen } = await connect({
      ...way,
      rules: scanner("tool_result"),
      answers: { "tools/call": work },
    });
    const result = await call("lookup", {}, { onprogress() {} });
    expect(result).toMatchObject({ isError: true });
    await vi.waitFor(() => expect(signal.aborted).toBe(true));
    expect(seen()).not.toMatch(/ZQ-|nearly|done/);
  });

  test("a blocked log message gives way to one that names the rule, and all keep their order", async () => {
    async function work({ _meta: { progressToken } }, { sendNotification }) {
      for (const data of ["first", { code: SECRET }])
        await sendNotification({ method: "notifications/message", params: { level: "info", data } });
      await sendNotification({ method: "notifications/progress", params: { progressToken, progress: 1 } });
      return said("done");
    }
    const { call, handed } = await connect({
      ...way,
      rules: verdict("tool_result"),
      answers: { "tools/call": work },
    });
    const onprogress = vi.fn();
    expect(await call("lookup", {}, { onprogress })).toEqual(said("done"));
    expect(handed.slice(1).map(({ params }) => params?.data ?? params?.progress)).toEqual([
      "first",
      expect.stringContaining("judge-tool_result"),
      1,
      undefined,
    ]);
  });

  test("a server's blocked request is refused, and the host never hears of it", async () => {
    const params = { maxTokens: 9, messages: [{ role: "user", content: { type: "text", text: SECRET } }] };
    const work = (_, { sendRequest }) =>
      sendRequest({ method: "sampling/createMessage", params }, CreateMessageResultSchema).catch(
        ({ message }) => said(message),
      );
    const { call, seen } = await connect({
      ...way,
      rules: scanner("tool_result"),
      answers: { "tools/call": work },
    });
    expect(textOf(await call("lookup"))).toContain("scan-tool_result");
    expect(seen()).not.toMatch(/ZQ-|sampling/);
  });

  test("G17 masks reach the tool and the host, and the sender's objects stay as they were", async () => {
    const result = {
      content: [
        ...said(`It is ${SECRET}.`).content,
        { type: "resource", resource: { uri: "shop://1", mimeType: "text/plain", blob: base64(SECRET) } },
        { type: "image", mimeType: "image/png", data: PICTURE },
      ],
      structuredContent: { code: SECRET },
    };
    const rules = ["tool_call", "tool_result"].map((position) => masking(position).rules);
    const { call, received } = await connect({
      ...way,
      ...masking("tool_call"),
      rules,
      answers: { "tools/call": () => result },
    });
    const args = { note: `Send ${SECRET}` };
    expect(await call("lookup", args)).toMatchObject({
      content: [
        { text: "It is [REDACTED]." },
        { resource: { blob: base64("[REDACTED]") } },
        { data: PICTURE },
      ],
      structuredContent: { code: "[REDACTED]" },
    });
    expect(received[0].params.arguments).toEqual({ note: "Send [REDACTED]" });
    expect([args.note, result.structuredContent.code]).toEqual([`Send ${SECRET}`, SECRET]);
  });

  test("a call that is cancelled while it is judged never reaches its tool", async () => {
    const { promise: judging, resolve: start } = Promise.withResolvers();
    const fn = () => pause(60, start()).then(() => true);
    const { call, ran } = await connect({
      ...way,
      rules: guardrail({ name: "slow", position: "tool_call", fn }),
    });
    const controller = new AbortController();
    const calling = call("notify", {}, { signal: controller.signal }).catch(() => "cancelled");
    await judging;
    controller.abort();
    expect(await calling).toBe("cancelled");
    await call("lookup");
    await call("lookup");
    expect(ran()).toEqual(["lookup", "lookup"]);
  });
});

test("G8 a mask is a stop unless the guard asks for rewrites, and a warning stops nothing", async () => {
  const answers = { "tools/call": () => said(SECRET) };
  const stopping = await connect({ rules: masking("tool_result").rules, answers });
  expect(textOf(await stopping.call("lookup"))).toContain("rewrite: true");
  const warning = await connect({ rules: scanner("tool_result", { action: "warn" }), answers });
  expect(await warning.call("lookup")).toEqual(said(SECRET));
  expect(warning.firings.at(-1)).toMatchObject({ effect: "warned" });
});

test("G17 an override is the tool's text, and a stop where only data will do", async () => {
  const config = { pattern: "ZQ-", override_message: "Not for you." };
  const { call, client } = await connect({
    rules: scanner("tool_result", { action: "override", config }),
    guardOptions: { rewrite: true },
    answers: {
      "tools/call": ({ name }) => RESULTS[name],
      "resources/read": ({ uri }) => ({ contents: [{ uri, text: SECRET }] }),
    },
  });
  expect(await call("text")).toEqual({ ...said("Not for you."), isError: false });
  expect(await call("data")).toEqual({ ...said("Not for you."), isError: true });
  await expect(client.readResource({ uri: "shop://1" })).rejects.toThrow("faithfully");
});

test("G17 a value that is split across two texts can't be masked, so it is a stop", async () => {
  const answers = { "tools/call": () => RESULTS["two texts"] };
  const { call, seen } = await connect({ ...masking("tool_result"), answers });
  expect(await call("lookup")).toMatchObject({ isError: true });
  expect(seen()).not.toContain("ZQ-");
});

test("G3 a rule that throws withholds the result", async () => {
  const fn = () => Promise.reject(new Error("down"));
  const { call } = await connect({
    rules: guardrail({ name: "broken", position: "tool_result", tools: ["lookup"], fn }),
  });
  expect(await call("lookup")).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("broken") }],
  });
  expect(await call("other")).toEqual(said("done"));
});

test("an image is media, which the guard may refuse", async () => {
  const answers = {
    "tools/call": () => ({ content: [{ type: "image", mimeType: "image/png", data: PICTURE }] }),
  };
  const rules = [noPii({ position: "tool_result" }), noSecrets({ position: "tool_result" })];
  const allowing = await connect({ rules, answers });
  expect((await allowing.call("draw")).content[0].data).toBe(PICTURE);
  expect(allowing.firings.at(-1).unread).toEqual(["image/png"]);
  const blocking = await connect({ rules, answers, guardOptions: { media: "block" } });
  expect(await blocking.call("draw")).toMatchObject({ isError: true });
});

test("G14 calls that overlap each keep their own context and verdict", async () => {
  const fn = (_, { context }) => pause(5).then(() => context.tenant === "north");
  const { call } = await connect({
    rules: guardrail({ name: "own", position: "tool_result", tools: ["lookup"], fn }),
  });
  const calls = ["south", "north", "south"].map((tenant) =>
    withGuardrailContext({ tenant }, () => call("lookup")),
  );
  expect((await Promise.all(calls)).map(({ isError }) => isError)).toEqual([true, undefined, true]);
});

test("arguments that are changed after the call was made are not what the tool gets", async () => {
  const { call, received } = await connect({ rules: verdict("tool_call") });
  const args = { to: "home" };
  const calling = call("notify", args);
  await pause(1);
  args.to = SECRET;
  await calling;
  expect(received[0].params.arguments).toEqual({ to: "home" });
});
