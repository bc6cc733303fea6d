import { guardrailMiddleware, withGuardrails } from "@fourgates/ai-sdk";
import { callTo, SECRET, scanner, verdict } from "@fourgates/conformance/stage";
import { createGuard, firingsOf } from "@fourgates/core";
import {
  embed,
  generateObject,
  generateText,
  stepCountIs,
  streamText,
  ToolLoopAgent,
  wrapLanguageModel,
} from "ai";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { quiet, scripted, spyTool, stopAt } from "./support.ts";

const guard = createGuard([scanner("input"), verdict("tool_call"), verdict("output")]);
const generate = withGuardrails(generateText, guard);
const stream = withGuardrails(streamText, guard);
const withFile = (file) => [{ role: "user", content: [{ type: "file", ...file }] }];

test("G9 a model that prepareStep returns is guarded, and the same one is not guarded twice", async () => {
  const [first, other] = [await scripted([{ text: "Fine" }]), await scripted([{ text: SECRET }])];
  const options = { model: first.model, prompt: "Hi" };
  await expect(generate({ ...options, prepareStep: () => ({ model: other.model }) })).rejects.toMatchObject(
    stopAt("output"),
  );
  expect(
    await firingsOf(await generate({ ...options, prepareStep: ({ model }) => ({ model }) })),
  ).toHaveLength(2);
});

test("G9 a message that prepareStep adds is judged before it is sent", async () => {
  const { model, requests } = await scripted([{ calls: [callTo("lookup")] }]);
  const prepareStep = ({ stepNumber, messages }) =>
    stepNumber === 1 ? { messages: [...messages, { role: "user", content: SECRET }] } : undefined;
  const options = {
    model,
    prompt: "Hi",
    tools: { lookup: spyTool() },
    stopWhen: stepCountIs(3),
    prepareStep,
  };
  await expect(generate(options)).rejects.toMatchObject(stopAt("input"));
  expect(requests).toHaveLength(1);
});

test("G9 a model given by its id is guarded", async () => {
  const { openai } = await scripted([{ text: SECRET }]);
  globalThis.AI_SDK_DEFAULT_PROVIDER = openai;
  onTestFinished(() => void delete globalThis.AI_SDK_DEFAULT_PROVIDER);
  await expect(generate({ model: "scripted", prompt: "Hi" })).rejects.toMatchObject(stopAt("output"));
});

test.each([
  ["bytes", { mediaType: "text/plain", data: new TextEncoder().encode(SECRET) }],
  ["base64", { mediaType: "application/json", data: Buffer.from(SECRET).toString("base64") }],
  [
    "a data URL",
    { mediaType: "text/plain", data: `data:text/plain;base64,${Buffer.from(SECRET).toString("base64")}` },
  ],
  ["a file name", { mediaType: "application/pdf", data: new Uint8Array(4), filename: `${SECRET}.pdf` }],
])("G9 an attachment is judged: %s", async (_, file) => {
  const { model, requests } = await scripted([]);
  await expect(generate({ model, messages: withFile(file) })).rejects.toMatchObject(stopAt("input"));
  expect(requests).toEqual([]);
});

test("G9 nothing is downloaded for blocked input, and what is downloaded is judged", async () => {
  const { model, requests } = await scripted([]);
  const download = vi.fn(async () => [{ data: new TextEncoder().encode(SECRET), mediaType: "text/plain" }]);
  const messages = withFile({ mediaType: "text/plain", data: new URL("https://files.invalid/a.txt") });
  const blocked = {
    model,
    messages: [{ role: "user", content: SECRET }, ...messages],
    experimental_download: download,
  };
  await expect(stream({ ...blocked, ...quiet }).text).rejects.toMatchObject(stopAt("input"));
  expect(download).not.toHaveBeenCalled();
  await expect(generate({ ...blocked, messages })).rejects.toMatchObject(stopAt("input"));
  expect([download.mock.calls.length, requests]).toEqual([1, []]);
});

test("an image is listed as unread, or errored with media: block", async () => {
  const { model } = await scripted([{ text: "A cat" }]);
  const options = { model, messages: withFile({ mediaType: "image/png", data: new Uint8Array(9) }) };
  expect(await firingsOf(await generate(options))).toMatchObject([
    { unread: ["image/png"] },
    { position: "output" },
  ]);
  const strict = withGuardrails(generateText, createGuard(scanner("input"), { media: "block" }));
  await expect(strict(options)).rejects.toMatchObject({ ...stopAt("input"), errored: true });
});

