import { withGuardrails } from "@fourgates/openai-agents";
import { Agent, OpenAIChatCompletionsModel, OpenAIResponsesModel, Runner, tool } from "@openai/agents";
import { aisdk } from "@openai/agents-extensions/ai-sdk";
import OpenAI from "openai";
import type { Driver, Setup, Agent as SoakAgent } from "../../conformance/soak/driver.ts";
import { modelFor } from "./models.ts";
import { behindProxy, withGuardedTools } from "./proxy.ts";
import { described } from "./tools.ts";

/** By default the SDK tells the model nothing of an error's text. */
const errorFunction = (_: unknown, error: unknown) => String(error);

function agentFor(setup: Setup): Agent {
  const { format, baseURL, guard } = setup;
  const Model = format === "chat" ? OpenAIChatCompletionsModel : OpenAIResponsesModel;
  const agent = new Agent({
    name: "desk",
    model:
      format === "chat" || format === "responses"
        ? new Model(new OpenAI({ baseURL, apiKey: "unused", maxRetries: 0 }), "scripted")
        : aisdk(modelFor(setup)),
    // It retries any error, so a stop too if it can.
    modelSettings: { retry: { maxRetries: 1, backoff: { initialDelayMs: 1 }, policy: () => true } },
    tools: described(setup.tools).map(({ name, description, schema, run }) =>
      tool({ name, description, parameters: schema, execute: run, errorFunction }),
    ),
  });
  return guard ? withGuardrails(agent, guard) : agent;
}

const driving = (runner: Runner, agent: Agent): SoakAgent => ({
  async whole({ prompt, signal, see }) {
    const result = await runner.run(agent, prompt, { signal });
    see(result.history);
    return result.finalOutput ?? "";
  },
  async *stream({ prompt, signal, see }) {
    const result = await runner.run(agent, prompt, { signal, stream: true });
    for await (const event of result) {
      if (event.type === "run_item_stream_event") see(event.item.rawItem);
      if (event.type !== "raw_model_stream_event") continue;
      see(event.data);
      if (event.data.type === "output_text_delta") yield event.data.delta;
    }
    await result.completed;
  },
});

const newRunner = () => new Runner({ tracingDisabled: true });

export const openaiAgents: Driver = (setup) => driving(newRunner(), agentFor(setup));

export const runnerBehindProxy: Driver = (setup) =>
  driving(behindProxy(newRunner(), setup), agentFor(withGuardedTools(setup)));
