import type { Adapter, Scene, Turn } from "@fourgates/conformance/adapter";
import { skipping } from "@fourgates/conformance/cases";
import { FORMATS, type Format } from "@fourgates/conformance/provider";
import { withGuardrails } from "@fourgates/openai-agents";
import { Agent, assistant, MemorySession, run, tool, user, webSearchTool } from "@openai/agents";
import { answered, CLIENTS, parameters, shownBy } from "./support.ts";

const sessions = new WeakMap<object, MemorySession>();

const SEARCH = {
  responses: () => webSearchTool(),
  anthropic: () => ({ type: "hosted_tool", name: "web_search_20250305", providerData: {} }),
  gemini: () => ({ type: "hosted_tool", name: "google_search", providerData: {} }),
};

function itemsOf(turn: Turn) {
  if (turn.role !== "tool") return (turn.role === "user" ? user : assistant)(turn.text);
  const call = { callId: "earlier", name: turn.name, status: "completed" };
  return [
    { type: "function_call", ...call, arguments: JSON.stringify(turn.arguments) },
    { type: "function_call_result", ...call, output: { type: "text", text: turn.result } },
  ];
}

function agentFor({ guard, baseURL, system, tools, webSearch }: Scene, format: Format) {
  // By default the SDK tells the model nothing of an error's text.
  const errorFunction = (_, error) => `The tool failed: ${error.message}`;
  const agent = new Agent({
    name: "desk",
    instructions: system,
    model: CLIENTS[format][1](baseURL),
    modelSettings: {
      retry: {
        ...{ maxRetries: 1, backoff: { initialDelayMs: 1 } },
        policy: ({ normalized }) => (normalized.statusCode ?? 500) >= 500,
      },
    },
    tools: [
      ...Object.entries(tools).map(([name, execute]) =>
        tool({ name, description: name, parameters, execute: (input) => execute(input), errorFunction }),
      ),
      ...(webSearch ? [SEARCH[format]()] : []),
    ],
  });
  return guard ? withGuardrails(agent, guard) : agent;
}

async function runScene(scene: Scene, format: Format, stream: boolean): Promise<string> {
  const { thread, signal, onPause, see, read } = scene;
  if (thread && !sessions.has(thread)) sessions.set(thread, new MemorySession());
  const options = { stream, signal, maxTurns: 5, session: thread && sessions.get(thread) };
  let [agent, input] = [agentFor(scene, format), scene.messages.flatMap(itemsOf)];
  for (;;) {
    agent.on("agent_tool_end", (_context, _tool, output, call) => see([output, call]));
    agent.on("agent_end", (_context, output) => see(output));
    const result = await run(agent, input, options);
    if (stream) {
      try {
        for await (const { data, item } of result) {
          see([data, item?.rawItem, item?.output]);
          if (data?.type === "output_text_delta") read(data.delta);
        }
        await result.completed;
      } finally {
        see(shownBy(result).slice(1));
      }
      if (result.cancelled) return "";
    } else see(shownBy(result).slice(1));
    if (result.interruptions.length === 0) {
      if (!stream) read(result.finalOutput);
      return result.finalOutput;
    }
    if (!onPause) return "";
    agent = agentFor(scene, format);
    input = await answered(agent, result, (item) =>
      onPause({ tool: item.name, arguments: JSON.parse(item.arguments) }),
    );
  }
}

/** The package has no `judgeWith`, so this is a judge as its manual page writes one. */
function judgeAt(baseURL, guard) {
  return async ({ system, user: question, temperature, signal }) => {
    const model = CLIENTS.chat[1](baseURL);
    const agent = new Agent({ name: "judge", instructions: system, model, modelSettings: { temperature } });
    return (await run(guard ? withGuardrails(agent, guard) : agent, question, { signal, maxTurns: 1 }))
      .finalOutput;
  };
}

const NO_PROVIDER_TOOLS =
  "with or without the guard, `aisdk` takes a call of the provider's own tool for a call of an unknown tool, and the run fails";

const usingTools = (tools: string) =>
  skipping(
    new RegExp(
      `used the provider's (?:${tools}) tool|reply that has (?:${tools})$|output of a provider's tool aren't`,
    ),
    NO_PROVIDER_TOOLS,
  );

const SKIPS = { anthropic: usingTools("search|fetch|code|mcp"), gemini: usingTools("code") };

const SKIPPED_PLANTINGS = {
  "a new kind of event":
    "`aisdk` reads no event after one that fails, so the value's second half never arrives",
};

export const ADAPTERS: Adapter[] = FORMATS.flatMap((format) =>
  [false, true].map((stream) => ({
    name: `${stream ? "a streamed run" : "run"} on ${format}`,
    entryPoint: "OpenAI Agents `withGuardrails`",
    format,
    client: CLIENTS[format][0],
    features: ["memory", "pauses", ...(stream ? ["streaming"] : [])],
    skips: SKIPS[format],
    skippedPlantings: format === "anthropic" && stream ? SKIPPED_PLANTINGS : {},
    judgeAt,
    run: (scene) => runScene(scene, format, stream),
  })),
);
