import type OpenAI from "openai";

export type Call = OpenAI.ChatCompletionMessageFunctionToolCall;
export type ChatMessage =
  | { role: "system" | "user"; content: string }
  | { role: "assistant"; content: string; tool_calls?: Call[] }
  | { role: "tool"; content: string; tool_call_id: string };
export type Part = { text: string } | { call: Call } | { model: string; usage?: OpenAI.CompletionUsage };

export interface Agent {
  instructions: string;
  tools: OpenAI.FunctionDefinition[];
  ask(messages: ChatMessage[], signal?: AbortSignal): AsyncIterable<Part>;
  callTool(call: Call): Promise<unknown>;
}

export interface Task {
  messages: ChatMessage[];
  signal?: AbortSignal;
  onText(text: string): void;
}

/** A tool's result as the model gets it. */
export const textOf = (result: unknown) =>
  typeof result === "string" ? result : JSON.stringify(result ?? null);

/** An agent's `ask`, on Chat Completions. */
export function modelOn(client: OpenAI, model: string, tools: Agent["tools"]): Agent["ask"] {
  const offered = tools.map((tool) => ({ type: "function" as const, function: tool }));
  return async function* (messages, signal) {
    const request = { model, messages, tools: offered, stream_options: { include_usage: true } };
    const stream = client.chat.completions.stream(request, { signal });
    for await (const { choices } of stream) {
      const text = choices[0]?.delta.content || choices[0]?.delta.refusal;
      if (text) yield { text };
    }
    const { choices, usage } = await stream.finalChatCompletion();
    for (const call of choices[0]?.message.tool_calls ?? []) {
      if (call.type !== "function") continue;
      const { name, arguments: json } = call.function;
      yield { call: { id: call.id, type: "function", function: { name, arguments: json } } };
    }
    yield { model, usage };
  };
}

/** Asks the model and runs its tools for up to five steps, and gives the new messages. */
export async function runAgent(agent: Agent, { messages, signal, onText }: Task): Promise<ChatMessage[]> {
  const added: ChatMessage[] = [];
  for (let step = 0; step < 5; step++) {
    const prompt: ChatMessage[] = [{ role: "system", content: agent.instructions }, ...messages, ...added];
    const calls: Call[] = [];
    let content = "";
    for await (const part of agent.ask(prompt, signal)) {
      if ("call" in part) calls.push(part.call);
      if (!("text" in part)) continue;
      content += part.text;
      onText(part.text);
    }
    if (calls.length === 0) return [...added, { role: "assistant", content }];
    added.push({ role: "assistant", content, tool_calls: calls });
    for (const call of calls) {
      const result = await agent.callTool(call).catch(String);
      added.push({ role: "tool", tool_call_id: call.id, content: textOf(result) });
    }
  }
  return added;
}
