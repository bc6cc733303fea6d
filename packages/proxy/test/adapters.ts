import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import type { Adapter, Scene, Turn } from "@fourgates/conformance/adapter";
import { CARRYING_ON, skipping } from "@fourgates/conformance/cases";
import { FORMATS, type Format } from "@fourgates/conformance/provider";
import { guardTool, withGuardrails } from "@fourgates/proxy";
import { Agent as MastraAgent } from "@mastra/core/agent";
import { noopLogger } from "@mastra/core/logger";
import { createTool } from "@mastra/core/tools";
import * as agents from "@openai/agents";
import OpenAI from "openai";
import { z } from "zod";
import { HandWritten } from "./hand-written.ts";

globalThis.AI_SDK_LOG_WARNINGS = false;

const schema = z.object({ query: z.string() });
const toolsOf = ({ tools = {}, guard }) =>
  Object.entries(tools).map(([name, run]) => [name, guard ? guardTool(run, guard, { name }) : run]);
const guarded = (agent, { guard }, methods = undefined) =>
  guard ? withGuardrails(agent, guard, { toolsGuarded: true, methods }) : agent;

function historyOf({ messages }: Scene, toolTurn) {
  return messages.flatMap((turn: Turn) =>
    turn.role === "tool" ? toolTurn(turn) : { role: turn.role, content: turn.text },
  );
}

/** By format: the package that Mastra speaks it through, and a model from that. */
const MASTRA_CLIENTS = {
  chat: ["@ai-sdk/openai", (settings) => createOpenAI(settings).chat("scripted")],
  responses: ["@ai-sdk/openai", (settings) => createOpenAI(settings).responses("scripted")],
  anthropic: ["@ai-sdk/anthropic", (settings) => createAnthropic(settings)("scripted")],
  gemini: ["@ai-sdk/google", (settings) => createGoogleGenerativeAI(settings)("scripted")],
};

export function mastraFor(scene, api = "chat") {
  const [, modelWith] = MASTRA_CLIENTS[api];
  const agent = new MastraAgent({
    ...{ id: "desk", name: "desk", instructions: scene.system ?? "Help.", maxRetries: 1 },
    // Mastra 1.85 otherwise retries a failed stream twice more, three seconds apart.
    errorProcessorDefaults: false,
    model: modelWith({ baseURL: scene.baseURL, apiKey: "unused" }),
    tools: Object.fromEntries(
      toolsOf(scene).map(([id, execute]) => [
        id,
        createTool({ id, description: id, inputSchema: schema, execute }),
      ]),
    ),
  });
  agent.__setLogger(noopLogger);
  return guarded(agent, scene);
}

export function runnerFor(scene, api = "chat", fields = {}) {
  const Model = api === "chat" ? agents.OpenAIChatCompletionsModel : agents.OpenAIResponsesModel;
  const client = new OpenAI({ baseURL: scene.baseURL, apiKey: "unused", maxRetries: 1 });
  const modelProvider = { getModel: (name) => new Model(client, name) };
  const agent = new agents.Agent({
    ...{ name: "desk", instructions: scene.system, model: "scripted", ...fields },
    tools: toolsOf(scene).map(([name, execute]) =>
      agents.tool({ name, description: name, parameters: schema, execute }),
    ),
  });
  const runner = guarded(new agents.Runner({ tracingDisabled: true, modelProvider }), scene);
  return (input, options = {}) => runner.run(agent, input, options);
}

function handWritten(scene, method) {
  const withSignal = (signal, prompt, options) => [prompt, { ...options, signal }];
  const agent = guarded(new HandWritten({ ...scene, tools: Object.fromEntries(toolsOf(scene)) }), scene, {
    [method]: { withSignal },
  });
  const messageHistory = historyOf(scene, (turn) => [
    {
      role: "assistant",
      tool_calls: [
        {
          id: "earlier",
          type: "function",
          function: { name: turn.name, arguments: JSON.stringify(turn.arguments) },
        },
      ],
    },
    { role: "tool", tool_call_id: "earlier", content: turn.result },
  ]);
  return agent[method](undefined, { messageHistory, signal: scene.signal });
}

function mastra(scene, api, method) {
  const messages = historyOf(scene, (turn) => [
    {
      role: "assistant",
      content: [{ type: "tool-call", toolCallId: "earlier", toolName: turn.name, input: turn.arguments }],
    },
    {
      role: "tool",
      content: [
        {
          type: "tool-result",
          toolCallId: "earlier",
          toolName: turn.name,
          output: { type: "text", value: turn.result },
        },
      ],
    },
  ]);
  const { see, signal: abortSignal } = scene;
  return mastraFor(scene, api)[method](messages, {
    maxSteps: 5,
    abortSignal,
    onStepFinish: see,
    onFinish: see,
    onChunk: see,
  });
}

function runner(scene, api, stream) {
  const items = historyOf(scene, (turn) => [
    { type: "function_call", callId: "earlier", name: turn.name, arguments: JSON.stringify(turn.arguments) },
    {
      type: "function_call_result",
      callId: "earlier",
      name: turn.name,
      status: "completed",
      output: turn.result,
    },
  ]).map((item) => (item.role === "assistant" ? agents.assistant(item.content) : item));
  return runnerFor(scene, api)(items, { maxTurns: 5, signal: scene.signal, stream });
}

function whole(answer, shown, { see, read }) {
  see(shown);
  read(answer ?? "");
  return answer;
}

async function mastraAnswer(result) {
  if (result.error) throw result.error;
  return (await result.steps).at(-1)?.text;
}

