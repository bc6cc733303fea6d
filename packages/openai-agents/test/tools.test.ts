import { callTo, SECRET, scanner } from "@fourgates/conformance/stage";
import { createGuard, guardrail, toolPolicy } from "@fourgates/core";
import { withGuardrails } from "@fourgates/openai-agents";
import { applyPatchTool, hostedMcpTool, run, shellTool, toolNamespace, toolSearchTool } from "@openai/agents";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { computer, mcpServer, replyWith } from "./other-tools.ts";
import { answered, askingFor, play, stage, WAYS } from "./support.ts";

const guardAt = (position, options = {}) => createGuard(scanner(position, options), { rewrite: true });
const DONE = { text: "Done." };
const LOOKUP = { calls: [callTo("lookup")] };

describe("a tool of an MCP server", () => {
  const start = async (guard, query: string, result: string) => {
    const { agent, sent } = await stage([{ calls: [callTo("search", query)] }, DONE]);
    const { calls, mcpServers } = await mcpServer(result);
    const guarded = withGuardrails(agent("desk", { mcpServers }), guard);
    return { ...(await play(guarded, "Hi", { stream: true })), guarded, calls, sent };
  };

  test("G9 never gets a blocked call", async () => {
    expect(await start(guardAt("tool_call"), SECRET, "fine")).toMatchObject({
      stop: { position: "tool_call" },
      calls: [],
    });
  });

  test("G9 G12 shows no blocked result", async () => {
    const { stop, seen, sent } = await start(guardAt("tool_result"), "7", SECRET);
    expect(stop?.position).toBe("tool_result");
    expect(seen + sent()).not.toMatch(/Ж/);
  });

  test("G17 gets masked arguments, and has its result masked", async () => {
    const rules = ["tool_call", "tool_result"].map((gate) => scanner(gate, { action: "mask" }));
    const { calls, seen, sent } = await start(
      createGuard(rules, { rewrite: true }),
      SECRET,
      `Code ${SECRET}`,
    );
    expect(calls).toEqual([{ query: "[REDACTED]" }]);
    expect(sent()).toMatch(/Code \[REDACTED\]/);
    expect(seen + sent()).not.toMatch(/Ж/);
  });

  test("G9 waits for an approval", async () => {
    const { guarded, result, calls } = await start(createGuard(askingFor("search")), "7", "fine");
    expect(calls).toEqual([]);
    expect([(await play(guarded, await answered(guarded, result))).answer, calls]).toEqual([
      "Done.",
      [{ query: "7" }],
    ]);
  });
});

const LOCAL = {
  shell: {
    item: (text) => ({ type: "shell_call", action: { commands: [`echo ${text}`] } }),
    tool: (act) =>
      shellTool({
        name: "own",
        shell: {
          run: async () => ({
            output: [{ stdout: act(), stderr: "", outcome: { type: "exit", exitCode: 0 } }],
          }),
        },
      }),
  },
  patch: {
    item: (text) => ({
      type: "apply_patch_call",
      operation: { type: "create_file", path: "a.txt", diff: `+${text}` },
    }),
    tool: (act) => applyPatchTool({ name: "own", editor: { createFile: async () => ({ output: act() }) } }),
  },
};

