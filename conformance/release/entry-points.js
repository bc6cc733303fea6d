// Runs inside an app that has installed the packages. It takes each case through each entry point, and prints what happened.
import { createOpenAI } from "@ai-sdk/openai";
import { withGuardrails } from "@fourgates/ai-sdk";
import { createGuard, GuardrailBlockedError, guardrail } from "@fourgates/core";
import { guardModel, guardrailMiddleware } from "@fourgates/langchain";
import * as mastra from "@fourgates/mastra";
import * as openAiAgents from "@fourgates/openai-agents";
import * as proxy from "@fourgates/proxy";
import { ChatOpenAI } from "@langchain/openai";
import { Agent as MastraAgent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import * as sdk from "@openai/agents";
import { generateText, jsonSchema, stepCountIs, streamText, ToolLoopAgent } from "ai";
import { createAgent, tool } from "langchain";
import OpenAI from "openai";

const [baseURL, cases] = [process.argv[2], JSON.parse(process.argv[3])];

process.env.MASTRA_TELEMETRY_DISABLED = "1";
sdk.setTracingDisabled(true);

/** What has happened in the case under way. */
let effects;

/** Blocks codes such as `RED-1` at every gate that the cases use. */
const guardAgainst = (name) =>
  createGuard(
    ["input", "tool_call", "output"].map((position) =>
      guardrail({ name, position, type: "regex", config: { pattern: `${name}-\\d` } }),
    ),
  );

const client = {
  baseURL,
  apiKey: "unused",
  fetch(...request) {
    effects.requests++;
    return fetch(...request);
  },
};

async function lookup() {
  effects.toolRuns++;
  return "shipped";
}

const schema = { type: "object", properties: { query: { type: "string" } }, required: ["query"] };
const aiSettings = (execute = lookup) => ({
  model: createOpenAI(client).chat("scripted"),
  tools: { lookup: { inputSchema: jsonSchema(schema), execute } },
  stopWhen: stepCountIs(3),
});
const chatModel = () => new ChatOpenAI({ model: "scripted", apiKey: "unused", configuration: client });

async function* textOfAgent(settings, content) {
  const agent = createAgent({ tools: [tool(lookup, { name: "lookup", schema })], ...settings });
  const input = { messages: [{ role: "user", content }] };
  for await (const [message] of await agent.stream(input, { streamMode: "messages" }))
    if (message.type === "ai") yield message.text;
}

/** Each gives the text that a user would see. `wrap` puts a target behind each of the case's guards in turn. */
const ENTRY_POINTS = {
  async *generateText(prompt, wrap) {
    yield (await wrap(generateText, withGuardrails)({ ...aiSettings(), prompt })).text;
  },
  async *streamText(prompt, wrap) {
    yield* wrap(streamText, withGuardrails)({ ...aiSettings(), prompt, onError() {} }).textStream;
  },
  async *"a ToolLoopAgent"(prompt, wrap) {
    yield* (await wrap(new ToolLoopAgent(aiSettings()), withGuardrails).stream({ prompt })).textStream;
  },
  async *"the ToolLoopAgent class"(prompt, wrap) {
    const Agent = wrap(ToolLoopAgent, withGuardrails);
    yield* (await new Agent(aiSettings()).stream({ prompt })).textStream;
  },
  async *"LangChain's middleware"(prompt, _, guards) {
    // LangChain refuses the same middleware twice in one agent, so an inner guard goes on the model.
    const model = guards.length > 1 ? guardModel(chatModel(), guards[0]) : chatModel();
    yield* textOfAgent({ model, middleware: guardrailMiddleware(guards.at(-1)) }, prompt);
  },
  async *guardModel(prompt, wrap) {
    yield* textOfAgent({ model: wrap(chatModel(), guardModel) }, prompt);
  },
  async *Mastra(prompt, wrap) {
    const tools = {
      lookup: createTool({ id: "lookup", description: "Finds it.", inputSchema: schema, execute: lookup }),
    };
    const config = { id: "desk", name: "Desk", instructions: "Help.", model: aiSettings().model, tools };
    const agent = new MastraAgent(wrap(config, mastra.withGuardrails));
    yield* (await agent.stream(prompt)).textStream;
  },
  async *"OpenAI Agents"(prompt, wrap) {
    const model = new sdk.OpenAIChatCompletionsModel(new OpenAI(client), "scripted");
    const tools = [
      sdk.tool({
        name: "lookup",
        description: "Finds it.",
        parameters: schema,
        strict: false,
        execute: lookup,
      }),
    ];
    const agent = wrap(new sdk.Agent({ name: "Desk", model, tools }), openAiAgents.withGuardrails);
    yield* (await sdk.run(agent, prompt, { stream: true })).toTextStream();
  },
  async *"the proxy"(prompt, wrap) {
    const execute = wrap(lookup, (run, guard) => proxy.guardTool(run, guard, { name: "lookup" }));
    // The proxy can't end another agent's loop, so this one gives up when its tool fails.
    const isDone = ({ steps }) => steps.at(-1).toolResults.length === 0;
    const agent = {
      async *runStream(prompt) {
        yield* streamText({ ...aiSettings(execute), stopWhen: isDone, prompt }).textStream;
      },
    };
    const guarded = wrap(agent, (inner, guard) => proxy.withGuardrails(inner, guard, { toolsGuarded: true }));
    yield* await guarded.runStream(prompt);
  },
};

const outcomes = {};
for (const [entryPoint, run] of Object.entries(ENTRY_POINTS)) {
  outcomes[entryPoint] = {};
  for (const [name, { prompt, guards }] of Object.entries(cases)) {
    effects = { seen: "", requests: 0, toolRuns: 0 };
    const made = guards.map(guardAgainst);
    const wrap = (target, guardOne) => made.reduce((inner, guard) => guardOne(inner, guard), target);
    try {
      for await (const text of run(prompt, wrap, made)) effects.seen += text;
    } catch (error) {
      const stop = GuardrailBlockedError.find(error);
      effects.error = stop ? `${stop.guardrailName} at ${stop.position}` : String(error);
    }
    outcomes[entryPoint][name] = effects;
  }
}
console.log(JSON.stringify(outcomes));
