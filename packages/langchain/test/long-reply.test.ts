import { verdict } from "@fourgates/conformance/stage";
import { createGuard } from "@fourgates/core";
import { guardModel, guardrailMiddleware } from "@fourgates/langchain";
import { createAgent } from "langchain";
import { expect, test } from "vitest";
import { ask, loopGraph, scripted } from "./support.ts";

const guard = createGuard([verdict("output")]);
const words = Array.from({ length: 2000 }, (_, index) => `${index} `);

const streaming = (model) => ({
  invoke: async (messages) =>
    (await Array.fromAsync(await model.stream(messages))).reduce((whole, chunk) => whole.concat(chunk)),
});

test.each([
  ["the middleware", (model) => createAgent({ model, middleware: guardrailMiddleware(guard) })],
  ["a guarded model's invoke", (model) => loopGraph(guardModel(model, guard), [])],
  ["a guarded model's stream", (model) => loopGraph(streaming(guardModel(model, guard)), [])],
])("G14 a long reply that was held reaches the messages stream whole, through %s", async (_, graphOf) => {
  const { model } = await scripted([{ text: words }]);
  const callbacks = Array.from({ length: 4 }, () => ({ handleLLMNewToken() {} }));
  const stream = await graphOf(model).stream(ask(), { streamMode: "messages", callbacks });
  const texts = await Array.fromAsync(stream, ([message]) => message.text);
  expect(texts.filter(Boolean).length).toBe(words.length);
  expect(texts.join("")).toBe(words.join(""));
});
