import { type Script, startProvider } from "@fourgates/conformance/provider";
import { show } from "@fourgates/conformance/stage";
import { GuardrailBlockedError } from "@fourgates/core";
import { tool } from "@langchain/core/tools";
import { END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { beforeEach, expect, onTestFinished, vi } from "vitest";
import { z } from "zod";

// LangChain prints each error that a handler raises.
beforeEach(() => {
  for (const method of ["error", "warn"])
    vi.spyOn(console, method)
      .mockReset()
      .mockImplementation(() => {});
});

export const chatAt = (baseURL: string, fields = {}) =>
  new ChatOpenAI({
    model: "scripted",
    apiKey: "unused",
    maxRetries: 0,
    configuration: { baseURL },
    ...fields,
  });

/** The real ChatOpenAI on a scripted server that lasts as long as the test. */
export async function scripted(script: Script, fields = {}) {
  const provider = await startProvider(script);
  onTestFinished(provider.close);
  return { ...provider, model: chatAt(provider.baseURL, fields) };
}

export const toolOf = (name: string, run, fields = {}) =>
  tool(run, { name, description: "A tool.", schema: z.object({ query: z.string() }), ...fields });

export function loopGraph(model, tools, { system = [], checkpointer = undefined } = {}) {
  return new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({ messages: [await model.invoke([...system, ...messages])] }))
    .addNode("tools", new ToolNode(tools))
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition, ["tools", END])
    .addEdge("tools", "model")
    .compile({ checkpointer });
}

export const ask = (content = "Hi") => ({ messages: [{ role: "user", content }] });

/** The stop that some work ends in, through any wrapper. */
export async function stopOf(work: PromiseLike<unknown>) {
  const outcome = await work.then(show, (error) => GuardrailBlockedError.find(error) ?? error);
  expect(outcome).toBeInstanceOf(GuardrailBlockedError);
  return outcome;
}

/** A handler that notes all that LangChain tells its listeners. */
export function listener(fields = {}) {
  const heard = [];
  const hooks =
    "LLMNewToken ChatModelStreamEvent LLMEnd LLMError ToolStart ToolEvent ToolEnd ToolError ChainEnd ChainError";
  const methods = hooks
    .split(" ")
    .map((hook) => [`handle${hook}`, (...what) => void heard.push([hook, ...what])]);
  return { name: "listener", awaitHandlers: true, heard, ...Object.fromEntries(methods), ...fields };
}
