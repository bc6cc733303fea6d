import { guardrailMiddleware } from "@fourgates/langchain";
import { ChatOpenAI } from "@langchain/openai";
import { type AgentMiddleware, createAgent, piiMiddleware, piiRedactionMiddleware, tool } from "langchain";
import { type Agent, type Framework, TOOL } from "./contender.ts";

const agentWith = (...middleware: AgentMiddleware[]): Agent =>
  async function* ({ client, prompt, lookup }) {
    const model = new ChatOpenAI({ model: "scripted", apiKey: client.apiKey, configuration: client });
    const agent = createAgent({ model, tools: [tool(lookup, TOOL)], middleware });
    const input = { messages: [{ role: "user", content: prompt }] };
    for await (const [message] of await agent.stream(input, { streamMode: "messages" }))
      if (message.type === "ai") yield message.text;
  };

const byDefault = agentWith(piiMiddleware("email"));
const everywhere = { applyToOutput: true, applyToToolResults: true };

export const langchain: Framework = {
  name: "langchain",
  bare: agentWith(),
  own: {
    "`piiMiddleware`": byDefault,
    "`piiMiddleware` with `applyToOutput` and `applyToToolResults`": agentWith(
      piiMiddleware("email", everywhere),
    ),
    'the same with `strategy: "block"`': agentWith(
      piiMiddleware("email", { ...everywhere, strategy: "block" }),
    ),
  },
  redacting: {
    "`piiMiddleware`": byDefault,
    "`piiRedactionMiddleware`, which is deprecated": agentWith(
      piiRedactionMiddleware({ rules: { email: /[\w.]+@example\.com/g } }),
    ),
  },
  guardedBy: (guard) => agentWith(...guardrailMiddleware(guard)),
  isStop: (error) => Object(error).name === "PIIDetectionError",
};
