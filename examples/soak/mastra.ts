import { withGuardrails } from "@fourgates/mastra";
import { Agent } from "@mastra/core/agent";
import { noopLogger } from "@mastra/core/logger";
import { createTool } from "@mastra/core/tools";
import type { Driver, Setup, Agent as SoakAgent, Turn } from "../../conformance/soak/driver.ts";
import { modelFor } from "./models.ts";
import { behindProxy, withGuardedTools } from "./proxy.ts";
import { described } from "./tools.ts";

function agentFor(setup: Setup) {
  const tools = described(setup.tools).map(({ name, description, schema, run }) =>
    createTool({ id: name, description, inputSchema: schema, execute: async (input) => run(input) }),
  );
  const config = {
    ...{ id: "desk", name: "desk", instructions: "Help the customer.", model: modelFor(setup) },
    tools: Object.fromEntries(tools.map((tool) => [tool.id, tool])),
    maxRetries: 1,
    // These would retry a failed request twice more, three seconds apart.
    errorProcessorDefaults: false,
  };
  const agent = new Agent(setup.guard ? withGuardrails(config, setup.guard) : config);
  agent.__registerPrimitives({ logger: noopLogger });
  return agent;
}

const optionsOf = ({ signal, see }: Turn) => ({
  maxSteps: 5,
  abortSignal: signal,
  onStepFinish: ({ content }: { content: unknown }) => see(content),
});

const driving = (agent: ReturnType<typeof agentFor>): SoakAgent => ({
  async whole(turn) {
    const { error, text } = await agent.generate(turn.prompt, optionsOf(turn));
    if (error) throw error;
    return text;
  },
  async *stream(turn) {
    const result = await agent.stream(turn.prompt, optionsOf(turn));
    const errors: unknown[] = [];
    for await (const chunk of result.fullStream) {
      turn.see(chunk);
      if (chunk.type === "text-delta") yield chunk.payload.text;
      if (chunk.type === "error") errors.push(chunk.payload.error);
    }
    if (errors.length > 0) throw errors.at(-1);
  },
});

export const mastra: Driver = (setup) => driving(agentFor(setup));

export const mastraBehindProxy: Driver = (setup) =>
  driving(behindProxy(agentFor(withGuardedTools(setup)), setup));
