// What a Runner, one call of it, or the agent's own settings can change.

import { createAnthropic } from "@ai-sdk/anthropic";
import { callTo, SECRET, scanner, show, verdict } from "@fourgates/conformance/stage";
import {
  createGuard,
  firingsOf,
  flowPolicy,
  GuardrailBlockedError,
  jsonValid,
  noSystemPromptLeak,
  pseudonymize,
} from "@fourgates/core";
import { withGuardrails } from "@fourgates/openai-agents";
import {
  MemorySession,
  OpenAIProvider,
  OpenAIResponsesModel,
  RunContext,
  Runner,
  run,
  setDefaultModelProvider,
  user,
} from "@openai/agents";
import { SandboxAgent } from "@openai/agents/sandbox";
import { aisdk } from "@openai/agents-extensions/ai-sdk";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { clientAt, play, stage, WAYS } from "./support.ts";

const guardAt = (position, options = {}) => createGuard(scanner(position), options);
const masking = (position) => createGuard(scanner(position, { action: "mask" }), { rewrite: true });
const providerAt = (baseURL: string) => new OpenAIProvider({ openAIClient: clientAt(baseURL) });
const LOOKUP = { calls: [callTo("lookup")] };
const DONE = { text: "Done." };

describe.each(WAYS)("$way", ({ stream }) => {
  test.each([
    ["a name, on the runner's provider", "gpt-5", (url) => ({ modelProvider: providerAt(url) })],
    ["no model, on the runner's provider", undefined, (url) => ({ modelProvider: providerAt(url) })],
    ["the runner's name", undefined, (url) => ({ model: "gpt-4.1", modelProvider: providerAt(url) })],
    ["the runner's model", undefined, (url) => ({ model: new OpenAIResponsesModel(clientAt(url), "own") })],
    ["a name, on the default provider", "gpt-4.1", (url) => setDefaultModelProvider(providerAt(url))],
  ])("G12 G14 %s is guarded, and gets the request that a bare agent sends", async (_, model, configAt) => {
    const { agent, baseURL, requests } = await stage(() => ({ text: SECRET }));
    const runner = new Runner(configAt(baseURL));
    const { config } = runner;
    const desk = agent("desk", { model });
    const guarded = await play(withGuardrails(desk, guardAt("output")), "Hi", { runner, stream });
    expect(guarded.stop?.position).toBe("output");
    expect(guarded.seen).not.toMatch(/Ж/);
    expect((await play(desk, "Hi", { runner, stream })).answer).toBe(SECRET);
    expect(requests[0].body).toEqual(requests[1].body);
    expect(runner.config).toBe(config);
  });

  test("G10 no retry policy is asked about a stop", async () => {
    const { agent, requests } = await stage(() => ({ text: SECRET }));
    const asked: unknown[] = [];
    const retry = { maxRetries: 3, policy: ({ error }) => asked.push(error) > 0 };
    const { stop } = await play(
      withGuardrails(agent("desk", { modelSettings: { retry } }), guardAt("output")),
      "Hi",
      { stream },
    );
    expect([stop?.position, requests.length, asked]).toEqual(["output", 1, []]);
  });

  test("G12 an error handler's answer is judged", async () => {
    const { agent, tool } = await stage([LOOKUP, LOOKUP]);
    const guarded = withGuardrails(agent("desk", { tools: [tool("lookup")] }), guardAt("output"));
    const errorHandlers = { maxTurns: () => ({ finalOutput: SECRET }) };
    const { stop, seen } = await play(guarded, "Hi", { stream, maxTurns: 1, errorHandlers });
    expect(stop?.position).toBe("output");
    expect(seen).not.toMatch(/Ж/);
  });

  test("G13 a session saves no input of a run that fails before its gate", async () => {
    const { agent } = await stage([DONE]);
    const session = new MemorySession();
    const desk = agent("desk", { instructions: () => Promise.reject(new Error("No prompt")) });
    const { error } = await play(withGuardrails(desk, guardAt("input")), SECRET, { stream, session });
    expect([error.message, await session.getItems()]).toEqual(["No prompt", []]);
  });

  test("G10 an error handler gets no stopped run, but still gets any other", async () => {
    const endOf = async (result: string) => {
      const { agent, tool } = await stage([LOOKUP]);
      const desk = withGuardrails(agent("desk", { tools: [tool("lookup", result)] }), guardAt("tool_result"));
      return play(desk, "Hi", {
        stream,
        maxTurns: 1,
        errorHandlers: { default: () => ({ finalOutput: "Handled." }) },
      });
    };
    expect((await endOf(SECRET)).stop?.position).toBe("tool_result");
    expect((await endOf("fine")).answer).toBe("Handled.");
  });

  describe.each([
    ["stop_on_first_tool", "stop_on_first_tool"],
    ["stopAtToolNames", { stopAtToolNames: ["lookup"] }],
    ["a function", (_, [{ output }]) => ({ isFinalOutput: true, finalOutput: output })],
  ])("with %s as toolUseBehavior", (_, toolUseBehavior) => {
    const endOf = async (result: string, guard) => {
      const { agent, tool } = await stage([LOOKUP]);
      return play(
        withGuardrails(agent("desk", { tools: [tool("lookup", result)], toolUseBehavior }), guard),
        "Hi",
        { stream },
      );
    };

    test("G11 a blocked result, or a blocked answer, ends in the stop or the reply", async () => {
      for (const gate of ["tool_result", "output"])
        expect((await endOf(SECRET, guardAt(gate))).stop?.position).toBe(gate);
      const { answer, stop } = await endOf(SECRET, guardAt("output", { reply: "Sorry." }));
      expect(answer ?? stop?.message).toMatch(
        typeof toolUseBehavior === "function" ? /can't give a reply/ : /^Sorry/,
      );
      expect((await endOf("fine", guardAt("output"))).answer).toBe("fine");
    });

    test("G12 G17 no consumer sees an answer that is blocked or masked", async () => {
      for (const guard of [guardAt("output"), guardAt("output", { reply: "Sorry." }), masking("output")])
        expect((await endOf(`Code ${SECRET}`, guard)).seen).not.toMatch(/Ж/);
    });
  });

  test.each([
    ["blocked", guardAt("input"), /^\[\]$/],
    ["answered with a reply", guardAt("input", { reply: "Sorry." }), /withheld this message.*Sorry/],
    ["masked", masking("input"), /Use \[REDACTED\].*Done/],
  ])("G13 G17 a session doesn't save input that was %s", async (_, guard, expected) => {
    const { agent, tool } = await stage([LOOKUP, DONE]);
    const session = new MemorySession();
    await play(withGuardrails(agent("desk", { tools: [tool("lookup")] }), guard), `Use ${SECRET}`, {
      stream,
      session,
    });
    const saved = JSON.stringify(await session.getItems());
    expect(saved).toMatch(expected);
    expect(saved).not.toMatch(/Ж/);
  });

  test("G18 a session saves real values, and the model never gets them", async () => {
    const { agent, sent } = await stage(() => ({ text: "Noted [EMAIL_1]." }));
    const session = new MemorySession();
    const guarded = withGuardrails(agent(), createGuard(pseudonymize()));
    for (const input of ["I am ann@example.com", "Thanks"]) await play(guarded, input, { stream, session });
    expect(JSON.stringify(await session.getItems())).toMatch(/I am ann@example.com.*Noted ann@example.com/);
    expect(sent()).not.toMatch(/ann@/);
  });

  test("G17 G19 structured output is masked if it still fits, and gets no reply", async () => {
    const endOf = async (guard, code = z.string()) => {
      const { agent } = await stage([{ text: JSON.stringify({ code: SECRET }) }]);
      return play(withGuardrails(agent("desk", { outputType: z.object({ code }) }), guard), "Hi", { stream });
    };
    expect((await endOf(masking("output"))).answer).toEqual({ code: "[REDACTED]" });
    expect((await endOf(masking("output"), z.string().max(8))).stop?.message).toMatch(/faithfully/);
    expect((await endOf(guardAt("output", { reply: "Sorry." }))).stop?.position).toBe("output");
  });

  test("G8 a reply that only reasons isn't the answer", async () => {
    const { agent } = await stage([{ reasoning: "Think." }, { text: "{}" }]);
    expect((await play(withGuardrails(agent(), createGuard(jsonValid())), "Hi", { stream })).answer).toBe(
      "{}",
    );
  });

  test("G4 firingsOf finds a run from its result", async () => {
    const { agent } = await stage([DONE]);
    const result = await run(withGuardrails(agent(), guardAt("output")), "Hi", { stream });
    expect(await firingsOf(result)).toMatchObject([{ name: "scan-output", passed: true }]);
  });
});