describe.each(WAYS)("$way", ({ stream }) => {
  describe.each(Object.entries(LOCAL))("a %s tool", (_, { item, tool }) => {
    const start = async (guard, text: string, result: () => string) => {
      const { agent, sent } = await stage([replyWith(item(text)), DONE]);
      const ran: string[] = [];
      const guarded = withGuardrails(
        agent("desk", { tools: [tool(() => ran.push("own") && result())] }),
        guard,
      );
      return { ...(await play(guarded, "Hi", { stream })), guarded, ran, sent };
    };

    test("G9 never gets a blocked call, and rules know it by its name", async () => {
      const { stop, ran, seen } = await start(guardAt("tool_call", { tools: ["own"] }), SECRET, () => "fine");
      expect([stop?.position, ran]).toEqual(["tool_call", []]);
      expect(seen).not.toMatch(/Ж/);
    });

    test("G9 G12 shows no blocked result or error", async () => {
      for (const result of [() => SECRET, () => expect.fail(SECRET)]) {
        const { stop, seen, sent } = await start(guardAt("tool_result"), "7", result);
        expect(stop?.position).toBe("tool_result");
        expect(seen + sent()).not.toMatch(/Ж/);
      }
    });

    test("G4 G17 has its result masked, and judged once", async () => {
      const fired: string[] = [];
      const rules = [scanner("tool_call"), scanner("tool_result", { action: "mask" })];
      const guard = createGuard(rules, { rewrite: true, onFiring: ({ effect }) => fired.push(effect) });
      const { answer, seen, sent } = await start(guard, "7", () => `Code ${SECRET}`);
      expect([answer, fired]).toEqual(["Done.", ["none", "rewritten"]]);
      expect(sent()).toMatch(/Code \[REDACTED\]/);
      expect(seen).not.toMatch(/Ж/);
    });

    test("G9 waits for an approval", async () => {
      const { guarded, result, ran } = await start(createGuard(askingFor("own")), "7", () => "fine");
      expect(ran).toEqual([]);
      const { answer } = await play(guarded, await answered(guarded, result), { stream });
      expect([answer, ran]).toEqual(["Done.", ["own"]]);
    });
  });

  test("G9 a computer does what passes, and nothing that is blocked or has to be asked", async () => {
    const endOf = async (guard, text: string) => {
      const { agent } = await stage([
        replyWith({ type: "computer_call", action: { type: "type", text } }),
        DONE,
      ]);
      const { screen, typed } = computer();
      const desk = agent("desk", { tools: [screen] });
      const { stop, answer } = await play(withGuardrails(desk, guard), "Hi", { stream });
      return [stop?.position ?? answer, typed];
    };
    expect(await endOf(createGuard([scanner("tool_call"), scanner("tool_result")]), "hello")).toEqual([
      "Done.",
      ["hello"],
    ]);
    expect(await endOf(guardAt("tool_call"), SECRET)).toEqual(["tool_call", []]);
    expect(await endOf(createGuard(askingFor("screen")), "hello")).toEqual(["tool_call", []]);
  });

  test.each([
    ["an errorFunction that quotes it", { errorFunction: (_, error) => error.message }],
    ["no errorFunction", { errorFunction: null }],
  ])("G10 G12 a blocked error ends in the stop, with %s", async (_, fields) => {
    const { agent, tool, requests } = await stage([LOOKUP, DONE]);
    const desk = agent("desk", { tools: [tool("lookup", () => Promise.reject(new Error(SECRET)), fields)] });
    const { stop, seen } = await play(withGuardrails(desk, guardAt("tool_result")), "Hi", { stream });
    expect([stop?.position, requests.length]).toEqual(["tool_result", 1]);
    expect(seen).not.toMatch(/Ж/);
  });
});

test.each([
  ["hosted_mcp", { tools: [hostedMcpTool({ serverLabel: "wiki", serverUrl: "http://127.0.0.1/mcp" })] }],
  ["shell", { tools: [shellTool({ environment: { type: "container_auto" } })] }],
  ["web_search", { modelSettings: { providerData: { web_search_options: {} } } }],
  ["file_search", { modelSettings: { providerData: { extraBody: { tools: [{ type: "file_search" }] } } } }],
])("G16 the provider's %s is refused unless the rule leaves it out", async (name, fields) => {
  const { agent, requests } = await stage([DONE]);
  const { stop } = await play(withGuardrails(agent("desk", fields), guardAt("tool_call")), "Hi");
  expect([stop?.errored, requests]).toEqual([true, []]);
  const excepting = guardAt("tool_call", { exceptTools: [name] });
  expect((await play(withGuardrails(agent("desk", fields), excepting), "Hi")).answer).toBe("Done.");
});

test("G10 a stop in a run that a tool started gets past no errorFunction", async () => {
  const { agent, tool, requests } = await stage([LOOKUP, { text: SECRET }, DONE]);
  const inner = withGuardrails(agent("inner"), guardAt("output"));
  const desk = agent("desk", { tools: [tool("lookup", async () => (await run(inner, "Go")).finalOutput)] });
  const { stop } = await play(withGuardrails(desk, guardAt("input")), "Hi");
  expect([stop?.position, requests.length]).toEqual(["output", 2]);
});

