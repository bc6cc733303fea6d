import { Reply, readToolOutput, readUnknown, type Site, type ToolCall } from "@fourgates/core/adapter";
import type { Gates } from "./gates.ts";
import { readPart } from "./read-messages.ts";
import type { Part, WholeReply } from "./shapes.ts";

/** The result of a tool that the provider ran. The model has read it already, but the caller need not. */
export function judgeProviderResult(gates: Gates, part: Part, site: Site): Promise<void> {
  const contents = [readToolOutput(part.result)];
  return gates.run.results.judge({ id: part.toolCallId, tool: part.toolName, contents }, site);
}

/** Passes a reply that wasn't streamed through the output gate, and then its calls through theirs. */
export async function judgeWholeReply(gates: Gates, whole: WholeReply, site: Site): Promise<void> {
  const { content, structuredOutputText: structured } = whole;
  const text = content.flatMap((part) => (part.type === "text" ? part.text : [])).join("");
  // Where a provider gives structured output beside the text, that is the answer and the text leads up to it.
  const textIsAnswer = structured === undefined || structured === text;
  const reply = new Reply();
  const calls: ToolCall[] = [];
  for (const part of content) {
    if (part.type === "text" || part.type === "reasoning") {
      reply.add(part.type === "text" && textIsAnswer ? "text" : "reasoning", part, part.text ?? "");
      if (part.citations) reply.addAside(readUnknown(part.citations));
    } else if (part.type === "tool-call") {
      const call = await gates.parseCall(part);
      if (part.providerExecuted) await gates.run.calls.judge([call], site);
      else calls.push(call);
    } else if (part.type === "tool-result") await judgeProviderResult(gates, part, site);
    else if (part.type !== "tool-approval-request") reply.addAside(readPart(part));
  }
  if (!textIsAnswer) reply.add("text", whole, structured);
  await gates.run.judgeReply(reply, calls.length === 0, site);
  await gates.run.calls.judge(calls, site);
}
