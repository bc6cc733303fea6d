import { Readable } from "node:stream";
import { SECRET, scanner, show, verdict } from "@fourgates/conformance/stage";
import { createGuard, firingsOf, guardrail, jsonValid, withGuardrailContext } from "@fourgates/core";
import { guardTool, withGuardrails } from "@fourgates/proxy";
import { describe, expect, test, vi } from "vitest";

const guard = createGuard([scanner("input"), scanner("output")]);
const stopAt = (position) => ({ name: "GuardrailBlockedError", position });

class Order {
  #note;
  usage = {};
  constructor(note) {
    this.#note = note;
  }
  get note() {
    return this.#note;
  }
}

class Counter {
  #runs = 0;
  get runs() {
    return this.#runs;
  }
  async run(prompt) {
    this.#runs++;
    return { output: prompt };
  }
  chat(_session, request) {
    return { reply: { body: request.body.toUpperCase() } };
  }
  reset() {
    this.#runs = 0;
    return this;
  }
}

test("the agent keeps its class and private fields, even when frozen", async () => {
  const agent = withGuardrails(Object.freeze(new Counter()), guard);
  const result = await agent.run("Hi");
  expect([agent instanceof Counter, result, agent.runs]).toEqual([true, { output: "Hi" }, 1]);
  expect((await firingsOf(result)).map(({ position }) => position)).toEqual(["input", "output"]);
  await expect(withGuardrails(Object.freeze({ run: () => SECRET }), guard).run("Hi")).rejects.toMatchObject(
    stopAt("output"),
  );
});

test("an unknown method is refused until it is described or allowed", async () => {
  expect(() => withGuardrails(new Counter(), guard).chat("s", {})).toThrow(/chat: "guard".*chat: "allow"/);
  const chat = { input: (_, request) => request.body, output: (result) => result.reply.body };
  const agent = withGuardrails(new Counter(), guard, { methods: { chat, reset: "allow" } });
  expect(agent.reset()).toBe(agent);
  await expect(agent.chat("s", { body: SECRET })).rejects.toMatchObject(stopAt("input"));
  await expect(agent.chat("s", { body: SECRET.toLowerCase() })).rejects.toMatchObject(stopAt("output"));
  expect(() => withGuardrails(new Counter(), guard, { methods: { caht: "guard" } })).toThrow(
    "no method caht",
  );
});

test("G16 tool rules need toolsGuarded, even if a policy gains them later", () => {
  expect(() => withGuardrails(new Counter(), createGuard(scanner("tool_result")))).toThrow("toolsGuarded");
  const policy = { rules: [scanner("tool_call", { blocking: false })] };
  const agent = withGuardrails(new Counter(), createGuard(policy));
  policy.rules = [scanner("tool_call")];
  expect(() => agent.run("Hi")).toThrow("toolsGuarded");
});

test("G22 a shadow tool rule needs toolsGuarded at the start, and stops no call if it comes later", async () => {
  const rules = [scanner("tool_call", { shadow: true })];
  const bare = { run: async () => "Hello" };
  expect(() => withGuardrails(bare, createGuard(rules))).toThrow("toolsGuarded");
  const policy = { rules: [] };
  const agent = withGuardrails(bare, createGuard(policy));
  policy.rules = rules;
  expect(await agent.run("Hi")).toBe("Hello");
});

test.each([
  [["session", SECRET]],
  [["session", { role: "user", content: SECRET }]],
  [[{ ticket: new Order(SECRET) }]],
  [[[{ text: "A title", body: SECRET }]]],
  [[{ role: "user", content: "Hi", attachments: [{ text: SECRET }] }]],
  [["Hi", { context: { messages: [{ role: "user", content: SECRET }] } }]],
  [[{ prompt: SECRET }]],
  [[{ ticket: { subject: SECRET } }]],
  [[{ messages: [["human", SECRET]] }]],
  [[[{ role: "user", parts: [{ type: "text", text: SECRET }] }]]],
  [[[{ type: "file", mediaType: "text/plain", data: Buffer.from(SECRET) }]]],
  [["Hi", { earlier: [{ role: "user", content: SECRET }] }]],
  [
    [
      "Hi",
      { message_history: [{ kind: "request", parts: [{ part_kind: "user-prompt", content: SECRET }] }] },
    ],
  ],
])("input in form %# is judged before the agent starts", async (parameters) => {
  const run = vi.fn();
  await expect(withGuardrails({ run }, guard).run(...parameters)).rejects.toMatchObject(stopAt("input"));
  expect(run).not.toHaveBeenCalled();
});

