import {
  type Content,
  isNotice,
  languageModelReader,
  orThrow,
  readToolOutput,
  type Site,
  type ToolCall,
  type ToolHost,
} from "@fourgates/core/adapter";
import { andThen, type Eventual, type Source } from "@fourgates/core/adapter/internal";
import { needsApprovalOf } from "./approvals.ts";
import type { Gates } from "./gates.ts";
import type { Part, Tool, ToolOutput } from "./shapes.ts";

const { readModelOutput } = languageModelReader;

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
  private readonly prepared = new Map<string, { output: unknown; forModel: Promise<Source<Content[]>> }>();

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
      const { messages } = options;
      const rewritten = messages &&
        gates.run.needs("rewritten history") && { messages: gates.asRewritten(messages) };
      return tool.execute?.(input, { ...options, ...rewritten, abortSignal: site.signal });
    };
    const outputs = andThen(gates.admit(site), () => this.runGuarded(call, site, start));
    // The SDK shows a browser no error's text, so under a reply the notice has to be the tool's output.
    const noticeOr = (error: unknown) => {
      if (!gates.modelGate.awaitsReply) throw error;
      return gates.run.noticeFor(call.id);
    };
    if (outputs instanceof Promise) {
      if (Object.prototype.toString.call(tool.execute) !== "[object AsyncGeneratorFunction]")
        return outputs.then(lastOf).catch(noticeOr);
      outputs.catch(() => {});
    }
    return (async function* () {
      try {
        yield* (await outputs) as AsyncIterable<unknown>;
      } catch (error) {
        yield noticeOr(error);
      }
    })();
  };

  readonly toModelOutput = async (result: ToolOutput): Promise<Part> => {
    if (isNotice(result.output)) return { type: "text", value: result.output };
    const prepared = this.prepared.get(result.toolCallId);
    if (prepared && Object.is(prepared.output, result.output)) return (await prepared.forModel).value as Part;
    // The output didn't come from `execute`, as when the provider ran the tool.
    const forModel = await (this.tool.toModelOutput?.(result) as Part);
    const modelGate = { id: result.toolCallId, tool: this.name, contents: [readModelOutput(forModel)] };
    const judged = await this.gates.run.afterTool(modelGate, this.gates.here());
    // A throw here would error the stream, which the UI helpers report as success.
    return judged.kind === "stop" ? { type: "error-text", value: judged.error.message } : forModel;
  };

  private runGuarded(call: ToolCall, site: Site, execute: () => unknown): Eventual<unknown> {
    let updates: AsyncIterable<unknown> | undefined;
    const host: ToolHost = {
      start() {
        const started = execute();
        if (!isAsyncIterable(started)) return started;
        // The result is the last update, whatever the generator returns.
        updates = (async function* () {
          yield* started;
        })();
        return updates;
      },
      isStream: (output) => output !== undefined && output === updates,
      read: (output) => [readToolOutput(output)],
      forModel: (output) => this.prepare(call, output, site),
      // A tool's error is how the SDK tells the model.
      deny: (notice) => Promise.reject(new Error(notice)),
    };
    return orThrow(this.gates.run.tool(call, host, site));
  }

  /** Calls `toModelOutput` ahead of the SDK, so that what it makes is judged before anyone sees the output. */
  private async prepare(call: ToolCall, output: unknown, site: Site): Promise<Source<Content[]> | undefined> {
    if (!this.tool.toModelOutput) return undefined;
    const toolCallId = call.id as string;
    try {
      const value = await this.tool.toModelOutput({ toolCallId, input: call.arguments, output });
      const source = { value, read: (part: unknown) => [readModelOutput(part as Part)] };
      this.prepared.set(toolCallId, { output, forModel: Promise.resolve(source) });
      return source;
    } catch (error) {
      // If this passes, the SDK meets the error when it asks, as it would without us.
      const forModel = Promise.reject(await orThrow(this.gates.run.afterTool({ call, error }, site)));
      forModel.catch(() => {});
      this.prepared.set(toolCallId, { output, forModel });
      return undefined;
    }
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
      gates.run.needs("approvals") && { needsApproval: needsApprovalOf(tool, name, gates) }),
    ...(tool.toModelOutput && { toModelOutput: guarded.toModelOutput }),
  };
  return Object.create(Object.getPrototypeOf(tool), {
    ...Object.getOwnPropertyDescriptors(tool),
    ...Object.getOwnPropertyDescriptors(own),
  });
}
