import { linkFirings } from "./collect.ts";
import type { Firing } from "./firing.ts";
import type { Ledger } from "./ledger.ts";
import { passOwnGate } from "./own-gate.ts";
import type { Subject } from "./subject.ts";

export interface ChatMessage {
  role: "user" | "assistant";
  content: string;
}

export type CallModel = (messages: ChatMessage[]) => string | PromiseLike<string>;

/** Calls the model, with placeholders on the way there and real values on the way back. */
async function send(
  ledger: Ledger,
  messages: readonly ChatMessage[],
  callModel: CallModel,
): Promise<unknown> {
  const { pseudonyms } = ledger;
  if (!pseudonyms) return callModel(structuredClone([...messages]));
  const parts = messages.map((message) => ({ value: { ...message }, contents: [message.content] }));
  const { values, placeholders, results } = await pseudonyms.hide(parts);
  await passOwnGate(ledger, "input", [{ value: "", known: results }], undefined, pseudonyms.rules);
  const reply = await callModel(values as ChatMessage[]);
  return typeof reply === "string" ? placeholders.restore(reply) : reply;
}

async function converse(ledger: Ledger, text: string, callModel: CallModel): Promise<string> {
  const input: Subject = { value: text };
  await passOwnGate(ledger, "input", [input]);
  const messages: ChatMessage[] = [{ role: "user", content: input.value as string }];

  for (let asked = 0; ; asked++) {
    const reply: Subject = { value: await send(ledger, messages, callModel) };
    if (typeof reply.value !== "string") {
      throw new TypeError(`guard.run: callModel must give the reply's text, but gave ${typeof reply.value}`);
    }
    const exhausted = `(re-asked ${asked} time(s) without satisfying the rule; blocked)`;
    const entries = await passOwnGate(
      ledger,
      "output",
      [reply],
      asked < ledger.guard.settings.maxReasks ? null : exhausted,
    );
    const reask = entries.find(({ effect }) => effect === "reasked");
    if (!reask) return reply.value;

    // The full message may quote the reply, which tells the model nothing new unless that part was masked.
    const rewritten = entries.some(({ effect }) => effect === "rewritten");
    const why =
      (rewritten ? reask.result.summary : reask.result.message) ?? `it failed the rule ${reask.firing.name}`;
    messages.push(
      { role: "assistant", content: reply.value },
      {
        role: "user",
        content: `Your previous response was rejected: ${why}. Answer again, and put that right.`,
      },
    );
  }
}

/** The loop behind `guard.run`: the input gate, then the model and the output gate until no rule asks again. */
export async function runLoop(
  ledger: Ledger,
  text: string,
  callModel: CallModel,
): Promise<{ output: string; firings: Firing[] }> {
  if (typeof text !== "string" || typeof callModel !== "function") {
    throw new TypeError(
      "guard.run takes the user's text, then a function from messages to the model's reply",
    );
  }
  try {
    const output = await converse(ledger, text, callModel);
    return linkFirings({ output, firings: await ledger.firingsSoFar() }, ledger.settled);
  } catch (error) {
    throw linkFirings(error, ledger.settled);
  }
}
