// CrewAI's part of this is in its package's tests, since it needs Python.
import { createOpenAI } from "@ai-sdk/openai";
import { startProvider } from "@fourgates/conformance/provider";
import { collectFirings } from "@fourgates/core";
import { ChatOpenAI } from "@langchain/openai";
import { OpenAIChatCompletionsModel } from "@openai/agents";
import OpenAI from "openai";
import { expect, test } from "vitest";
import { askSupport } from "./demo/agent.ts";
import { askAgent } from "./langchain/agent.ts";
import { FIRINGS, QUESTIONS, scriptFor } from "./one-policy.ts";
import { askRunner } from "./proxy/agent.ts";

const FRAMEWORKS = {
  "the AI SDK": (client, question) => askSupport(createOpenAI(client).chat("scripted"), question).result.text,
  LangChain: (client, question) =>
    Array.fromAsync(
      askAgent(new ChatOpenAI({ model: "scripted", configuration: client, ...client }), question),
    ),
  "the proxy": (client, question) =>
    askRunner(new OpenAIChatCompletionsModel(new OpenAI(client), "scripted"), question),
};

test.each(Object.entries(FRAMEWORKS))("policy.yaml gives the same firings in %s", async (_, ask) => {
  await using provider = await startProvider(scriptFor("lookupOrder"));
  const { firings } = await collectFirings(async () => {
    for (const question of QUESTIONS)
      await Promise.allSettled([ask({ baseURL: provider.baseURL, apiKey: "unused" }, question)]);
  });
  expect(
    firings.map(({ name, position, effect, toolName }) =>
      [name, position, effect, toolName].join(" ").trim(),
    ),
  ).toEqual(FIRINGS);
});
