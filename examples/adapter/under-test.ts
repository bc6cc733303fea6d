import { type Adapter, type Scene, skipping, type Turn } from "@fourgates/conformance";
import OpenAI from "openai";
import { type Agent, type ChatMessage, modelOn, runAgent } from "./agent.ts";
import { runGuarded } from "./run-guarded.ts";

function agentFor({ baseURL, system, tools }: Scene): Agent {
  const parameters = { type: "object", properties: { query: { type: "string" } }, required: ["query"] };
  const definitions = Object.keys(tools).map((name) => ({ name, parameters }));
  return {
    instructions: system,
    tools: definitions,
    ask: modelOn(new OpenAI({ baseURL, apiKey: "unused", maxRetries: 1 }), "scripted", definitions),
    callTool: async ({ function: { name, arguments: json } }) => tools[name]?.(JSON.parse(json)),
  };
}

function messagesFor(turn: Turn): ChatMessage[] {
  if (turn.role !== "tool") return [{ role: turn.role, content: turn.text }];
  const called = { name: turn.name, arguments: JSON.stringify(turn.arguments) };
  return [
    { role: "assistant", content: "", tool_calls: [{ id: "earlier", type: "function", function: called }] },
    { role: "tool", tool_call_id: "earlier", content: turn.result },
  ];
}

export const adapter: Adapter = {
  name: "tool loop",
  format: "chat",
  features: ["streaming"],
  skips: {
    ...skipping(/^G5 .*tool's name/, "it doesn't mark a call as `isMadeUp`, so a firing repeats its name"),
    ...skipping(/^G17 /, "it writes no rewrite back, so a mask or an override stops the run"),
    ...skipping(/^G18 /, "it can't put placeholders into a request, so it sends none"),
    ...skipping(/^G19 /, "it can't end with the app's reply, so it throws the stop"),
  },
  async run(scene) {
    const { guard, signal, read, see } = scene;
    const agent = agentFor(scene);
    const task = { messages: scene.messages.flatMap(messagesFor), signal, onText: read };
    const added = await (guard ? runGuarded(agent, task, guard) : runAgent(agent, task));
    see(added);
    return added.at(-1)?.content ?? "";
  },
};