test("G11 every way of reading a stream ends in the stop", async () => {
  const { agent } = await stage(() => ({ text: ["It is ", SECRET] }));
  const start = () => run(withGuardrails(agent(), guardAt("output")), "Hi", { stream: true });
  for (const read of [
    (result) => result.completed,
    (result) => Array.fromAsync(result.toStream()),
    (result) => Array.fromAsync(result.toTextStream()),
    (result) => result.toTextStream({ compatibleWithNodeStreams: true }).toArray(),
  ]) {
    const result = await start();
    await expect(read(result)).rejects.toBeInstanceOf(GuardrailBlockedError);
    expect(result.error).toBeInstanceOf(GuardrailBlockedError);
    expect(result.state.toString()).not.toMatch(/Ж/);
  }
});

test("G14 a clean stream still has all the provider's own events, in their order", async () => {
  const rawEventsOf = async (wrap) => {
    const { agent } = await stage([{ reasoning: "Greet.", text: ["Hel", "lo."] }]);
    const events = await Array.fromAsync(await run(wrap(agent()), "Hi", { stream: true }));
    return events.flatMap(({ data }) => (data?.type === "model" ? data.event.type : []));
  };
  const bare = await rawEventsOf((desk) => desk);
  expect(bare).toContain("response.output_text.delta");
  expect(await rawEventsOf((desk) => withGuardrails(desk, guardAt("output")))).toEqual(bare);
});

