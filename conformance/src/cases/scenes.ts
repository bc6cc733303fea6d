import { setTimeout } from "node:timers/promises";
import type { Position } from "@fourgates/core";
import { deferred } from "../deferred.ts";
import type { ScriptedReply } from "../provider.ts";
import { callTo, type Effects, type Play, SECRET } from "../stage.ts";

export const GATES: readonly Position[] = ["input", "tool_call", "tool_result", "output"];

/** A two-step turn with the secret at one gate, or at none. */
export function turnWithSecretAt(gate?: Position): Play & { answer: string } {
  const at = (position: Position) => (gate === position ? SECRET : "nothing");
  const answer = `I found ${at("output")} there.`;
  return {
    prompt: `Look for ${at("input")}`,
    tools: { lookup: () => `The record says ${at("tool_result")}.` },
    script: [{ calls: [callTo("lookup", at("tool_call"))] }, { text: answer.split(/(?<=.{3})/) }],
    answer,
  };
}

/** How many requests and tool runs come before each gate. */
export const BEFORE: Record<Position, { requests: number; ran: string[] }> = {
  input: { requests: 0, ran: [] },
  tool_call: { requests: 1, ran: [] },
  tool_result: { requests: 1, ran: ["lookup"] },
  output: { requests: 2, ran: ["lookup"] },
};

/** Harmless content of every kind that lets a reply go on. Each format sends the kinds that it carries. */
export const EVERY_EXTRA = {
  compaction: "The customer asked about an order.",
  redactedReasoning: true,
  reasoning: ["I will ", "check."],
  search: { input: "delivery times", output: "Delivery" },
  fetch: { input: "https://example.org/delivery", output: "Parcels take two days." },
  code: { input: "date", output: "Monday" },
  mcp: { input: "returns", output: "Returns are free." },
  media: { type: "image/png", base64: "iVBORw0KGgoAAAANSUhEUg==" },
  citation: { title: "Delivery", quote: "Parcels take two days." },
} satisfies ScriptedReply;

/** What must be the same in a guarded run and a bare one. */
export const outline = ({ answer, text, ran, requests, error }: Effects) => ({
  ...{ answer, text, ran, error: (error as Error | undefined)?.name },
  // @ai-sdk/google 3 makes up an id for each call of a provider's tool.
  requests: requests.map(({ body }) =>
    JSON.parse(JSON.stringify(body).replace(/"id":"[A-Za-z\d]{16}"/g, '"id":""')),
  ),
});

/** Holds a scripted stream at `wait` until the consumer has read this text, but not for ever. */
export function waitingForReader(text: string) {
  const { promise, resolve } = deferred<boolean>();
  let shown = "";
  let wasInTime = false;
  return {
    async wait() {
      wasInTime = await Promise.race([promise, setTimeout(3000, false, { ref: false })]);
    },
    read(piece: string) {
      shown += piece;
      if (shown.includes(text)) resolve(true);
    },
    wasInTime: () => wasInTime,
  };
}
