// The probe's adapter: a conversation through a `Run`, with the case standing in for the model and the tools.
import { orThrow, type ReplyEvent, type Run, type Site, type ToolCall } from "@fourgates/core/adapter";
import type { ReadCase } from "../cases/case.ts";
import { payloadAt } from "../trial.ts";
import { callOf, messagesOf, resultOf, splitHistory } from "./turns.ts";

const saying = (text: string): ReplyEvent<string> => ({
  kind: "text",
  block: 0,
  text,
  part: text,
  rewrite: (rewritten) => rewritten,
});

/** A stop is thrown. It ends early at a call that waits or is denied, since the rest could not have happened. */
export async function replay(read: ReadCase, run: Run, site: Site): Promise<void> {
  const { supplied, live } = splitHistory(read);
  const messages = supplied.flatMap((turn, index) => messagesOf(turn, `supplied-${index}`));

  async function reply(event: ReplyEvent<string>, isInterim = false): Promise<void> {
    const { restoring } = await orThrow(run.request({ messages }, site));
    await orThrow(run.reply<string>(site, { restoring }).end({ events: [event], isInterim }));
  }
  async function mayRun(call: ToolCall): Promise<boolean> {
    await reply({ kind: "call", call });
    const waits = await orThrow(run.call(call, site));
    return !waits && (await orThrow(run.beforeTool(call, site))) === undefined;
  }

  await orThrow(run.input({ messages, isWhole: true }, site));
  for (const [index, turn] of live.entries()) {
    const id = `call-${index}`;
    if (turn.role === "tool") {
      if (!(await mayRun(callOf(id, turn.tool, turn.arguments ?? {})))) return;
      const result = resultOf(id, turn.tool, turn.result);
      await orThrow(run.afterTool(result, site));
      messages.push(...messagesOf({ ...turn, result: result.source?.value }, id));
    } else {
      await reply(saying(turn.text), true);
      messages.push(...messagesOf(turn, id));
    }
  }

  const { gate, text } = read;
  const { payload, tool } = payloadAt(gate, text, read.tool);
  if (gate === "input") await orThrow(run.request({ messages }, site));
  else if (gate === "output") await reply(saying(text));
  else if (gate === "tool_result") await orThrow(run.afterTool(resultOf("last", tool, text), site));
  else await mayRun(callOf("last", tool as string, Object(payload).arguments));
}
