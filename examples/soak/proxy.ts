import { guardTool, withGuardrails } from "@fourgates/proxy";
import { Agent, OpenAIChatCompletionsModel, Runner, tool } from "@openai/agents";
import OpenAI from "openai";
import type { Driver } from "../../conformance/soak/driver.ts";
import { LOOKUP } from "./lookup.ts";

export const proxy: Driver = ({ guard, baseURL, lookup }) => {
  const { name, description, schema } = LOOKUP;
  const execute = guard ? guardTool(lookup, guard, { name }) : lookup;
  const agent = new Agent({
    name: "desk",
    model: new OpenAIChatCompletionsModel(
      new OpenAI({ baseURL, apiKey: "unused", maxRetries: 1 }),
      "scripted",
    ),
    tools: [tool({ name, description, parameters: schema, execute })],
  });
  const bare = new Runner({ tracingDisabled: true });
  const runner = guard ? withGuardrails(bare, guard, { toolsGuarded: true }) : bare;
  return {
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
  };
};