test.each([
  { output: { id: SECRET } },
  { text: "Fine", reasoning: SECRET },
  { output: "Fine", trace: [{ note: SECRET }] },
  { output: "Fine", allMessages: () => [{ role: "assistant", content: SECRET }] },
  { unusual: [SECRET] },
  new Order(SECRET),
  { output: new Order(SECRET) },
  { text: "Drafted", draft: { body: SECRET } },
])("output in form %# is judged", async (result) => {
  await expect(withGuardrails({ run: async () => result }, guard).run("Hi")).rejects.toMatchObject(
    stopAt("output"),
  );
});

async function* from(chunks) {
  yield* chunks;
}

/** By name: the method, given its chunks, and how a caller reads it. */
const EXITS = {
  "a generator": [
    async function* (chunks) {
      yield* chunks;
    },
    (result) => result,
  ],
  "a web stream": [async (chunks) => ReadableStream.from(chunks), (result) => result],
  "a Node stream": [async (chunks) => Readable.from(chunks), (result) => result],
  "a field of a result that comes at once": [
    (chunks) => ({ textStream: from(chunks) }),
    (result) => result.textStream,
  ],
  "a method of a result": [
    async (chunks) => ({ streamOutput: () => from(chunks) }),
    async (result) => (await result).streamOutput(),
  ],
};
const letters = (text) => [...text];
const CHUNKINGS = {
  pieces: letters,
  "the text so far": (text) => letters(text).map((_, end) => text.slice(0, end + 1)),
  deltas: (text) => letters(text).map((delta) => ({ type: "text-delta", delta })),
  "unknown events": (text) => letters(text).map((piece) => ({ data: { piece } })),
  "partial objects": (text) => letters(text).map((_, end) => ({ id: text.slice(0, end + 1) })),
};

describe.each(Object.entries(EXITS))("%s", (_, [method, exitOf]) => {
  test.each(Object.entries(CHUNKINGS))(
    "G12 of %s passes clean chunks as they are, and leaks nothing",
    async (_, chunksOf) => {
      for (const rule of [scanner, verdict]) {
        const read = async (text, seen) => {
          const stream = method.bind(null, chunksOf(text));
          for await (const chunk of await exitOf(
            withGuardrails({ stream }, createGuard(rule("output"))).stream("Hi"),
          ))
            seen.push(chunk);
        };
        const [clean, blocked] = [[], []];
        await read("All is well", clean);
        await expect(read(`It is ${SECRET}.`, blocked)).rejects.toMatchObject(stopAt("output"));
        expect(clean).toEqual(chunksOf("All is well"));
        expect(show(blocked)).not.toContain("Ж");
      }
    },
  );
});

test("G12 pieces that look like the text so far are judged as pieces too", async () => {
  const rule = guardrail({ name: "pin", type: "regex", config: { pattern: "1123" } });
  const agent = withGuardrails({ stream: () => from(["1", "123"]) }, createGuard(rule));
  await expect(Array.fromAsync(agent.stream("Hi"))).rejects.toMatchObject(stopAt("output"));
});

