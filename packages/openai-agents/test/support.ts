import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { type Script, startProvider } from "@fourgates/conformance/provider";
import { show } from "@fourgates/conformance/stage";
import { GuardrailBlockedError, toolPolicy } from "@fourgates/core";
import {
  Agent,
  OpenAIChatCompletionsModel,
  OpenAIResponsesModel,
  Runner,
  RunState,
  setTraceProcessors,
  tool,
} from "@openai/agents";
import { aisdk } from "@openai/agents-extensions/ai-sdk";
import OpenAI from "openai";
import { onTestFinished } from "vitest";
import { z } from "zod";

// Importing the SDK installs an exporter that posts to OpenAI.
setTraceProcessors([]);
globalThis.AI_SDK_LOG_WARNINGS = false;

const settingsAt = (baseURL: string) => ({ baseURL, apiKey: "unused" });
export const clientAt = (baseURL: string) => new OpenAI({ ...settingsAt(baseURL), maxRetries: 0 });

/** By format: the package that speaks it, and a model from that. */
export const CLIENTS = {
  chat: ["openai", (url) => new OpenAIChatCompletionsModel(clientAt(url), "scripted")],
  responses: ["openai", (url) => new OpenAIResponsesModel(clientAt(url), "scripted")],
  anthropic: ["@ai-sdk/anthropic", (url) => aisdk(createAnthropic(settingsAt(url))("scripted"))],
  gemini: ["@ai-sdk/google", (url) => aisdk(createGoogleGenerativeAI(settingsAt(url))("scripted"))],
} as const;

export const parameters = z.object({ query: z.string() });

/** What a run shows, apart from the app's own agents, which hold its instructions and its clients. */
export const shownBy = ({ history, rawResponses, newItems }) => [
  history,
  rawResponses,
  newItems.map((item) => [item.rawItem, item.output]),
];

/** A scripted provider that lasts as long as the test, and agents and tools that record what reaches them. */
export async function stage(script: Script, format: keyof typeof CLIENTS = "responses") {
  const provider = await startProvider(script);
  onTestFinished(provider.close);
  const model = CLIENTS[format][1](provider.baseURL);
  const ran: string[] = [];
  return {
    ...{ model, ran, baseURL: provider.baseURL, requests: provider.requests },
    sent: () => provider.requests.map(({ text }) => text).join("\n"),
    agent: (name = "desk", fields = {}) => new Agent({ name, instructions: `Be ${name}.`, model, ...fields }),
    tool: (name: string, result: unknown = "done", fields = {}) =>
      tool({
        ...{ name, description: name, parameters, ...fields },
        execute(...args) {
          ran.push(name);
          return typeof result === "function" ? result(...args) : result;
        },
      }),
  };
}

export const WAYS = [
  { way: "whole", stream: false },
  { way: "streamed", stream: true },
];

/** Runs an agent to its end, and gives all that its caller could see. */
export async function play(
  agent,
  input,
  { runner = new Runner(), ...options }: Record<string, unknown> = {},
) {
  const seen: unknown[] = [];
  let result: Awaited<ReturnType<Runner["run"]>> | undefined;
  let error: unknown;
  try {
    result = await runner.run(agent, input, options);
    if (options.stream) {
      for await (const { data, item } of result) seen.push(data, item?.rawItem, item?.output);
      await result.completed;
    }
  } catch (thrown) {
    error = thrown;
  }
  const isAnswered = !error && result.interruptions.length === 0;
  return {
    ...{ result, error, stop: error instanceof GuardrailBlockedError ? error : undefined },
    answer: isAnswered ? result.finalOutput : undefined,
    seen: show([seen, result && shownBy(result), error instanceof Error ? error.message : error]),
  };
}

/** Restores a paused run as another process would, and answers each of its calls. */
export async function answered(agent, paused, approves: (item) => boolean = () => true) {
  const state = await RunState.fromString(agent, paused.state.toString());
  for (const item of state.getInterruptions()) {
    if (approves(item)) state.approve(item);
    else state.reject(item, { message: "The call was denied." });
  }
  return state;
}

export const askingFor = (...tools: string[]) =>
  toolPolicy({
    version: "1",
    rules: [{ tools, action: "ask", reason_code: "money" }],
    default: { action: "allow", reason_code: "fine" },
  });