test.each(["experimental_steering", "experimental_toolCallers", "experimental_novelty"])(
  "%s is refused by name",
  async (name) => {
    const { model, requests } = await scripted([]);
    const options = { model, prompt: "Hi", [name]: {} };
    expect(() => stream(options)).toThrow(name);
    await expect(generate(options)).rejects.toThrow(name);
    await expect(withGuardrails(new ToolLoopAgent({ model }), guard).stream(options)).rejects.toThrow(name);
    expect(requests).toEqual([]);
  },
);

test("what can't be guarded is refused when it is wrapped", () => {
  for (const target of [generateObject, embed, {}, undefined]) {
    expect(() => withGuardrails(target, guard)).toThrow(/can't guard.*Give it streamText/);
  }
  expect(() => withGuardrails(streamText, [scanner("input")])).toThrow("createGuard");
});

test("G9 middleware covers generateObject", async () => {
  const { model } = await scripted([{ text: JSON.stringify({ a: SECRET }) }]);
  const guarded = wrapLanguageModel({ model, middleware: guardrailMiddleware(guard) });
  const generated = generateObject({ model: guarded, prompt: "Hi", schema: z.object({ a: z.string() }) });
  await expect(generated).rejects.toMatchObject(stopAt("output"));
});

test("G9 an agent's prepareCall can't swap the guard out, and the original agent stays bare", async () => {
  const { model } = await scripted(() => ({ calls: [callTo("lookup", SECRET)] }));
  const lookup = spyTool();
  const prepareCall = (options) => ({ ...options, model, tools: { lookup }, stopWhen: stepCountIs(1) });
  const agent = new ToolLoopAgent({ id: "desk", model: (await scripted([])).model, prepareCall });
  const guarded = withGuardrails(agent, guard);
  await expect(guarded.generate({ prompt: "Hi" })).rejects.toMatchObject(stopAt("tool_call"));
  expect([guarded.id, guarded instanceof ToolLoopAgent, lookup.execute.mock.calls]).toEqual([
    "desk",
    true,
    [],
  ]);
  await agent.generate({ prompt: "Hi" });
  expect(lookup.execute).toHaveBeenCalledOnce();
});

test("two guards, one around the other, both stop", async () => {
  const { model } = await scripted(() => ({ text: SECRET }));
  const idle = createGuard([]);
  for (const twice of [
    withGuardrails(stream, idle),
    withGuardrails(withGuardrails(streamText, idle), guard),
  ]) {
    await expect(twice({ model, prompt: "Hi", ...quiet }).text).rejects.toMatchObject(stopAt("output"));
  }
});

test("G9 assistant text that prepareStep adds is judged, and the run's own is not judged again", async () => {
  const { model } = await scripted(({ text }) =>
    text.includes("done") ? { text: "Yes." } : { text: "Let me see.", calls: [callTo("lookup")] },
  );
  const scan = withGuardrails(generateText, createGuard(scanner("output")));
  const options = { model, prompt: "Hi", tools: { lookup: spyTool() }, stopWhen: stepCountIs(3) };
  expect(await firingsOf(await scan(options))).toHaveLength(2);
  const prepareStep = ({ stepNumber, messages }) =>
    stepNumber === 1 ? { messages: [{ role: "assistant", content: SECRET }, ...messages] } : undefined;
  await expect(scan({ ...options, prepareStep })).rejects.toMatchObject(stopAt("output"));
});

test("an agent whose method would ignore the guard is refused, and can extend the guarded class instead", async () => {
  const { model } = await scripted([{ text: SECRET }]);
  const arrowed = (Base) =>
    class extends Base {
      #question = "Hi";
      generate = () => super.generate({ prompt: this.#question });
    };
  const Bare = arrowed(ToolLoopAgent);
  expect(() => withGuardrails(new Bare({ model }), guard)).toThrow("generate is a field");
  expect(() => new (withGuardrails(Bare, guard))({ model })).toThrow("generate is a field");
  const Guarded = arrowed(withGuardrails(ToolLoopAgent, guard));
  await expect(new Guarded({ model }).generate()).rejects.toMatchObject(stopAt("output"));
});

test("G14 malformed messages get the SDK's own error", async () => {
  const { model } = await scripted([]);
  const errorOf = async (start) => {
    const onError = vi.fn();
    await start({ model, messages: [{ role: "user", parts: [] }], onError }).consumeStream();
    return String(onError.mock.calls[0][0].error);
  };
  expect(await errorOf(stream)).toBe(await errorOf(streamText));
});