test("G11 each other way out of a stream result ends in the stop, or is refused", async () => {
  const stream = async () => ({
    ...{
      textStream: from([SECRET]),
      text: Promise.resolve(SECRET),
      sofar: SECRET,
      getOutput: async () => SECRET,
    },
    ...{ toResponse: () => new Response(SECRET), pipe: vi.fn(), toBytes: () => from([Buffer.from(SECRET)]) },
  });
  const start = () => withGuardrails({ stream }, guard).stream("Hi");
  await expect((await start()).text).rejects.toMatchObject(stopAt("output"));
  await expect((await start()).getOutput()).rejects.toMatchObject(stopAt("output"));
  await expect(Array.fromAsync((await start()).toBytes())).rejects.toThrow("bytes");
  const result = await start();
  for (const exit of [() => result.sofar, () => result.toResponse(), () => result.pipe(process.stdout)])
    expect(exit).toThrow("can't hand out");
});

test("a callback gets the output only once it has passed", async () => {
  const run = async (prompt, { onToken }) =>
    [...prompt.toUpperCase()].forEach((token) => void onToken(token)) ?? "Done";
  const agent = withGuardrails({ run }, guard);
  const onToken = vi.fn();
  await expect(agent.run(SECRET.toLowerCase(), { onToken })).rejects.toMatchObject(stopAt("output"));
  await agent.run("ok", { onToken });
  expect(onToken.mock.calls).toEqual([["O"], ["K"]]);
});

test("G12 a callback waits for the rules on tools' results too", async () => {
  const part = { type: "tool-result", toolCallId: "1", toolName: "search", output: SECRET };
  const run = async (_, { onChunk }) => onChunk(part) ?? { output: "Done", steps: [part] };
  const agent = withGuardrails({ run }, createGuard(scanner("tool_result")), { toolsGuarded: true });
  const onChunk = vi.fn();
  await expect(agent.run("Hi", { onChunk })).rejects.toMatchObject(stopAt("tool_result"));
  expect(onChunk).not.toHaveBeenCalled();
  const asker = { run: async (_, answer) => answer() };
  const guarded = withGuardrails(asker, createGuard(scanner("tool_result")), { toolsGuarded: true });
  expect(await guarded.run("Hi", () => "Done")).toBe("Done");
});

test("a rule that requires something reads structured output", async () => {
  const agent = withGuardrails(
    { run: async (prompt) => ({ output: prompt === "object" ? { a: 1 } : "Prose" }) },
    createGuard(jsonValid()),
  );
  expect((await agent.run("object")).output).toEqual({ a: 1 });
  await expect(agent.run("text")).rejects.toMatchObject(stopAt("output"));
});

describe("guardTool", () => {
  const tools = createGuard([scanner("tool_call"), scanner("tool_result")]);

  test.each([tools, guard])(
    "G10 an agent that swallows its error runs no further tool, and ends in it",
    async (agentsGuard) => {
      const second = vi.fn();
      const [one, two] = [
        guardTool(() => SECRET, tools, { name: "one" }),
        guardTool(second, tools, { name: "two" }),
      ];
      async function* stream() {
        yield "Working. ";
        for (const tool of [one, two]) await tool({}).catch(() => {});
        yield "Done.";
      }
      const agent = withGuardrails({ stream }, agentsGuard, { toolsGuarded: true });
      await expect(Array.fromAsync(agent.stream("Hi"))).rejects.toMatchObject(stopAt("tool_result"));
      await new Promise(setImmediate);
      expect(second).not.toHaveBeenCalled();
    },
  );

  test.each([[[SECRET]], [["a", SECRET]], [[{ signal: 1, toolCallId: SECRET }]], [[{}, { note: SECRET }]]])(
    "judges arguments in form %#",
    async (parameters) => {
      await expect(guardTool(vi.fn(), tools, { name: "tool" })(...parameters)).rejects.toMatchObject(
        stopAt("tool_call"),
      );
    },
  );

  test("judges each thing that a generator yields", async () => {
    const seen = [];
    const tool = guardTool(async function* tool() {
      yield* ["Fine", SECRET];
    }, tools);
    await expect(Array.fromAsync(tool(), (each) => seen.push(each))).rejects.toMatchObject(
      stopAt("tool_result"),
    );
    expect(seen).toEqual(["Fine"]);
  });

  test("gets the context that its agent started in, wherever the stream is read", async () => {
    const own = createGuard(
      guardrail({ name: "own", position: "tool_call", fn: (_, { context }) => context.tenant === "a" }),
    );
    const tool = guardTool(() => "Read", own, { name: "read" });
    const agent = withGuardrails(
      {
        async *stream() {
          yield await tool();
        },
      },
      own,
      { toolsGuarded: true },
    );
    expect(await Array.fromAsync(withGuardrailContext({ tenant: "a" }, () => agent.stream("Hi")))).toEqual([
      "Read",
    ]);
  });
});