/** By name: whether it streams, and how it runs a scene. */
const WAYS = {
  "a hand-written run": [
    false,
    (scene) => handWritten(scene, "run").then((result) => whole(result.output, result, scene)),
  ],
  "a hand-written runStream": [
    true,
    async (scene) => {
      const result = await handWritten(scene, "runStream");
      await Array.fromAsync(result.streamText(), scene.read);
      scene.see(result.messages);
      return result.output;
    },
  ],
  "Mastra generate": [
    false,
    (scene, api) =>
      mastra(scene, api, "generate").then(async (result) => whole(await mastraAnswer(result), result, scene)),
  ],
  "Mastra textStream": [
    true,
    async (scene, api) => {
      const result = await mastra(scene, api, "stream");
      await Array.fromAsync(result.textStream, scene.read);
      return mastraAnswer(result);
    },
  ],
  "Mastra fullStream": [
    true,
    async (scene, api) => {
      const result = await mastra(scene, api, "stream");
      for await (const chunk of result.fullStream) {
        scene.see(chunk);
        if (chunk.type === "text-delta") scene.read(chunk.payload.text);
      }
      return mastraAnswer(result);
    },
  ],
  "Runner.run": [
    false,
    (scene, api) =>
      runner(scene, api, false).then((result) => whole(result.finalOutput, result.history, scene)),
  ],
  "Runner's events": [
    true,
    async (scene, api) => {
      const result = await runner(scene, api, true);
      for await (const { data, item } of result) {
        scene.see(data ?? item?.rawItem);
        if (data?.type === "output_text_delta") scene.read(data.delta);
      }
      await result.completed;
      return result.finalOutput;
    },
  ],
  "Runner's text": [
    true,
    async (scene, api) => {
      const result = await runner(scene, api, true);
      await Array.fromAsync(result.toTextStream(), scene.read);
      await result.completed;
      return result.finalOutput;
    },
  ],
};

const NO_MODEL = "it sees an agent's result and tools, but not the replies in between";
const NOT_PASSED = "it sees only what is passed to the method";

const SKIPS = {
  ...skipping(
    /^G5 .*tool's name/,
    "it doesn't know all of an agent's tools, so a firing may repeat a made-up name",
  ),
  ...skipping(/^G20 /, "it doesn't see the history that an agent keeps, so a flow rule is errored"),
  ...skipping(
    CARRYING_ON,
    "it can't change what an agent sends or keeps, so it stops the run; it does rewrite a guarded tool's result",
  ),
  "G9 no call of a reply runs if another is blocked": NO_MODEL,
  "G9 no call of a reply runs if its text is blocked": NO_MODEL,
  "G9 a reply never goes to an unverified address, and nobody is asked about its siblings": NO_MODEL,
  "G9 costLimit adds up a run's replies, and stops it before the next tool": NO_MODEL,
  "G9 system text is judged only by a rule that asks for it": NOT_PASSED,
  "G16 a blocking rule over a tool that the provider runs is errored before any request":
    "it relies on `toolsGuarded`",
  "G22 a shadow rule over a tool that the provider runs would have blocked, and the request goes":
    "it relies on `toolsGuarded`",
};

const HAND_WRITTEN_SKIPS = {
  "G12 noSystemPromptLeak reads the run's system text":
    "an agent of your own doesn't tell its instructions, so `noSystemPromptLeak` is errored without `text`",
};

const RUNNER_SKIPS = {
  "G12 the arguments of an invalid or unknown call reach no consumer":
    "the `Runner` throws its own error at an unknown tool, and shows the call only in its events",
};

/** The ways whose client fails at an event that it doesn't know. */
const STRICT_STREAMS = /^Mastra \w+Stream on (?:chat|anthropic)$/;
const STRICT_SKIPS = {
  "a new kind of event":
    "Mastra reads no event after one that fails, so the value's second half never arrives",
};

function judgeAt(baseURL, guard) {
  const client = new OpenAI({ baseURL, apiKey: "unused", maxRetries: 0 });
  const asker = {
    async run(content, { signal, temperature }) {
      const reply = await client.chat.completions.create(
        { model: "scripted", temperature, messages: [{ role: "user", content }] },
        { signal },
      );
      return reply.choices[0].message.content;
    },
  };
  return ({ user, signal, temperature }) => guarded(asker, { guard }).run(user, { signal, temperature });
}

/** The ways that run on each format. Mastra's `textStream` shows a part of what its `fullStream` does. */
const WAYS_ON: Record<Format, RegExp> = {
  chat: /./,
  responses: /^(?:Mastra|Runner)/,
  anthropic: /^Mastra (?:generate|fullStream)/,
  gemini: /^Mastra (?:generate|fullStream)/,
};

function adaptersOn(api: Format): Adapter[] {
  return Object.entries(WAYS)
    .filter(([name]) => WAYS_ON[api].test(name))
    .map(([name, [streams, run]]) => ({
      name: `${name} on ${api}`,
      entryPoint: "Proxy `withGuardrails` and `guardTool`",
      format: api,
      client: name.startsWith("Mastra") ? MASTRA_CLIENTS[api][0] : "openai",
      features: streams ? ["streaming"] : [],
      skips: {
        ...SKIPS,
        ...(/hand-written/.test(name) && HAND_WRITTEN_SKIPS),
        ...(/^Runner(?:\.run|'s text)/.test(name) && RUNNER_SKIPS),
      },
      skippedPlantings: STRICT_STREAMS.test(`${name} on ${api}`) ? STRICT_SKIPS : {},
      judgeAt,
      run: (scene) => run(scene, api),
    }));
}

export const ADAPTERS = FORMATS.flatMap(adaptersOn);
