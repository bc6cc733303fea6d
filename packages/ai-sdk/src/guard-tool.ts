import { type Content, readToolOutput, type Site, snapshot, type ToolCall } from "@fourgates/core/adapter";
import { needsApprovalOf } from "./approvals.ts";
import type { Gates } from "./gates.ts";
import { readModelOutput } from "./read-messages.ts";
import type { Part, Tool, ToolOutput } from "./shapes.ts";

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof (value as AsyncIterable<unknown> | undefined)?.[Symbol.asyncIterator] === "function";
}

async function lastOf(outputs: unknown): Promise<unknown> {
  if (!isAsyncIterable(outputs)) return outputs;
  let last: unknown;
  for await (last of outputs);
  return last;
}

/** One tool within one run. */
class GuardedTool {
  /** What `toModelOutput` made of each output when it was judged, by the call's id. */
  private readonly prepared = new Map<string, { output: unknown; forModel: Promise<Part> }>();

  constructor(
    private readonly tool: Tool,
    private readonly name: string,
    private readonly gates: Gates,
  ) {}

  /**
   * The SDK tells a tool that streams by what `execute` returns at once. Where the gates must be awaited
   * first, only a generator function is known to stream; any other gives just its last output.
   */
  readonly execute: NonNullable<Tool["execute"]> = (input, options) => {
    const { tool, gates } = this;
    const site = gates.here(gates.run.signalWith(options.abortSignal));
    const call: ToolCall = { id: options.toolCallId, tool: this.name, arguments: input };
    const start = () => {
      try {
        const started = tool.execute?.(input, {
          ...options,
          abortSignal: site.signal,
        });
        return isAsyncIterable(started)
          ? this.judgeEach(started, call, site)
          : this.judgeOne(started, call, site);
      } catch (error) {
        return this.judgeOne(Promise.reject(error), call, site);
      }
    };
    const cleared = gates.clear(call, site);
    if (cleared === undefined) return start();
    if (Object.prototype.toString.call(tool.execute) !== "[object AsyncGeneratorFunction]") {
      return cleared.then(() => lastOf(start()));
    }
    return (async function* () {
      await cleared;
      const outputs = start();
      yield* isAsyncIterable(outputs) ? outputs : [await outputs];
    })();
  };

  readonly toModelOutput = async (result: ToolOutput): Promise<Part> => {
    const prepared = this.prepared.get(result.toolCallId);
    if (prepared && Object.is(prepared.output, result.output)) return prepared.forModel;
    // The output didn't come from `execute`, as when the provider ran the tool.
    const call = { id: result.toolCallId, tool: this.name, arguments: result.input };
    const forModel = await (this.tool.toModelOutput?.(result) as Part);
    try {
      await this.judge(call, [readModelOutput(forModel)], this.gates.here());
      return forModel;
    } catch (error) {
      // A throw here would error the stream, which the UI helpers report as success.
      if (!this.gates.run.stop) throw error;
      return { type: "error-text", value: this.gates.run.stop.message };
    }
  };

  private async judgeOne(started: unknown, call: ToolCall, site: Site): Promise<unknown> {
    const output = await this.gates.run.results.fromTool(started, call, site);
    await this.judge(call, [readToolOutput(output), ...(await this.prepare(call, output, site))], site);
    return output;
  }

  private async *judgeEach(outputs: AsyncIterable<unknown>, call: ToolCall, site: Site) {
    const iterator = (async function* () {
      yield* outputs;
    })();
    let last: unknown;
    try {
      for (;;) {
        const { done, value } = await this.gates.run.results.fromTool(iterator.next(), call, site);
        if (done) break;
        last = snapshot(value);
        await this.judge(call, [readToolOutput(last)], site);
        yield last;
      }
    } finally {
      // Not awaited: after a stop, the tool may be stuck.
      iterator.return().catch(() => {});
    }
    await this.judge(call, await this.prepare(call, last, site), site);
  }

  /** Calls `toModelOutput` ahead of the SDK, so that what it makes is judged before anyone sees the output. */
  private async prepare(call: ToolCall, output: unknown, site: Site): Promise<Content[]> {
    if (!this.tool.toModelOutput) return [];
    const result = { toolCallId: call.id as string, input: call.arguments, output };
    const forModel = (async () => this.tool.toModelOutput?.(result) as Part)();
    this.prepared.set(result.toolCallId, { output, forModel });
    try {
      return [readModelOutput(await forModel)];
    } catch (error) {
      // If this passes, the SDK meets the error when it asks, as it would without us.
      await this.gates.run.results.judgeError(call, error, site);
      return [];
    }
  }

  private judge({ id, tool }: ToolCall, contents: Content[], site: Site): Promise<void> {
    return this.gates.run.results.judge({ id, tool, contents }, site);
  }
}

const HOOKS = ["needsApproval", "onInputStart", "onInputDelta", "onInputAvailable"];

/** A copy of the tool whose code runs only for calls that passed, and whose results pass before they are used. */
export function guardTool(tool: Tool, name: string, gates: Gates): Tool {
  const guarded = new GuardedTool(tool, name, gates);
  // A tool that is a class's instance may keep private fields, which its copy lacks.
  const hooks = HOOKS.flatMap((hook) => {
    const method = (tool as Record<string, unknown>)[hook];
    return typeof method === "function" ? [[hook, method.bind(tool)]] : [];
  });
  const own = {
    ...Object.fromEntries(hooks),
    ...(tool.execute && { execute: guarded.execute }),
    ...(tool.execute &&
      gates.run.calls.policies.length > 0 && { needsApproval: needsApprovalOf(tool, name, gates) }),
    ...(tool.toModelOutput && { toModelOutput: guarded.toModelOutput }),
  };
  return Object.create(Object.getPrototypeOf(tool), {
    ...Object.getOwnPropertyDescriptors(tool),
    ...Object.getOwnPropertyDescriptors(own),
  });
}
