// Takes the wrapping of OpenAI Agents 0.20 off its items, so that core reads what the provider sent.
import { readHostedItem } from "@fourgates/core/adapter";
import { readToolPart } from "../read-shown.ts";
import { readWhole, type Shown } from "../shown.ts";
import { type Fields, fieldsOf, listOf, without } from "../values.ts";

/** The items of the Responses API for tools that the provider runs. */
export const HOSTED = /^(?:(?:web_search|file_search|code_interpreter|image_generation|mcp)_call|mcp_\w+)$/;

/** An item or a part, and beside it the provider's fields that the SDK has no name for. */
const unwrapped = ({ providerData, ...own }: Fields) => [own, providerData];

const partsOf = ({ content, rawContent }: Fields) => [...listOf(content), ...listOf(rawContent)];

export function readHosted(item: Fields): Shown {
  return {
    ...readHostedItem(item),
    isProviderRun: true,
    echoes: readWhole(without(item, "output", "result", "outputs", "results", "error", "tools")),
  };
}

export function readItem(item: Fields): Shown {
  if (item.type === "hosted_tool_call") {
    const { id, name, status, output } = item;
    const hosted = readHosted({ type: name, id, status, output, ...fieldsOf(item.providerData) });
    return { ...hosted, extras: readWhole({ id, status }) };
  }
  const toolPart = readToolPart(without(item, "providerData"));
  if (toolPart) return { ...toolPart, echoes: [...(toolPart.echoes ?? []), ...readWhole(item.providerData)] };
  const parts = partsOf(item);
  const beside = parts.flatMap(unwrapped).map(fieldsOf);
  const own = Array.isArray(item.content) ? without(item, "content", "rawContent") : item;
  return {
    extras: readWhole(beside.map(({ annotations, refusal }) => ({ annotations, refusal }))),
    echoes: readWhole([own, ...parts].flatMap(unwrapped)),
  };
}

/** One reply of the model's. Its text is judged as one, and so is its reasoning. */
export function readResponse({ output, usage, providerData, ...rest }: Fields): Shown[] {
  const items = listOf(output);
  const textOf = (kind: string) =>
    items
      .filter(({ type }) => type === kind)
      .flatMap(partsOf)
      .map(({ text }) => text ?? "")
      .join("");
  // These entries repeat the usage, with the name of the SDK's own method.
  const tokens = without(fieldsOf(usage), "requestUsageEntries");
  const echoes = readWhole([without(rest, "rawUsage"), { usage: [tokens, rest.rawUsage] }, providerData]);
  return [{ prose: [textOf("message"), textOf("reasoning")], echoes }, ...items.map(readItem)];
}
