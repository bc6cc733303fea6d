// The desk on LangChain. The checkpointer holds the history, and with it the call that was shown.
import { type Guard, withGuardrailContext } from "@fourgates/core";
import { guardrailMiddleware } from "@fourgates/langchain";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { type BaseCheckpointSaver, Command } from "@langchain/langgraph";
import { createAgent, tool } from "langchain";
import type { deskTools } from "./tools.ts";

export interface Desk {
  model: BaseChatModel;
  guard: Guard;
  tools: ReturnType<typeof deskTools>;
  checkpointer: BaseCheckpointSaver;
}

/** Give a question to start a turn, or a boolean to answer the call in its `__interrupt__`. */
export function turn({ model, guard, tools, checkpointer }: Desk, tenant: string, said: string | boolean) {
  const agent = createAgent({
    model,
    checkpointer,
    tools: tools.map(({ run, ...fields }) => tool(run, fields)),
    middleware: guardrailMiddleware(guard),
  });
  const input =
    typeof said === "string"
      ? { messages: [{ role: "user", content: said }] }
      : new Command({ resume: { approved: said } });
  return withGuardrailContext({ tenant }, () => agent.invoke(input, { configurable: { thread_id: tenant } }));
}
