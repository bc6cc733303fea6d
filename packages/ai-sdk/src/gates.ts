import {
  fingerprintOf,
  type LanguageModelGate,
  type LanguageModelHost,
  languageModelReader,
  orThrow,
  type Run,
  type Site,
  type ToolCall,
} from "@fourgates/core/adapter";
import { context, type Tracer } from "@opentelemetry/api";
import { asSchema } from "ai";
import { readPrompt } from "./read-prompt.ts";
import type { CallOptions, Model, PromptMessage, Tool } from "./shapes.ts";
import { tracerOf } from "./tracer.ts";

const { readMessage } = languageModelReader;

/** The gates of one run. Middleware has no `options`, since it sees only what a model does. */
export class Gates implements LanguageModelHost {
  readonly run: Run;
  readonly tools: LanguageModelHost["tools"];
  readonly parseOutput: LanguageModelHost["parseOutput"];
  /** Downstream of middleware nothing knows of the run, and only an errored stream is neither retried nor skipped. */
  readonly stopsStreamWith: "throw" | "error";
  private readonly tracer: Tracer | undefined;
  private isAdmitted = false;
  private admission: Promise<void> | undefined;
  /** What `refineToolInput` made of each input when its reply was judged, until the SDK asks for it. */
  private readonly refined: { key: string | undefined; input: Promise<unknown> }[] = [];

  constructor(
    readonly modelGate: LanguageModelGate,
    readonly options?: CallOptions,
  ) {
    const output = options?.output ?? options?.experimental_output;
    modelGate.canReply = output === undefined || output.name === "text";
    this.run = modelGate.run;
    this.tracer = tracerOf(options);
    this.tools = options && (options.tools ?? {});
    this.parseOutput =
      output &&
      ((text) => output.parseCompleteOutput({ text }, { response: {}, usage: {}, finishReason: "stop" }));
    this.stopsStreamWith = options ? "error" : "throw";
  }

  guard(model: Model): Model {
    return this.modelGate.guard(model, this);
  }

  /** Call this on entry to a model or a tool: later, as in a stream's `pull`, the SDK's span isn't the active one. */
  here(signal?: AbortSignal): Site {
    return { tracer: this.tracer, parent: context.active(), signal, canRewrite: true, canReply: true };
  }

  /**
   * Judges what the caller supplied, once. An approved tool runs before any model does, so both wait for this.
   * Once it has passed there is nothing to wait for.
   */
  admit(site: Site): Promise<void> | undefined {
    if (!this.options || this.isAdmitted) return undefined;
    this.admission ??= (async (options) => {
      const { messages, answered } = readPrompt(options);
      const calls = answered.map((call) => ({ ...call, runBy: this.runnerOf(call.tool) }));
      await orThrow(this.run.input({ messages, isWhole: true, answered: calls }, site));
      this.isAdmitted = true;
    })(this.options);
    return this.admission;
  }

  /** After a stop this gives false, since the SDK would report a throw badly. The tool's own gate throws the stop. */
  async needsApproval(call: ToolCall): Promise<boolean> {
    if (!this.run.needs("pauses")) return false;
    const site = this.here();
    await this.admit(site)?.catch((error) => this.run.stop ?? Promise.reject(error));
    const result = await this.run.call({ ...call, runBy: this.runnerOf(call.tool) }, site);
    return result.kind !== "stop" && result.value;
  }

  runnerOf(name: string): ToolCall["runBy"] {
    return this.toolNamed(name)?.execute ? "pausing" : undefined;
  }

  /** The messages that the SDK hands to a tool, which begin with the caller's own. */
  asRewritten(messages: readonly PromptMessage[]): PromptMessage[] {
    return messages.map((message) => {
      const read = readMessage(message);
      this.run.rewriteAgain(read);
      return read.source?.value as PromptMessage;
    });
  }

  /** Answers the SDK's `refineToolInput`. The app's function has run already, unless the call came from no reply. */
  async refine(tool: string, input: unknown): Promise<unknown> {
    const key = fingerprintOf([tool, input]);
    const index = this.refined.findIndex((each) => each.key === key);
    if (index >= 0) return this.refined.splice(index, 1)[0]?.input;
    const refined = await this.options?.experimental_refineToolInput?.[tool]?.(input);
    await orThrow(
      this.run.call({ id: undefined, tool, arguments: refined, runBy: this.runnerOf(tool) }, this.here()),
    );
    return refined;
  }

  /** The arguments as the tool's schema and `refineToolInput` will hand them to the tool. */
  async parseArguments(call: ToolCall, isRunByProvider: boolean): Promise<{ value: unknown } | undefined> {
    const parsed = await asSchema(this.toolNamed(call.tool)?.inputSchema).validate?.(call.arguments);
    if (parsed && !parsed.success) return undefined;
    const value = parsed ? parsed.value : call.arguments;
    return { value: isRunByProvider ? value : await this.refineAhead(call.tool, value) };
  }

  private refineAhead(tool: string, given: unknown): unknown {
    const refine = this.toolNamed(tool) && this.options?.experimental_refineToolInput?.[tool];
    if (!refine) return given;
    const key = fingerprintOf([tool, given]);
    const input = (async () => refine(given))();
    this.refined.push({ key, input });
    return input;
  }

  private toolNamed(name: string): Tool | undefined {
    const tools = this.options?.tools ?? {};
    return Object.hasOwn(tools, name) ? tools[name] : undefined;
  }
}
