import { setTimeout } from "node:timers/promises";
import { withGuardrails } from "@fourgates/openai-agents";
import * as sdk from "@openai/agents";
import OpenAI from "openai";
import { type Agent, type BLOCKING, type Framework, holdsValue, TOOL } from "./contender.ts";

sdk.setTracingDisabled(true);

interface Settings {
  agent?: Pick<Partial<sdk.AgentOptions>, "inputGuardrails" | "outputGuardrails">;
  toolGuardrails?: sdk.ToolOutputGuardrailDefinition[];
  guard?: typeof BLOCKING;
}

const agentWith = ({ agent: settings, toolGuardrails = [], guard }: Settings): Agent =>
  async function* ({ client, prompt, lookup }) {
    const model = new sdk.OpenAIChatCompletionsModel(new OpenAI(client), "scripted");
    const { schema: parameters, ...named } = TOOL;
    const tools = [sdk.tool({ ...named, parameters, execute: lookup, outputGuardrails: toolGuardrails })];
    const agent = new sdk.Agent({ name: "Desk", model, tools, ...settings });
    const result = await sdk.run(guard ? withGuardrails(agent, guard) : agent, prompt, { stream: true });
    yield* result.toTextStream();
    await result.completed;
  };

const verdictOn = (content: unknown) => ({ tripwireTriggered: holdsValue(content), outputInfo: null });

/** The SDK has the hooks, and the checks are the user's. A slow one stands for a check that asks a model. */
function guardrails(inputCheckMs: number, options = {}): Settings["agent"] {
  const execute = async ({ input }: sdk.InputGuardrailFunctionArgs) => {
    if (inputCheckMs > 0) await setTimeout(inputCheckMs);
    return verdictOn(input);
  };
  return {
    inputGuardrails: [{ name: "email", execute, ...options }],
    outputGuardrails: [{ name: "email", execute: async ({ agentOutput }) => verdictOn(agentOutput) }],
  };
}

const { allow, throwException } = sdk.ToolGuardrailFunctionOutputFactory;
const onResults = sdk.defineToolOutputGuardrail({
  name: "email",
  run: async ({ output }) => (holdsValue(output) ? throwException() : allow()),
});

export const openAiAgents: Framework = {
  name: "@openai/agents",
  bare: agentWith({}),
  own: {
    "input and output guardrails that answer at once": agentWith({ agent: guardrails(0) }),
    "the same, if the input check takes 200 ms": agentWith({ agent: guardrails(200) }),
    "the same with `runInParallel: false`, and `outputGuardrails` on the tool": agentWith({
      agent: guardrails(200, { runInParallel: false }),
      toolGuardrails: [onResults],
    }),
  },
  redacting: {},
  guardedBy: (guard) => agentWith({ guard }),
  isStop: (error) => /GuardrailTripwireTriggered$/.test((Object(error).error ?? error).constructor.name),
};
