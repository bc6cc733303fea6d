// For the samples that import @fourgates/langchain, in place of the same names in given.ts.
import { ChatOpenAI } from "@langchain/openai";
import { lookupOrder } from "../langchain/tools.ts";

export { ToolNode } from "@langchain/langgraph/prebuilt";
export { createAgent, modelRetryMiddleware } from "langchain";
export { ChatOpenAI };

export const model = new ChatOpenAI({ model: "gpt-4o-mini" });
export const [chain, input, tools] = [model, "Hello", [lookupOrder]];
