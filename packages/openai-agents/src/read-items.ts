// The SDK's items as core's messages. The same items make up a request, a reply and a session.
import {
  type Content,
  contentOf,
  type Message,
  readAttachment,
  readExtras,
  readHostedItem,
  readProviderOutput,
  readToolOutput,
  readUnknown,
  type TextItem,
  type ToolCall,
  type ToolResult,
} from "@fourgates/core/adapter";
import { getToolSearchRuntimeToolKey, type Tool } from "@openai/agents";
import { type Item, listOf, parsed } from "./shapes.ts";

const MEDIA = /^(?:(?:input_)?(?:image|file)|audio|computer_screenshot)$/;

const ENCODED = /^(?:data:[^,]*;base64,)?[\w+/=]{1024,}$/;

export const isText = (part: Item) =>
  /^(?:(?:input|output|reasoning)_)?text$/.test(String(part.type)) && typeof part.text === "string";

export const isMedia = (part: Item) => MEDIA.test(String(part.type));

const sourceOf = ({ image, file, audio, data }: Item) => image ?? file ?? audio ?? data;

export function readPart(part: Item): TextItem {
  if (isText(part)) return { text: part.text as string };
  if (part.type === "refusal") return { text: String(part.refusal) };
  if (!isMedia(part)) return { ...readUnknown(part), isAttached: true };
  const given = sourceOf(part);
  const holder = {
    ...part,
    ...(typeof given === "object" && !ArrayBuffer.isView(given) ? given : { data: given }),
  };
  const { data, url, mediaType, mimeType, filename } = Object(holder);
  const kind = /image|screenshot/.test(String(part.type))
    ? "image"
    : part.type === "audio"
      ? "audio"
      : undefined;
  return { ...readAttachment(mediaType ?? mimeType ?? kind, data ?? url), name: filename };
}

/** A provider gets a text's citations back with it. */
export const citationsOf = ({ providerData }: Item) => readExtras({ annotations: providerData?.annotations });

/** Whether a tool's output is texts and media, and not data that merely has a `type`. */
export function isParts(output: unknown): boolean {
  const parts = listOf([output].flat());
  return parts.length > 0 && parts.every((part) => isText(part) || (isMedia(part) && sourceOf(part)));
}

/** What a tool returned, or what the SDK made of that for the model. */
export function readOutput(output: unknown): Content {
  if (!isParts(output)) return readToolOutput(output);
  const parts = listOf([output].flat());
  const content = contentOf(parts.map(readPart));
  // The caller sees a part's other fields too, and the model a file's address.
  const others = parts.map((part) => ({
    ...part,
    type: undefined,
    ...(isText(part) && { text: undefined }),
  }));
  const rest = readUnknown(others)
    .text.split("\n")
    .filter((line) => !ENCODED.test(line))
    .join("\n");
  return { ...content, spellings: [...(content.spellings ?? []), ...(rest ? [rest] : [])] };
}

const kindOf = ({ type }: Item) => String(type).replace(/_(?:call)?_?(?:result|output)?$/, "");

export function toolOf(item: Item, tools: readonly Tool[]): Tool | undefined {
  const kind = kindOf(item);
  const isNamed = (tool: Tool) =>
    tool.name === item.name && namespaceOf(tool) === (item.namespace ?? tool.name);
  return tools.findLast((tool) => tool.type === kind && (kind !== "function" || isNamed(tool)));
}

const namespaceOf = (tool: Tool) => getToolSearchRuntimeToolKey(tool)?.split(".")[0];

/** A shell, an editor or a computer has a name, which its items lack. */
function nameOf(item: Item, tools: readonly Tool[]): { id: string; tool: string; toolAlias?: string } {
  const { callId, id, name, namespace } = item;
  const tool = String(name ?? toolOf(item, tools)?.name ?? kindOf(item));
  return { id: String(callId ?? id), tool, ...(namespace ? { toolAlias: `${namespace}.${tool}` } : {}) };
}

const CALLS = /^(?:(?:function|shell|apply_patch|computer|tool_search)_call|program)$/;
const RESULTS = /_(?:result|output)$/;

export function readCall(item: Item, tools: readonly Tool[] = []): ToolCall | undefined {
  if (!CALLS.test(String(item.type))) return undefined;
  const { arguments: json, actions, action, operation, code } = item;
  const args = parsed(json) ?? (actions ? { actions } : (action ?? operation ?? { code }));
  return {
    ...nameOf(item, tools),
    arguments: args,
    spellings: typeof json === "string" ? [json] : undefined,
  };
}

function readHosted({ id, name, status, output, providerData }: Item) {
  const { calls, results } = readHostedItem({ type: name, id, status, output, ...providerData });
  return {
    calls: calls.map((call) => (call.tool.startsWith("mcp.") ? { ...call, toolAlias: "mcp" } : call)),
    results: results.map((result) => ({
      ...result,
      contents: result.contents.map(({ value }) => readProviderOutput(value)),
    })),
  };
}

export function readToolParts(
  item: Item,
  tools: readonly Tool[],
): { calls: ToolCall[]; results: ToolResult[] } {
  if (item.type === "hosted_tool_call") return readHosted(item);
  const call = readCall(item, tools);
  if (call || !RESULTS.test(String(item.type))) return { calls: call ? [call] : [], results: [] };
  const contents = [readOutput(item.output ?? item.tools ?? "")];
  return { calls: [], results: [{ ...nameOf(item, tools), contents, isJsonText: true }] };
}

/** Reasoning may have the same text in both its lists. */
export function partsOf({ content, rawContent }: Item): Item[] {
  if (typeof content === "string") return [{ type: "input_text", text: content }];
  const parts = listOf(content);
  return [...parts, ...listOf(rawContent).filter((raw) => !parts.some(({ text }) => text === raw.text))];
}

function roleOf(item: Item): Message["role"] {
  // The SDK sends an unknown item's `providerData` as it is.
  const { role, type } = item.type === "unknown" ? Object(item.providerData) : item;
  if (role === "system" || role === "developer") return "system";
  if (RESULTS.test(type)) return "tool";
  return role === "user" ? "user" : "assistant";
}

export function readItem(item: Item, tools: readonly Tool[]): Message {
  const texts =
    item.type === "unknown"
      ? readExtras(item.providerData)
      : partsOf(item).flatMap((part) => [readPart(part), ...citationsOf(part)]);
  const read = (value: unknown) => readItem(value as Item, tools);
  return {
    role: roleOf(item),
    texts,
    ...readToolParts(item, tools),
    source: { value: item, read, withNotice },
  };
}

function withNotice(value: unknown, notice: string, result?: ToolResult): Item {
  const item = value as Item;
  if (result && item.type === "function_call_result")
    return { ...item, output: { type: "text", text: notice } };
  if (result && item.type === "apply_patch_call_output") return { ...item, output: notice };
  if (result && item.type === "shell_call_output") return { ...item, output: shellFailure(notice) };
  const role = roleOf(item);
  if (role === "user" || role === "system") return { type: "message", role, content: notice };
  return {
    type: "message",
    role: "assistant",
    status: "completed",
    content: [{ type: "output_text", text: notice }],
  };
}

export const shellFailure = (stderr: string) => [
  { stdout: "", stderr, outcome: { type: "exit", exitCode: null } },
];
