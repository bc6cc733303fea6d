// The SDK's own types differ between majors and model specifications. These name only what we read of them.
import type {
  LanguageModel as Model,
  LanguageModelPart as Part,
  LanguageModelMessage as PromptMessage,
} from "@fourgates/core/adapter";
import type { FlexibleSchema } from "ai";

export type { Model, Part, PromptMessage };

export type ModelRequest = Parameters<Model["doStream"]>[0];

export interface ToolOutput {
  toolCallId: string;
  input: unknown;
  output: unknown;
}

export interface Tool {
  inputSchema?: FlexibleSchema;
  isProviderExecuted?: boolean;
  needsApproval?: unknown;
  execute?(
    input: unknown,
    options: { toolCallId: string; abortSignal?: AbortSignal; messages?: readonly PromptMessage[] },
  ): unknown;
  toModelOutput?(result: ToolOutput): Part | PromiseLike<Part>;
}

export type Tools = Readonly<Record<string, Tool | undefined>>;

interface Output {
  name?: string;
  parseCompleteOutput(reply: { text: string }, context: object): Promise<unknown>;
}

type Instructions = string | PromptMessage | readonly PromptMessage[];
type PrepareStep = (step: {
  model: Model;
}) => Promise<{ model?: Model | string; messages?: unknown } | undefined>;
type Repair = (failure: unknown) => Promise<Part | null>;

/** The options of `streamText`, of `generateText` and of an agent's calls. */
export interface CallOptions {
  model: Model | string;
  tools?: Tools;
  instructions?: Instructions;
  system?: Instructions;
  prompt?: string | readonly PromptMessage[];
  messages?: readonly PromptMessage[];
  output?: Output;
  experimental_output?: Output;
  abortSignal?: AbortSignal;
  prepareStep?: PrepareStep;
  experimental_prepareStep?: PrepareStep;
  repairToolCall?: Repair;
  experimental_repairToolCall?: Repair;
  experimental_refineToolInput?: Record<string, ((input: unknown) => unknown) | undefined>;
  [option: string]: unknown;
}