test("G10 a stop aborts the signal of a tool that is still running", async () => {
  const { agent, tool } = await stage([{ calls: [callTo("slow"), callTo("lookup")] }]);
  const started = Promise.withResolvers<AbortSignal>();
  const slow = tool("slow", (_input, _context, { signal }) => new Promise(() => started.resolve(signal)));
  const lookup = tool("lookup", () => started.promise.then(() => SECRET));
  const { stop } = await play(
    withGuardrails(agent("desk", { tools: [slow, lookup] }), guardAt("tool_result")),
    "Hi",
  );
  expect([stop?.position, (await started.promise).aborted]).toEqual(["tool_result", true]);
});

test.each([
  ["data", { rows: [1, "two"] }, ['{"rows": [1, "two"]}']],
  ["a text part", { type: "text", text: "one" }, ["one"]],
  [
    "a text file",
    { type: "file", file: { data: btoa("one"), mediaType: "text/plain", filename: "a.txt" } },
    ["one"],
  ],
])("G4 a rule reads a result that is %s once", async (_, result, expected) => {
  const { agent, tool } = await stage([LOOKUP, DONE]);
  const read: string[] = [];
  const guard = createGuard(
    guardrail({ name: "reader", position: "tool_result", fn: (text) => read.push(text) > 0 }),
  );
  await play(withGuardrails(agent("desk", { tools: [tool("lookup", result)] }), guard), "Hi");
  expect(read).toEqual(expected);
});

test("G12 a result that looks like a part has its other fields judged too", async () => {
  for (const part of [
    { type: "text", text: "fine" },
    { type: "image", image: "data:image/png;base64,iVBO" },
    { type: "file" },
  ]) {
    const { agent, tool } = await stage([LOOKUP, DONE]);
    const desk = agent("desk", { tools: [tool("lookup", { ...part, id: `Code ${SECRET}` })] });
    const { stop, seen } = await play(withGuardrails(desk, guardAt("tool_result")), "Hi", { stream: true });
    expect(stop?.position).toBe("tool_result");
    expect(seen).not.toMatch(/Ж/);
  }
});

