/** Where a URL leads. The host is undefined if the URL can't be parsed. */
export interface Destination {
  written: string;
  host: string | undefined;
  port: string;
}

const DEFAULT_PORTS: Record<string, string> = {
  "http:": "80",
  "https:": "443",
  "ws:": "80",
  "wss:": "443",
  "ftp:": "21",
};

/** A URL up to the end of its host and port. The parser needs no slashes after the schemes that it knows. */
const URL_START = /((?:https?|wss?|ftp):[/\\]*|:\/\/)((?:[^\s/\\?#]{0,512}@)?[^\s/\\?#<>]*)/gi;
const CLOSING = new Set(".,;:!)}'\"`*_|。”’");

/** Only the end is trimmed: `good.com).evil.com` is a host under evil.com. */
function withoutClosing(text: string): string {
  let end = text.length;
  while (
    CLOSING.has(text[end - 1] as string) ||
    (text[end - 1] === "]" && !/^(?:[^@]{0,512}@)?\[/.test(text))
  )
    end--;
  return text.slice(0, end);
}

export function destinationOf(written: string): Destination {
  const url = URL.parse(written);
  const port = url?.port || (DEFAULT_PORTS[url?.protocol ?? ""] ?? "");
  return { written, host: url ? withoutClosing(url.hostname.toLowerCase()) : undefined, port };
}

/** Every URL that a text is or holds. What counts as its host is the platform's parser's call, as in `fetch`. */
export function destinationsIn(text: string): Destination[] {
  const found = Array.from(text.matchAll(URL_START)).flatMap(([, scheme = "", rest = ""]) => {
    const authority = withoutClosing(rest);
    return authority === "" ? [] : destinationOf(`${scheme === "://" ? "any://" : scheme}${authority}`);
  });
  // A tool may parse the whole value, and the parser skips tabs and line breaks that end a URL in prose.
  const whole = destinationOf(/^\s*[/\\]{2}[^\s/\\]/.test(text) ? `https:${text.trim()}` : text);
  return whole.host ? [...found, whole] : found;
}