test("G12 a promise under any name, and a callback under any name, is judged by every rule", async () => {
  const strict = createGuard(verdict("output"));
  const stream = async () => ({ textStream: from([]), getData: async () => new Order(SECRET) });
  await expect((await withGuardrails({ stream }, strict).stream("Hi")).getData()).rejects.toMatchObject(
    stopAt("output"),
  );
  const heard = vi.fn();
  const run = async (_, { callbacks }) => (await Object.values(callbacks)[0]({ text: SECRET })) ?? "Done";
  for (const name of ["onTextDelta", "onIterationComplete"])
    await expect(
      withGuardrails({ run }, strict).run("Hi", { callbacks: { [name]: heard } }),
    ).rejects.toMatchObject(stopAt("output"));
  await expect(withGuardrails({ run }, strict).run("Hi", heard)).rejects.toThrow("describe the method");
  expect(heard).not.toHaveBeenCalled();
});

test("G14 output rules leave alone the question and the tools' results that a result repeats", async () => {
  const output = createGuard(scanner("output"));
  const tool = guardTool(() => ({ note: `${SECRET} too` }), output, { name: "tool" });
  const run = async (question) => ({
    question,
    output: "Fine",
    streamed: false,
    saved: Promise.resolve(),
    used: [await tool()],
  });
  expect((await withGuardrails({ run }, output).run(SECRET)).output).toBe("Fine");
  const state = {
    messages: [
      { type: "human", content: SECRET },
      { type: "ai", content: "Fine" },
    ],
  };
  expect(
    await Array.fromAsync(withGuardrails({ stream: () => from([state]) }, output).stream(SECRET)),
  ).toEqual([state]);
});

test("G14 a stream result's getters may throw or reject, and its messages open once it has ended", async () => {
  class Streamed {
    streamText = () => from(["Fine"]);
    allMessages = () => [{ role: "assistant", content: "Fine" }];
    get output() {
      throw new Error("Not yet");
    }
    get text() {
      return Promise.reject(new Error("Nobody asked"));
    }
  }
  const result = await withGuardrails({ runStream: async () => new Streamed() }, guard).runStream("Hi");
  expect([await Array.fromAsync(result.streamText()), result.allMessages()]).toEqual([
    ["Fine"],
    [{ role: "assistant", content: "Fine" }],
  ]);
});

test("chosen rules are asked for once a call, and those for tools still need toolsGuarded", async () => {
  const choose = vi.fn(({ tenant }) => (tenant === "north" ? scanner("tool_call") : []));
  const agent = withGuardrails({ run: async () => "Hello." }, createGuard(choose));
  const runAs = (tenant) => withGuardrailContext({ tenant }, () => agent.run("Hi"));
  expect(await runAs("south")).toBe("Hello.");
  expect(() => runAs("north")).toThrow("toolsGuarded");
  expect(choose).toHaveBeenCalledTimes(2);
});

test("a function that fails to choose the rules stops the call, and isn't blamed on tools", async () => {
  const run = vi.fn(async () => "Hello.");
  const agent = withGuardrails(
    { run },
    createGuard(() => undefined),
  );
  await expect(agent.run("Hi")).rejects.toThrow("chooses the guard's rules");
  expect(run).not.toHaveBeenCalled();
});