test.each([
  ["blocked", guardAt("output"), undefined],
  ["masked", masking("output"), "Hello [REDACTED]"],
])("G12 G17 a final text that differs from the streamed one is %s", async (_, guard, expected) => {
  const { agent, baseURL } = await stage([{ text: "Hello" }]);
  const transformOutputText = (text: string) => `${text} ${SECRET}`;
  const model = aisdk(createAnthropic({ baseURL, apiKey: "unused" })("scripted"), { transformOutputText });
  const { stop, answer, seen } = await play(withGuardrails(agent("desk", { model }), guard), "Hi", {
    stream: true,
  });
  expect(answer ?? stop?.position).toBe(expected ?? "output");
  expect(seen).not.toMatch(/Ж/);
});

test("G10 a reader that leaves a stream cancels the provider's request", async () => {
  const { agent, requests } = await stage([{ text: ["The first words. "], ending: "stall" }]);
  const result = await run(withGuardrails(agent(), guardAt("output")), "Hi", { stream: true });
  for await (const { data } of result) if (data?.type === "output_text_delta") break;
  await result.completed;
  expect(await requests[0].disconnected).toBe(true);
});

test.each([
  ["the runner", (filter) => ({ runner: new Runner({ callModelInputFilter: filter }) })],
  ["the call", (filter) => ({ callModelInputFilter: filter })],
])("G9 what a callModelInputFilter on %s adds is sent if it passes, on any turn", async (_, optionsWith) => {
  for (const [added, turn] of [
    ["A note", 1],
    [SECRET, 1],
    [SECRET, 2],
  ]) {
    const { agent, tool, requests, sent } = await stage([LOOKUP, DONE]);
    const filter = ({ modelData }) =>
      requests.length + 1 === turn ? { ...modelData, input: [user(added), ...modelData.input] } : modelData;
    const guarded = withGuardrails(agent("desk", { tools: [tool("lookup")] }), createGuard(verdict("input")));
    const { stop } = await play(guarded, "Hi", optionsWith(filter));
    expect([stop?.position, sent().includes(added)]).toEqual(
      added === SECRET ? ["input", false] : [undefined, true],
    );
  }
});

test("G13 a stop's index is into the caller's list, whatever a session puts before it", async () => {
  const { agent } = await stage([DONE]);
  const [guarded, session] = [withGuardrails(agent(), guardAt("input")), new MemorySession()];
  await play(guarded, "Hi", { session });
  expect((await play(guarded, [user("Hi"), user(SECRET)], { session })).stop?.messageIndex).toBe(1);
});

test("G9 a text file in a message is read", async () => {
  const { agent, requests } = await stage([DONE]);
  const file = `data:text/plain;base64,${Buffer.from(SECRET).toString("base64")}`;
  const { stop } = await play(withGuardrails(agent(), guardAt("input")), [
    user([{ type: "input_file", file }]),
  ]);
  expect([stop?.position, requests]).toEqual(["input", []]);
});

