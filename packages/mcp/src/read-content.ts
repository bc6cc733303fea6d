// What a server's message shows to a host, as something to judge.
import { type Content, readAttachment } from "@fourgates/core/adapter";
import type { Fields } from "./json-rpc.ts";

/** The fields that a host only hands back or compares, by method. A cursor can look just like a key. */
const OPAQUE: [method: RegExp, field: RegExp][] = [
  [/^(?:initialize|server\/discover)$/, /^(?:protocolVersion|supportedVersions|capabilities)$/],
  [/\/list$/, /^nextCursor$/],
  [/^notifications\/(?:progress|cancelled)$/, /^(?:progressToken|requestId)$/],
  [/^input_required$/, /^requestState$/],
];
const PLAIN_FIELD = /^(?:code|progress|total|ttlMs|isError|resultType|cacheScope|level)$/;
const isPlain = (value: unknown) =>
  typeof value === "string" ? /^[a-z_]{1,16}$/.test(value) : typeof value !== "object";

/** Parts a message's body into bookkeeping and all the rest. Undefined stands for no rest. */
export function withoutBookkeeping(body: unknown, method: string): { kept: Fields; shown: unknown } {
  if (Object(body) !== body || Array.isArray(body)) return { kept: {}, shown: body ?? undefined };
  const opaque = OPAQUE.find(([methods]) => methods.test(method))?.[1];
  const isKept = ([key, value]: [string, unknown]) =>
    value === undefined || opaque?.test(key) || (PLAIN_FIELD.test(key) && isPlain(value));
  const fields = Object.entries(body as Fields);
  const shown = fields.filter((field) => !isKept(field));
  return {
    kept: Object.fromEntries(fields.filter(isKept)),
    shown: shown.length > 0 ? Object.fromEntries(shown) : undefined,
  };
}

/** Nearly every tool's schema names its dialect by such an address. */
const DIALECT = /^https?:\/\/json-schema\.org\/draft[\d/-]{1,8}\/schema#?$/;
/** Data that is shorter, or no plain base64, is scanned as it stands too, so that a server can't hide a value by calling it an image. */
const SHORTEST_MEDIA = 1024;

/** Images, sounds and blobs may stand anywhere. One whose bytes are text is read as that, whatever its type says. */
export function readContent(shown: unknown, isOfTask = false): Content {
  const [unread, spellings]: [string[], string[]] = [[], []];
  function readData(data: string, mimeType: unknown): string {
    if (data.length < SHORTEST_MEDIA || /[^A-Za-z0-9+/=\r\n]/.test(data)) spellings.push(data);
    const { text } = readAttachment("text/plain", data);
    if (!/[\0\ufffd]/.test(text)) return text;
    const item = readAttachment(String(mimeType), data);
    if (item.unread) unread.push(item.unread);
    return item.text;
  }
  function read(value: unknown): unknown {
    if (typeof value !== "object" || !value) return value;
    const { type, mimeType, uri } = value as Fields;
    const dataKey = type === "image" || type === "audio" ? "data" : uri !== undefined && "blob";
    const fields = Object.entries(value).map(([key, field]): [string, unknown] => {
      if (typeof field !== "string") return [key, read(field)];
      if (key === "$schema" ? DIALECT.test(field) : key === "taskId" && isOfTask) return [key, ""];
      return [key, key === dataKey ? readData(field, mimeType) : field];
    });
    if (!Array.isArray(value))
      return fields.every(([key, field]) => field === Object(value)[key])
        ? value
        : Object.fromEntries(fields);
    // A host may join a list of texts, so a value may be split across two.
    const texts = value.flatMap((block) => (typeof block?.text === "string" ? block.text : []));
    if (texts.length > 1) spellings.push(texts.join(""));
    return fields.every(([, item], index) => item === value[index]) ? value : fields.map(([, item]) => item);
  }
  return { value: read(shown), unread, spellings };
}

/** A tool's result as data, for the fields that a flow rule trusts. Most servers write that as JSON in one text. */
export function dataIn(result: unknown): unknown {
  const { structuredContent, content } = Object(result);
  return structuredContent ?? (content?.length === 1 ? content[0]?.text : undefined) ?? null;
}
