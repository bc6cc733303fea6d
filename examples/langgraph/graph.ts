// The chat app's agent as a LangGraph graph, under the same policy file.
import { createGuard } from "@fourgates/core";
import { loadPolicy } from "@fourgates/core/node";
import { guardModel, guardTool, judgeWith } from "@fourgates/langchain";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { SystemMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { END, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { z } from "zod";
import { INSTRUCTIONS } from "../chat/instructions.ts";
import type { BackOffice } from "../chat/stand-ins/back-office.ts";
import type { Customer } from "../chat/stand-ins/sign-in.ts";

const policy = await loadPolicy(new URL("../chat/policies/north.yaml", import.meta.url));

const toolsFor = (customer: Customer, office: BackOffice) => [
  tool(() => office.lookUpAccount(customer), {
    name: "lookUpAccount",
    description: "Gives the customer's account.",
    schema: z.object({}),
  }),
  tool(({ url }) => office.readPage(url), {
    name: "readPage",
    description: "Reads a help page.",
    schema: z.object({ url: z.string() }),
  }),
  tool((email) => office.sendEmail(email), {
    name: "sendEmail",
    description: "Sends an email.",
    schema: z.object({ to: z.string(), text: z.string() }),
  }),
  tool(({ usd }, { toolCall }) => office.issueCredit(customer, usd, { idempotencyKey: toolCall.id }), {
    name: "issueCredit",
    description: "Credits the customer's account.",
    schema: z.object({ usd: z.number().positive() }),
  }),
];

/** Invoke it inside `withGuardrailContext({ customer })`, since the policy reads the customer's names from there. */
export function supportGraph(model: BaseChatModel, customer: Customer, office: BackOffice) {
  const guard = createGuard(policy, { judge: judgeWith(model), reply: "Sorry, a safety check stopped me." });
  const tools = toolsFor(customer, office).map((each) => guardTool(each, guard));
  const guarded = guardModel(model, guard).bindTools(tools);
  return new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({
      messages: [await guarded.invoke([new SystemMessage(INSTRUCTIONS), ...messages])],
    }))
    .addNode("tools", new ToolNode(tools))
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition, ["tools", END])
    .addEdge("tools", "model")
    .compile({ checkpointer: new MemorySaver() });
}
