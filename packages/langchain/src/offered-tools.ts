import type { ToolCall } from "@fourgates/core/adapter";
import { isHosted, toolsOfferedBy } from "@fourgates/core/adapter/internal";
import type { BaseMessage } from "@langchain/core/messages";
import { Runnable } from "@langchain/core/runnables";
import { toJsonSchema, Validator } from "@langchain/core/utils/json_schema";
import { interopSafeParseAsync, isInteropZodSchema } from "@langchain/core/utils/types";
import { blocksOf } from "./read-blocks.ts";

/** Tools that a provider defines, and the caller runs. */
const CALLER_RUNS = /^(?:function|custom|computer|bash|local_shell|apply_patch|text_editor|memory)/;
const DEFINES_FUNCTIONS = ["name", "function", "toolSpec", "cachePoint"];

/** The tools in some sets of options. They may be LangChain's own, or in the form that a provider gets. */
export const toolsIn = (options: readonly unknown[]): unknown[] =>
  options.flatMap((each) => Object(each).tools ?? []);

/** What a request offers the model. */
export class OfferedTools {
  private readonly tools: readonly unknown[];

  constructor(
    /** Every set of options that goes into the request. */
    private readonly options: readonly unknown[],
    /** Tells a call that is no action, but the model's way to give structured output. */
    readonly isAnswer: (name: string) => boolean,
    /** What stands before a tool, given as it was offered if we have it. */
    private readonly runnerOf?: (tool: unknown) => ToolCall["runBy"],
  ) {
    this.tools = toolsIn(options);
  }

  /** The names of the tools that the provider runs itself. A message may offer more, in a block of its own. */
  ungated(messages: readonly BaseMessage[]): string[] {
    const blocks = messages
      .flatMap(({ content }) => blocksOf(content))
      .map((block) => Object(block.value ?? block));
    const added = toolsIn(blocks.filter(({ type }) => type === "additional_tools"));
    const listed: string[] = [...this.tools, ...added].flatMap((tool) => {
      if (Runnable.isRunnable(tool)) return [];
      const definition = Object(tool);
      const { type, name = type } = definition;
      // Gemini takes functions and its own tools in one object.
      const { functionDeclarations, ...builtIn } = definition;
      if (functionDeclarations) return Object.keys(builtIn).filter((key) => builtIn[key] != null);
      if (type === undefined)
        return DEFINES_FUNCTIONS.some((key) => key in definition) ? [] : Object.keys(definition);
      const isCallers = CALLER_RUNS.test(type) || type === "object" || this.named(name) !== undefined;
      return (isHosted(type, definition) ?? !isCallers) ? name : [];
    });
    // Anthropic's MCP servers may be in the list as well, as `mcp_toolset`, and then that is their name.
    const unlisted = this.options
      .flatMap(toolsOfferedBy)
      .filter((name) => !listed.includes(`${name}_toolset`));
    return [...listed, ...unlisted];
  }

  /** The call with its arguments as its tool's schema will hand them over. */
  async parse(given: ToolCall): Promise<ToolCall> {
    const tool = this.named(given.tool);
    const isMadeUp = !functionsIn(this.tools).some((each) => nameOf(each) === given.tool);
    const call = { ...given, runBy: this.runnerOf?.(tool), isMadeUp };
    const { schema } = Object(tool);
    if (!isInteropZodSchema(schema)) return call;
    const parsed = await interopSafeParseAsync(schema, call.arguments).catch(() => undefined);
    if (!parsed?.success) return { ...call, isInvalid: true };
    // A schema may strip keys, which consumers still see.
    const spellings = call.spellings?.length ? call.spellings : [JSON.stringify(call.arguments)];
    return { ...call, arguments: asArguments(parsed.data), spellings };
  }

  /** Whether the reply is to be structured output: as its text, or else as a call. */
  get isStructured(): boolean {
    return (
      this.textFormat !== undefined ||
      functionsIn(this.tools).some((tool) => this.isAnswer(String(nameOf(tool))))
    );
  }

  /** Set if the reply's text is to be JSON. */
  get textFormat(): { schema?: unknown } | undefined {
    return this.options.map(textFormatIn).find(Boolean);
  }

  /** Whether these arguments fit the JSON Schema of a tool. A zod schema is left to `parse`. */
  fits(name: string, args: unknown): boolean {
    const schema = schemaOf(functionsIn(this.tools).find((tool) => nameOf(tool) === name));
    return isInteropZodSchema(schema) || fitsSchema(schema, args);
  }

  schemas() {
    return schemasOf(functionsIn(this.tools));
  }

  private named(name: string): unknown {
    return this.tools.find((tool) => Runnable.isRunnable(tool) && tool.name === name);
  }
}

function schemaOf(tool: unknown): unknown {
  const { schema, parameters, input_schema, parametersJsonSchema } = Object(tool).function ?? Object(tool);
  return schema ?? parameters ?? input_schema ?? parametersJsonSchema;
}

/** The names of these tools, each with the JSON Schema of its arguments. */
export const schemasOf = (tools: readonly unknown[]) =>
  tools.flatMap((tool) => {
    const [name, schema] = [nameOf(tool), schemaOf(tool)];
    return typeof name === "string" ? { name, schema: () => schema && toJsonSchema(Object(schema)) } : [];
  });

export function fitsSchema(schema: unknown, value: unknown): boolean {
  return schema == null || new Validator(toJsonSchema(Object(schema)) as object, "7").validate(value).valid;
}

function textFormatIn(options: unknown): { schema?: unknown } | undefined {
  const {
    ls_structured_output_format: marked,
    response_format: asked,
    outputConfig,
    responseSchema,
  } = Object(options);
  if (marked && !isByCall(marked)) return { schema: marked.schema };
  if (/^json/.test(asked?.type)) return { schema: asked.json_schema?.schema };
  const schema = outputConfig?.format?.schema ?? responseSchema;
  return schema && { schema };
}

const isByCall = (format: unknown) => /^function_?calling$/i.test(Object(format).kwargs?.method ?? "");

/** A tool that takes one string is called with it as `input`. */
export const asArguments = (parsed: unknown) => (typeof parsed === "object" ? parsed : { input: parsed });

/** `withStructuredOutput` marks its requests, and `createAgent` names such a tool `extract-1` unless it has a title. */
export function answersOf(options: unknown): (name: string) => boolean {
  const isStructured = isByCall(Object(options).ls_structured_output_format);
  return (name) => isStructured || /^extract-\d+$/.test(name);
}

/** Gemini lists all its functions in one tool. */
const functionsIn = (tools: readonly unknown[]): unknown[] =>
  tools.flatMap((tool) => Object(tool).functionDeclarations ?? tool);

const nameOf = (tool: unknown): unknown => Object(tool).name ?? Object(tool).function?.name;

export function answersAmong(
  tools: readonly unknown[],
  actions: readonly unknown[],
): (name: string) => boolean {
  return (name) => functionsIn(tools).map(nameOf).includes(name) && !actions.map(nameOf).includes(name);
}
