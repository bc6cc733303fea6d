import type { Position } from "@fourgates/core";
import { callTo, type Play, SECRET } from "../stage.ts";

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
