// Mastra's own types are generic in the tools and the output. These name only what we read of them.
import type { AgentExecutionOptionsBase, MastraDBMessage } from "@mastra/core/agent";
import type { MastraModelConfig } from "@mastra/core/llm";
import type { TracingContext } from "@mastra/core/observability";
import type { RequestContext } from "@mastra/core/request-context";

export type CallOptions = AgentExecutionOptionsBase<unknown> & {
  model?: MastraModelConfig;
  structuredOutput?: { schema?: unknown; model?: MastraModelConfig };
  toolCallId?: string;
  /** Ours: the run that the turns of one `untilIdle` stream share. */
  sharedRun?: unknown;
};

export interface Chunk {
  type: string;
  data?: unknown;
  payload?: { output?: unknown; error?: unknown };
}

export type Writer = (chunk: Chunk, options?: unknown) => unknown;

/** What Mastra hands to a tool that it has converted. */
export interface ToolOptions {
  toolCallId: string;
  abortSignal?: AbortSignal;
  resumeData?: unknown;
  tracingContext?: TracingContext;
  outputWriter?: Writer;
  suspend(payload: unknown, options?: object): Promise<unknown>;
}

export interface Tool {
  id?: string;
  description?: string;
  innerTools?: "guarded" | "unguarded";
  execute?(input: unknown, options: ToolOptions): unknown;
  validateInput?(input: unknown): { data?: unknown; error?: unknown };
  toModelOutput?(output: unknown): unknown;
  requireApproval?: boolean;
}

export type Tools = Readonly<Record<string, Tool>>;

/** What Mastra knows of a run when it gathers the tools. */
export interface RunSetup {
  runId?: string;
  threadId?: string;
  resourceId?: string;
  requestContext: RequestContext;
  tracingContext?: TracingContext;
  hooks?: CallOptions["hooks"];
  /** On a resume: the conversation as it was saved. */
  runMessages?: MastraDBMessage[];
}