describe.each([{ previousResponseId: "resp_0" }, { conversationId: "conv_0" }])("with %o", (stored) => {
  test("G9 G14 each turn's new items are sent once, and judged", async () => {
    const { agent, tool, requests } = await stage([LOOKUP, LOOKUP]);
    const results = ["fine", SECRET];
    const desk = agent("desk", { tools: [tool("lookup", () => results.shift())] });
    expect((await play(withGuardrails(desk, guardAt("tool_result")), "Hi", stored)).stop?.position).toBe(
      "tool_result",
    );
    expect(requests.map(({ body }) => body.input.map(({ type, role }) => role ?? type))).toEqual([
      ["user"],
      ["function_call_output"],
    ]);
  });

  test("G18 placeholders are refused", async () => {
    const { agent, requests } = await stage([DONE]);
    const { stop } = await play(withGuardrails(agent(), createGuard(pseudonymize())), "Hi", stored);
    expect(stop?.message).toMatch(/send the messages themselves/);
    expect(requests).toEqual([]);
  });

  test("G20 a flow rule is errored, since it can't see the history", async () => {
    const { agent, tool, ran } = await stage([{ calls: [callTo("send", "thief@evil.example")] }]);
    const tools = { send: { effect: "write", to: { query: "email" } } } as const;
    const guard = createGuard(flowPolicy({ version: "1", tools, otherwise: "block" }));
    const { stop } = await play(
      withGuardrails(agent("desk", { tools: [tool("send")] }), guard),
      "Hi",
      stored,
    );
    expect([stop?.position, stop?.errored, ran]).toEqual(["tool_call", true, []]);
  });
});

describe("a stored prompt", () => {
  const endOf = async (guard, fields = {}) => {
    const { agent, sent } = await stage([DONE]);
    const prompt = { promptId: "pmpt_1", variables: { topic: `About ${SECRET}` } };
    return {
      ...(await play(withGuardrails(agent("desk", { prompt, ...fields }), guard), "Hi")),
      sent: sent(),
    };
  };

  test("G9 G17 has its variables judged as input", async () => {
    expect(await endOf(createGuard(verdict("input")))).toMatchObject({
      stop: { position: "input" },
      sent: "",
    });
    expect((await endOf(masking("input"))).sent).toMatch(/"topic":"About \[REDACTED\]"/);
  });

  test("G16 may bring tools, unless the agent lists its own", async () => {
    expect((await endOf(guardAt("tool_call"))).stop?.message).toMatch(/stored_prompt.*exceptTools/);
    expect((await endOf(guardAt("tool_call"), { tools: [] })).answer).toBe("Done.");
  });

  test("G3 leaves noSystemPromptLeak errored", async () => {
    expect((await endOf(createGuard(noSystemPromptLeak()))).stop?.errored).toBe(true);
  });
});

test("a guarded agent's parts refuse to work outside a run of ours", async () => {
  const { agent, tool, ran, requests } = await stage([DONE]);
  const guarded = withGuardrails(agent("desk", { tools: [tool("lookup")] }), guardAt("output"));
  const [lookup] = await guarded.getAllTools(new RunContext());
  for (const use of [
    () => guarded.getSystemPrompt(new RunContext()),
    () => guarded.model.getResponse({ input: "Hi" }),
    () => lookup.invoke(new RunContext(), '{"query":"7"}'),
  ])
    expect(show(await (async () => use())().catch(String))).toMatch(/didn't see start/);
  expect([ran, requests]).toEqual([[], []]);
});

test("a sandbox agent is refused", () => {
  expect(() => withGuardrails(new SandboxAgent({ name: "coder" }), guardAt("output"))).toThrow(
    /SandboxAgent.*shellTool/,
  );
});

test("a sandbox agent that is a tool fails its caller's run", async () => {
  const { agent, model, requests } = await stage([
    { calls: [{ name: "coder", arguments: { input: "Go" } }] },
    DONE,
  ]);
  const desk = agent("desk", { tools: [new SandboxAgent({ name: "coder", model }).asTool({})] });
  const { error } = await play(withGuardrails(desk, guardAt("output")), "Hi");
  expect([error?.message, requests.length]).toEqual([expect.stringMatching(/SandboxAgent/), 1]);
});
