// Whether what a rule has rewritten still fits its schema. A host that sees only the model has only the request's JSON Schemas.
import type { ToolCall } from "../../run/messages.ts";
import { fitsSchema } from "../fits-schema.ts";
import type { LanguageModelHost } from "./host.ts";
import type { ModelRequest } from "./shapes.ts";

export async function fitsOutput(
  text: string,
  { responseFormat }: ModelRequest,
  { parseOutput }: LanguageModelHost,
): Promise<boolean> {
  if (responseFormat?.type !== "json") return true;
  try {
    const value = JSON.parse(text);
    if (!parseOutput) return !responseFormat.schema || (await fitsSchema(responseFormat.schema, value));
    await parseOutput(text);
    return true;
  } catch {
    return false;
  }
}

/** If the host knows the tools and parses arguments, the call has been through its tool's own schema already. */
export async function fitsTool(
  call: ToolCall,
  { tools }: ModelRequest,
  host: LanguageModelHost,
): Promise<boolean> {
  const schema = tools?.find(({ name }) => name === call.tool)?.inputSchema;
  const isParsed = host.tools !== undefined && host.parseArguments !== undefined;
  return isParsed || (schema !== undefined && (await fitsSchema(schema, call.arguments)));
}