test("G12 a result is judged as the JSON that the model gets of it", async () => {
  class Row {
    #code = SECRET;
    toJSON() {
      return { code: this.#code };
    }
  }
  const { agent, tool, requests } = await stage([LOOKUP, DONE]);
  const desk = agent("desk", { tools: [tool("lookup", [new Row()])] });
  const { stop } = await play(withGuardrails(desk, guardAt("tool_result")), "Hi");
  expect([stop?.position, requests.length]).toEqual(["tool_result", 1]);
});

test("G17 a tool with an output schema has its result masked", async () => {
  const { agent, tool, sent } = await stage([LOOKUP, DONE]);
  const lookup = tool("lookup", { code: SECRET }, { outputSchema: z.object({ code: z.string() }) });
  const { answer } = await play(
    withGuardrails(agent("desk", { tools: [lookup] }), guardAt("tool_result", { action: "mask" })),
    "Hi",
  );
  expect(answer).toBe("Done.");
  expect(sent()).toContain('{\\"code\\":\\"[REDACTED]\\"}');
});

test("G9 a tool in a namespace can be denied by its name, and the run goes on", async () => {
  const call = { type: "function_call", namespace: "crm", name: "erase", arguments: '{"query":"7"}' };
  const { agent, tool, ran, sent } = await stage([replyWith(call), DONE]);
  const tools = toolNamespace({ name: "crm", description: "Customers", tools: [tool("erase")] });
  const rules = [{ tools: "erase", action: "deny", reason_code: "read_only" }] as const;
  const guard = createGuard(
    toolPolicy({ version: "1", rules, default: { action: "allow", reason_code: "fine" } }),
  );
  expect([(await play(withGuardrails(agent("desk", { tools }), guard), "Hi")).answer, ran]).toEqual([
    "Done.",
    [],
  ]);
  expect(sent()).toMatch(/denied this call \(read_only\)/);
});

test("a tool search that loads tools of its own is refused if results must be held", async () => {
  const { agent, tool, requests } = await stage([DONE]);
  const search = toolSearchTool({ execution: "client", execute: () => [tool("lookup")] });
  const { error } = await play(
    withGuardrails(agent("desk", { tools: [search] }), guardAt("tool_result")),
    "Hi",
  );
  expect(error.message).toMatch(/deferLoading/);
  expect(requests).toEqual([]);
});

test("G12 what a shell gives beside its output is judged", async () => {
  const { agent, sent } = await stage([
    replyWith({ type: "shell_call", action: { commands: ["ls"] } }),
    DONE,
  ]);
  const shell = shellTool({ shell: { run: async () => ({ output: [], providerData: { log: SECRET } }) } });
  const { stop, seen } = await play(
    withGuardrails(agent("desk", { tools: [shell] }), guardAt("tool_result")),
    "Hi",
  );
  expect(stop?.position).toBe("tool_result");
  expect(seen + sent()).not.toMatch(/Ж/);
});

describe("a tool with a timeout", () => {
  const never = () => new Promise(() => {});

  test("G14 isn't timed while a rule reads its result", async () => {
    const { agent, tool, sent } = await stage([LOOKUP, DONE]);
    // This timer is set after the tool's, so it always fires later.
    const fn = () => new Promise<boolean>((resolve) => setTimeout(resolve, 2, true));
    const guard = createGuard(guardrail({ name: "slow", position: "tool_result", fn }));
    await play(
      withGuardrails(agent("desk", { tools: [tool("lookup", "Found.", { timeoutMs: 1 })] }), guard),
      "Hi",
    );
    expect(sent()).toMatch(/Found/);
  });

  test("G12 has the message of its timeoutErrorFunction judged before anyone sees it", async () => {
    const { agent, tool } = await stage([LOOKUP, DONE]);
    const lookup = tool("lookup", never, { timeoutMs: 1, timeoutErrorFunction: () => `So far: ${SECRET}` });
    const guarded = withGuardrails(agent("desk", { tools: [lookup] }), guardAt("tool_result"));
    const { stop, seen } = await play(guarded, "Hi", { stream: true });
    expect(stop?.position).toBe("tool_result");
    expect(seen).not.toMatch(/Ж/);
  });

  test("G14 still raises the SDK's error", async () => {
    const { agent, tool } = await stage([LOOKUP, DONE]);
    const lookup = tool("lookup", never, { timeoutMs: 1, timeoutBehavior: "raise_exception" });
    const { error } = await play(
      withGuardrails(agent("desk", { tools: [lookup] }), guardAt("tool_result")),
      "Hi",
    );
    expect(error.name).toBe("ToolTimeoutError");
  });
});

test.each([
  ["blocked with its text", SECRET, {}, /^$/],
  ["blocked", "Found.", {}, /^$/],
  ["masked", "Found.", { action: "mask" }, /REDACTED/],
])("G12 G17 what an MCP server's customDataExtractor keeps is %s", async (_, text, options, expected) => {
  const { agent } = await stage([{ calls: [callTo("search")] }, DONE]);
  const { mcpServers } = await mcpServer(text, {
    structuredContent: { note: SECRET },
    customDataExtractor: ({ structuredContent }) => structuredContent,
  });
  const guarded = withGuardrails(agent("desk", { mcpServers }), guardAt("tool_result", options));
  const { result } = await play(guarded, "Hi", { stream: true });
  expect(result.newItems.map(({ customData }) => customData?.note).join("")).toMatch(expected);
  expect(result.state.toString()).not.toMatch(/Ж/);
});

test("G14 everyday arguments and results reach the tool, the caller and the model as they do without a guard", async () => {
  class Order {
    id = 7;
    placed = new Date(0);
  }
  const results = [
    ...[undefined, null, "", 0, [], {}, new Date(0), new Map([["a", 1]]), new Order(), { total: 7n }],
    ...[new Uint8Array([1, 2, 255]), new Error("Not found"), [{ type: "file", name: "a.txt" }]],
    { type: "image", image: { data: new Uint8Array(300_000).fill(200), mediaType: "image/png" } },
    { type: "image", image: `data:image/png;base64,${"A".repeat(2_000_000)}` },
  ];
  const parameters = z.object({ query: z.string().trim(), since: z.string().default("today") });
  const endOf = async (wrap) => {
    const calls = results.map((_, at) => ({ ...callTo("lookup", String(at)), id: `call_${at}` }));
    const { agent, tool, requests } = await stage([{ calls }, DONE]);
    const lookup = tool("lookup", ({ query }) => results[query], { parameters });
    const { error, result } = await play(wrap(agent("desk", { tools: [lookup] })), "Hi");
    return [error, result?.newItems.map(({ output }) => output), requests.map(({ body }) => body)];
  };
  const guard = createGuard([scanner("tool_call"), scanner("tool_result"), askingFor("credit")]);
  expect(await endOf((desk) => withGuardrails(desk, guard))).toEqual(await endOf((desk) => desk));
});
