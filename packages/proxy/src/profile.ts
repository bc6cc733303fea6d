import type { Usage } from "@fourgates/core/adapter";
import type { Channel, Extra } from "@fourgates/core/adapter/internal";
import type { Shown } from "./shown.ts";
import { listOf } from "./values.ts";

/** What a chunk of a stream is. `extras` are what it shows beside the reply's text. */
export type Chunk =
  | { kind: "text"; channel: Channel; text: string; extras?: Extra[] }
  /** It repeats the text of the chunk before or after it. */
  | { kind: "copy"; text: string; extras: Extra[] }
  /** It has no new text and no part of a call, so it goes on once its extras are safe. */
  | { kind: "plain"; extras: Extra[] }
  /** It waits for the end of its step. */
  | { kind: "partial"; shows: Shown[] }
  /** A part of a call or its result. If the provider runs the tool, it waits only until that is whole. */
  | { kind: "tool"; callId: string; isWhole: boolean; shows: Shown[] }
  /** It ends a reply, or comes between two. */
  | { kind: "step"; shows: Shown[] }
  /** It waits for the end of its step, when all the strings of `value` are judged. */
  | { kind: "unknown"; value: unknown };

/** What a finished run came to. */
export interface Outcome {
  answer: unknown;
  /** All else that its caller can see. */
  shows: Shown[];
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
  /** The agent's own system texts, or undefined if it doesn't tell them. */
  instructions?(
    agent: unknown,
    parameters: readonly unknown[],
  ): Promise<string[] | undefined> | string[] | undefined;
  outcome(result: unknown): Outcome;
  /** The outcome behind a stream result, once that has ended. Without it, each exit stands alone. */
  streamed?(result: unknown): Promise<Outcome>;
  /** What one argument of a callback shows beyond the outcome. */
  heard?(argument: unknown): Shown[];
  /** What an error of the agent's shows of a reply. */
  failure(error: unknown): Shown[];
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
  const { inputTokens, outputTokens, input_tokens, output_tokens, ...rest } = Object(tokens);
  // OpenAI Agents keeps these in a list, with one entry for each request.
  const details = listOf([rest.inputTokensDetails ?? rest.input_tokens_details ?? []].flat());
  const sumOf = (key: string) => details.reduce((sum, each) => sum + Number(each[key] ?? 0), 0);
  return {
    model: typeof model === "string" ? model : undefined,
    inputTokens: inputTokens ?? input_tokens,
    outputTokens: outputTokens ?? output_tokens,
    cachedInputTokens: sumOf("cached_tokens"),
    cacheWriteTokens: sumOf("cache_write_tokens"),
  };
}
