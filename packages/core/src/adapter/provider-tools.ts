// Tools that a provider runs itself.
import type { Content } from "../payload/payload.ts";
import type { ToolCall, ToolResult } from "../run/messages.ts";
import { parsed } from "../run/write-back.ts";
import { isEncrypted } from "./bookkeeping.ts";
import { isMediaData, readAttachment } from "./items.ts";

/** Request options that offer such a tool outside the list of tools, with the name that rules know it by. */
const OFFERING_OPTIONS = {
  mcp_servers: "mcp",
  mcpServers: "mcp",
  web_search_options: "web_search",
  search_parameters: "web_search",
  searchParameters: "web_search",
};

/** The names of the tools that these options of a request let the provider run. */
export function toolsOfferedBy(options: unknown): string[] {
  return Object.entries(OFFERING_OPTIONS).flatMap(([option, tool]) => {
    const given = Object(options)[option];
    return given == null || given.length === 0 || given.mode === "off" ? [] : tool;
  });
}

/** OpenAI's shell and tool search run at either end, as their settings say. Undefined for any other kind of tool. */
export function isHosted(kind: unknown, settings: unknown): boolean | undefined {
  const { environment, execution } = Object(settings);
  if (kind === "shell") return environment != null && environment.type !== "local";
  return kind === "tool_search" ? execution !== "client" : undefined;
}

/** What such a tool returned, without the fields that are encrypted, and with files read as attachments. */
export function readProviderOutput(output: unknown): Content {
  const unread: string[] = [];
  function readable(this: Record<string, unknown>, key: string, value: unknown): unknown {
    if (typeof value !== "string") return value;
    if (isEncrypted(key, value)) return undefined;
    if (!isMediaData(key, value)) return value;
    const type = this.mediaType ?? this.media_type ?? this.mimeType;
    const item = readAttachment(typeof type === "string" ? type : undefined, value);
    if (item.unread) unread.push(item.unread);
    return item.text;
  }
  // It came from the provider as JSON, so nothing is lost on this way.
  const json = JSON.stringify(output, readable);
  return { value: json === undefined ? output : JSON.parse(json), unread };
}

/**
 * Reads an item of OpenAI's Responses API for a tool that OpenAI ran, such as a `web_search_call`. Such an item is a
 * call and its result in one, and may lack either. The tools get the names that the AI SDK gives them.
 */
export function readHostedItem(item: Record<string, unknown>): { calls: ToolCall[]; results: ToolResult[] } {
  const {
    type,
    id: given,
    status: _,
    output,
    result = output,
    outputs,
    results,
    error,
    tools,
    ...input
  } = item;
  const id = given as string | undefined;
  const isMcp = typeof input.arguments === "string" && String(type).startsWith("mcp");
  const tool = isMcp ? `mcp.${input.name}` : String(type).replace(/_call$/, "");
  const call = isMcp
    ? { arguments: parsed(input.arguments), spellings: [String(input.arguments)] }
    : { arguments: input };
  const returned = Object.entries({ result, outputs, results, error, tools }).filter(
    ([, each]) => each != null,
  );
  return {
    // A list of a server's tools answers no call of the model's.
    calls: type === "mcp_list_tools" ? [] : [{ id, tool, ...call }],
    results: returned.length > 0 ? [{ id, tool, contents: [{ value: Object.fromEntries(returned) }] }] : [],
  };
}
