import { createCustomSpan, getCurrentTraceContext, type SpanError, withTraceContext } from "@openai/agents";
import type { Scope } from "./scope.ts";

/**
 * A tool of OpenAI Agents 0.20 catches its own error, and returns what its `errorFunction` makes of that. The only sign
 * is an error on the current span, which may quote text that a rule has yet to read. So the tool gets a copy of the span.
 */
export class ToolFailure {
  private readonly traced = getCurrentTraceContext();
  private error: SpanError | undefined;
  private failed: { output: unknown } | undefined;

  /** Runs a tool, and throws its output if that stands for an error, or the stop of a run inside it. */
  async asThrown(inner: Scope, invoke: () => Promise<unknown>): Promise<unknown> {
    const { traced } = this;
    if (!traced) return invoke();
    const span = traced.span?.clone() ?? createCustomSpan({ data: { name: "tool" } }, traced.trace);
    span.setError = (error) => {
      this.error = error;
    };
    const output = await withTraceContext({ trace: traced.trace, span }, invoke);
    if (!this.error) return output;
    // The tool's own details are left out, since no rule reads them.
    traced.span?.setError({ message: this.error.message });
    this.failed = { output };
    throw inner.innerStop ?? output;
  }

  /** Takes what the result's gate threw on. */
  asOutput(thrown: unknown): unknown {
    // An error here is the gate's own, such as an abort.
    if (!this.failed || (thrown instanceof Error && !(this.failed.output instanceof Error))) throw thrown;
    return thrown;
  }
}
