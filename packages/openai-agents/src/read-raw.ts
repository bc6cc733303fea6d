// What a provider's client sent, which the SDK hands on beside its own items.
import { type ReplyEvent, readExtras, readProviderOutput, type Usage } from "@fourgates/core/adapter";
import { isMedia, isText } from "./read-items.ts";
import { type Item, listOf, parsed } from "./shapes.ts";

type Event = ReplyEvent<never>;

/** `aisdk` makes no item of a result from the provider's own tool, or of a call that was cut off. */
function readAiSdkPart(
  { type, toolCallId, toolName, input, result }: Item,
  output: readonly Item[],
): Event[] {
  const named = { id: String(toolCallId), tool: String(toolName) };
  const echoable: Event = { kind: "echoable", value: [toolName, input, result] };
  if (type === "tool-result")
    return [
      { kind: "provider-result", result: { ...named, contents: [readProviderOutput(result)] } },
      echoable,
    ];
  if (type !== "tool-call" || output.some(({ callId, id }) => (callId ?? id) === toolCallId)) return [];
  return [{ kind: "provider-call", call: { ...named, arguments: parsed(input) } }, echoable];
}

function echoOf(raw: Item): Event {
  // Under `aisdk`, a reply has its request, the client's warnings and the HTTP response beside it.
  const { request: _, warnings: __, ...rest } = raw;
  const { headers: ___, body, ...response } = Object(raw.response);
  const extras = [...readExtras({ ...rest, response }), ...readExtras(body)];
  // The pieces of an AI SDK stream's blocks differ only in their id.
  const block = raw.type && "delta" in raw ? (raw.id ?? "") : "";
  return {
    kind: "echo",
    extras: extras.map((extra) => ({ ...extra, path: extra.path && `${block}${extra.path}` })),
  };
}

/** `raws` are a reply's `providerData` and its stream's events, and `output` is what the SDK has made of them. */
export function readRaw(raws: readonly unknown[], output: readonly Item[]): Event[] {
  return listOf(raws).flatMap((raw) => [
    ...[raw, ...listOf(raw.content)].flatMap((part) => readAiSdkPart(part, output)),
    echoOf(raw),
  ]);
}

/** `aisdk` merges the AI SDK's `providerMetadata` with two fields of its own. */
function unwrapped({ providerData, ...own }: Item): unknown[] {
  const { model, responseId, ...providerMetadata } = providerData ?? {};
  return [own, model === undefined ? providerData : { model, responseId, providerMetadata }];
}

/** An item without its texts and media, in pieces whose fields core knows. */
export function besideTexts({ content, rawContent, output, ...own }: Item): unknown[] {
  const blank = (part: Item) => (isText(part) || isMedia(part) ? { providerData: part.providerData } : part);
  const parts = [content, rawContent].flatMap(listOf).map(blank);
  // The SDK moves a generated image from `result`, where core knows it for a file.
  return [{ ...own, result: output }, ...parts].flatMap(unwrapped);
}

export function usageOf(
  whole: { output: Item[]; usage: object; providerData?: object },
  raws: readonly unknown[],
  asked: unknown,
): Usage {
  const names = listOf([whole.providerData, ...raws]).map(
    ({ model, modelId, response }) => model ?? modelId ?? Object(response).modelId,
  );
  // `aisdk` marks each item with its provider and its model.
  const marked = whole.output.map(({ providerData }) =>
    String(providerData?.model ?? "").replace(/^[^:]*:/, ""),
  );
  const { inputTokens, outputTokens, inputTokensDetails } = Object(whole.usage);
  const [details] = [inputTokensDetails].flat();
  // The SDK gives zero for a count that the provider left out.
  const isCounted = inputTokens + outputTokens > 0;
  return {
    model: [...names, ...marked, asked].find((name) => typeof name === "string" && name !== "") as
      | string
      | undefined,
    inputTokens: isCounted ? inputTokens : undefined,
    outputTokens: isCounted ? outputTokens : undefined,
    cachedInputTokens: details?.cached_tokens,
    cacheWriteTokens: details?.cache_write_tokens,
  };
}
