import type { Channel, Usage } from "@fourgates/core/adapter";

/** What a chunk of a stream is. */
export type Chunk =
  | { kind: "text"; channel: Channel; text: string }
  /** It shows no more than the text of the chunk before or after it. */
  | { kind: "copy" }
  /** It shows nothing of the reply. */
  | { kind: "empty" }
  /** It waits for the end of its step, and shows no more than the step, the outcome or `callsIn` does. */
  | { kind: "partial" }
  /** It ends a reply, or comes between two, and shows this. */
  | { kind: "step"; shows: unknown }
  | { kind: "unknown" };

/** What a finished run came to. */
export interface Outcome {
  answer: unknown;
  /** All else that its caller can see. */
  shows: unknown;
  /** Nothing says which of its strings the model wrote, so every rule that forbids something reads them all. */
  isAllProse?: boolean;
  usage: Usage[];
  /** The run ended in an error that its stream doesn't throw. */
  hasFailed?: boolean;
}

/** How one method of one kind of agent is read. */
export interface Profile {
  /** The user has described the method, and so vouches for any function among its arguments. */
  isDescribed?: boolean;
  /** The parameters that hold input, in the order of a plain `run(prompt, options)`. */
  input(parameters: readonly unknown[]): readonly unknown[];
  /** The parameters, with a signal that ends the agent's run. `join` adds ours to the caller's. */
  withSignal?(parameters: readonly unknown[], join: (theirs: unknown) => AbortSignal): readonly unknown[];
  outcome(result: unknown): Outcome;
  /** The outcome behind a stream result, once that has ended. Without it, each exit stands alone. */
  streamed?(result: unknown): Promise<Outcome>;
  /** The calls and results in some events, with arguments that came in pieces put together. */
  callsIn?(events: readonly unknown[]): unknown;
  /** For the exit that has the framework's own events. */
  event?(exit: string, chunk: unknown): Chunk | undefined;
}

export function signalIn(position: number, key: string): NonNullable<Profile["withSignal"]> {
  return (parameters, join) => {
    const options = Object(parameters[position]);
    return Object.assign([...parameters], { [position]: { ...options, [key]: join(options[key]) } });
  };
}

export function usageOf(model: unknown, tokens: unknown): Usage {
  const { inputTokens, outputTokens, input_tokens, output_tokens } = Object(tokens);
  return {
    model: typeof model === "string" ? model : undefined,
    inputTokens: inputTokens ?? input_tokens,
    outputTokens: outputTokens ?? output_tokens,
  };
}
