import type { ToolCall } from "../../run/messages.ts";
import type { Run } from "../../run/run.ts";
import type { LanguageModelHost } from "./host.ts";
import type { Part } from "./shapes.ts";

/** As `@ai-sdk/openai` and `@ai-sdk/anthropic` mark a call to an MCP server's tool. */
const isMcpCall = (tool: string, metadata: unknown) =>
  tool.startsWith("mcp.") || Object(metadata).anthropic?.type === "mcp-tool-use";

export const toolNamed = ({ tools = {} }: LanguageModelHost, name: string) =>
  Object.hasOwn(tools, name) ? tools[name] : undefined;

/** A model's call, with its arguments as the framework will hand them to the tool. */
export async function parseCall(
  run: Run,
  host: LanguageModelHost,
  { toolCallId: id, toolName, input, providerExecuted, providerMetadata }: Part,
  streamed = "",
): Promise<ToolCall> {
  const raw = String(input ?? "");
  const spellings = streamed === "" || streamed === raw ? [raw] : [raw, streamed];
  const call: ToolCall = { id, tool: toolName as string, arguments: raw, spellings };
  if (!providerExecuted) {
    const tool = toolNamed(host, call.tool);
    call.runBy = tool?.execute ? "pausing" : undefined;
    if (host.tools && !tool) call.isMadeUp = true;
  } else if (isMcpCall(call.tool, providerMetadata)) call.toolAlias = "mcp";
  try {
    call.arguments = JSON.parse(raw.trim() || "{}");
    if (!host.parseArguments || !run.needs("parsed calls")) return call;
    const parsed = await host.parseArguments(call, Boolean(providerExecuted));
    if (parsed) call.arguments = parsed.value;
    else call.isInvalid = true;
  } catch {
    call.isInvalid = true;
    // An invalid call never runs, but its arguments are shown and go back to the model.
  }
  return call;
}
