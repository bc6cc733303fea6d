// The drop-in: one handler in the call's options guards a whole chain.
import { GuardrailCallbackHandler } from "@fourgates/langchain";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { StringOutputParser } from "@langchain/core/output_parsers";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { guard } from "../guard.ts";

const callbacks = [new GuardrailCallbackHandler(guard)];
const prompt = ChatPromptTemplate.fromMessages([
  ["system", "You are a shop's support agent."],
  ["user", "{question}"],
]);

export function askChain(model: BaseChatModel, question: string): Promise<string> {
  return prompt.pipe(model).pipe(new StringOutputParser()).invoke({ question }, { callbacks });
}
