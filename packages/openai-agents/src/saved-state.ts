// What a `RunState` keeps of a guarded run, in this process or another.
import { type AgentInputItem, user } from "@openai/agents";
import { type AnyState, readState } from "./internals.ts";
import type { SavedOrigins } from "./origins.ts";
import { partsOf } from "./read-items.ts";

export interface Notes {
  origins?: SavedOrigins;
  /** By a call's id: the MCP server that its tool belonged to. */
  servers?: Record<string, string>;
}

/** A reply's `providerData` is saved with the state, and is never sent to a model. */
export const notesIn = (state: AnyState): Notes =>
  Object(readState(state).lastReply?.providerData?.fourgates);

export function keepNotes(state: AnyState, notes: () => Notes): void {
  const { lastReply, isFinished } = readState(state);
  if (lastReply && !isFinished) lastReply.providerData = { ...lastReply.providerData, fourgates: notes() };
}

/** A result's `input` and `history` show the state's input too. That is the SDK's copy of the caller's. */
export function rewriteInput(state: AnyState, rewritten: (item: AgentInputItem) => AgentInputItem): void {
  const { input, setInput } = readState(state);
  if (typeof input !== "string") setInput(input.map(rewritten));
  else setInput(String(partsOf(rewritten(user(input)))[0]?.text));
}

/** The SDK refuses a `callModelInputFilter` that changes what `addInput` has added. */
export function replacePendingInput(
  state: AnyState,
  replace: (item: AgentInputItem) => AgentInputItem,
): void {
  const { pendingInput } = state;
  const replaced = pendingInput.map(replace);
  if (replaced.every((item, at) => item === pendingInput[at])) return;
  state.clearPendingInput();
  state.addInput(replaced);
}
