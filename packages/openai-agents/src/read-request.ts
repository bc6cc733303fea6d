// A request to a model, as core's gate reads it.
import type { Message, Run } from "@fourgates/core/adapter";
import type { ModelRequest } from "@openai/agents";
import { readPart } from "./read-items.ts";
import { listOf } from "./shapes.ts";

type Request = Parameters<Run["request"]>[0];

function readSystem(value: unknown): Message {
  const source = { value, read: readSystem, withNotice: (_: unknown, notice: string) => notice };
  return { role: "system", texts: [{ text: String(value) }], source };
}

/** Apps fill a stored prompt's variables with what their users wrote. */
function readVariables(value: unknown): Message {
  const texts = Object.values(Object(value)).map((each) =>
    typeof each === "string" ? { text: each } : readPart(Object(each)),
  );
  const withNotice = (_: unknown, notice: string) =>
    Object.fromEntries(Object.keys(Object(value)).map((name) => [name, notice]));
  return { role: "user", madeUpBy: "tool", texts, source: { value, read: readVariables, withNotice } };
}

function providerToolsOf(request: ModelRequest): Pick<Request, "providerTools" | "providerOptions"> {
  const { tools, handoffs, prompt, toolsExplicitlyProvided, modelSettings } = request;
  const listed = listOf(tools)
    .filter(({ type }) => type === "hosted_tool" || type === "shell")
    .map((tool) => ({
      // Under `aisdk`, Anthropic's tools are offered with a version that their calls lack.
      name: String(tool.name).replace(/_\d{8}$/, ""),
      kind: String(tool.providerData?.type ?? tool.type),
      settings: tool.providerData ?? tool,
    }));
  const { providerData: data = {} } = modelSettings;
  const providerOptions = [
    data,
    data.extraBody,
    data.extra_body,
    ...Object.values(data.providerOptions ?? {}),
  ];
  const unlisted = providerOptions
    .flatMap((each) => listOf(Object(each).tools))
    .flatMap(({ type }) => (type === "function" ? [] : String(type)));
  // A request without a list of tools gets those that are stored with its prompt.
  if (prompt && !toolsExplicitlyProvided && tools.length + handoffs.length === 0)
    unlisted.push("stored_prompt");
  return { providerTools: [...listed, ...unlisted.map((name) => ({ name }))], providerOptions };
}

/** `items` are its input, read already. */
export function readRequest(request: ModelRequest, items: readonly Message[]): Request {
  const { systemInstructions, prompt, tools, handoffs, outputType, modelSettings } = request;
  const stored = { previousResponseId: request.previousResponseId, conversation: request.conversationId };
  return {
    messages: [
      ...(systemInstructions ? [readSystem(systemInstructions)] : []),
      ...items,
      ...(prompt?.variables ? [readVariables(prompt.variables)] : []),
    ],
    ...providerToolsOf(request),
    settings: { tools, handoffs, outputType, providerData: modelSettings.providerData, ...stored },
  };
}

/** The request with the messages and settings that the gate gave back. */
export function writeRequest(request: ModelRequest, messages: unknown[], settings: unknown): ModelRequest {
  const { prompt, systemInstructions, modelSettings } = request;
  const { tools, handoffs, outputType, providerData } = Object(settings);
  const input = [...messages];
  return Object({
    ...request,
    ...(systemInstructions && { systemInstructions: input.shift() }),
    ...(prompt?.variables && { prompt: { ...prompt, variables: input.pop() } }),
    ...{ input, tools, handoffs, outputType },
    modelSettings: providerData ? { ...modelSettings, providerData } : modelSettings,
  });
}
