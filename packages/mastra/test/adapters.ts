import type { Adapter, Scene, Turn } from "@fourgates/conformance/adapter";
import { FORMATS, type Format } from "@fourgates/conformance/provider";
import { judgeWith } from "@fourgates/mastra";
import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import { Memory } from "@mastra/memory";
import { agentOf, CLIENTS, toolOf } from "./support.ts";

function toMessages(turn: Turn) {
  if (turn.role !== "tool") return { role: turn.role, content: turn.text };
  const { name: toolName, arguments: input, result: value } = turn;
  return [
    { role: "assistant", content: [{ type: "tool-call", toolCallId: "earlier", toolName, input }] },
    {
      role: "tool",
      content: [{ type: "tool-result", toolCallId: "earlier", toolName, output: { type: "text", value } }],
    },
  ];
}

const stores = new WeakMap<object, InMemoryStore>();

/** A new agent each time, so that a resume or a later turn has only what is in the store. */
function agentFor(scene: Scene, format: Format) {
  const { baseURL, thread, onPause } = scene;
  const { modelAt, searchAt } = CLIENTS[format];
  const key = thread ?? scene;
  if ((thread || onPause) && !stores.has(key)) stores.set(key, new InMemoryStore());
  const storage = stores.get(key);
  const tools = Object.entries(scene.tools).map(([name, run]) => [name, toolOf(name, (input) => run(input))]);
  const config = {
    instructions: scene.system,
    model: modelAt(baseURL),
    tools: { ...Object.fromEntries(tools), ...(scene.webSearch && { web_search: searchAt(baseURL) }) },
    maxRetries: 1,
    // These would retry a failed request twice more, three seconds apart.
    errorProcessorDefaults: false,
    ...(thread && { memory: new Memory({ storage }) }),
  };
  const agent = agentOf(config, scene.guard);
  return storage ? new Mastra({ agents: { agent }, storage, logger: false }).getAgent("agent") : agent;
}

function optionsFor({ see, signal, thread }: Scene) {
  return {
    ...{ maxSteps: 5, abortSignal: signal, onStepFinish: see, onFinish: see, onChunk: see, onError: see },
    ...(thread && { memory: { thread: "thread", resource: "customer" } }),
  };
}

async function readStream(result, { see, read }: Scene) {
  const [text, chunks] = await Promise.allSettled([
    Array.fromAsync(result.textStream, read),
    Array.fromAsync(result.fullStream, see),
  ]);
  const failure = text.reason ?? chunks.reason ?? result.error;
  if (failure) throw failure;
  return result.getFullOutput();
}

async function play(scene: Scene, format: Format, streams: boolean): Promise<string> {
  const settle = async (started) => {
    const output = streams ? await readStream(await started, scene) : await started;
    scene.see(output);
    if (!streams) scene.read(output.text);
    return output;
  };
  const messages = scene.messages.flatMap(toMessages);
  let output = await settle(
    agentFor(scene, format)[streams ? "stream" : "generate"](messages, optionsFor(scene)),
  );
  while (output.finishReason === "suspended" && scene.onPause) {
    const agent = agentFor(scene, format);
    const { toolCallId, toolName, args } = output.suspendPayload;
    const answer = scene.onPause({ tool: toolName, arguments: args }) ? "approveToolCall" : "declineToolCall";
    const options = { ...optionsFor(scene), runId: output.runId, toolCallId, reason: "It was denied." };
    output = await settle(agent[streams ? answer : `${answer}Generate`](options));
  }
  return output.steps.at(-1)?.text ?? "";
}

/** A model alone has no guard here, so a guarded judge is an agent. */
function judgeOn(model, guard) {
  if (!guard) return judgeWith(model);
  return async ({ system, user }) =>
    (await agentOf({ instructions: system, model }, guard).generate(user)).text;
}

export const ADAPTERS: Adapter[] = FORMATS.flatMap((format) =>
  [true, false].map((streams) => ({
    name: `${streams ? "stream" : "generate"} on ${format}`,
    entryPoint: "Mastra `withGuardrails`",
    format,
    client: CLIENTS[format].name,
    features: [...(streams ? ["streaming"] : []), "memory", "pauses"],
    judgeAt: (baseURL, guard) => judgeOn(CLIENTS[format].modelAt(baseURL), guard),
    run: (scene) => play(scene, format, streams),
  })),
);
