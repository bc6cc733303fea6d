// A hand-built graph with memory. The handler keeps a blocked question out of the saved thread.
import { GuardrailCallbackHandler, guardModel, guardTool } from "@fourgates/langchain";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { END, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { guard } from "../guard.ts";
import { lookupOrder } from "./tools.ts";

export function supportGraph(model: BaseChatModel) {
  const guarded = guardModel(model, guard).bindTools([lookupOrder]);
  return new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({ messages: [await guarded.invoke(messages)] }))
    .addNode("tools", new ToolNode([guardTool(lookupOrder, guard)]))
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition, ["tools", END])
    .addEdge("tools", "model")
    .compile({ checkpointer: new MemorySaver() })
    .withConfig({ callbacks: [new GuardrailCallbackHandler(guard)] });
}
