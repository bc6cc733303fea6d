/** Undefined for a text that is not JSON. */
export function parseJson(text: string, reviver?: (key: string, value: unknown) => unknown): unknown {
  try {
    return JSON.parse(text, reviver);
  } catch {
    return undefined;
  }
}

/** Node 20 doesn't give a number's source, and so rounds it. */ function keepingDigits(
  _: string,
  value: unknown,
  { source = "" }: { source?: string } = {},
): unknown {
  const isLarge = typeof value === "number" && !Number.isSafeInteger(value);
  return isLarge && /^-?\d+$/.test(source) ? BigInt(source) : value;
}

/** Keeps the digits of a 64-bit integer, which MCP's ids and schemas may hold. */
export const parseExactly = (text: string) =>
  parseJson(text, /\d{16}/.test(text) ? keepingDigits : undefined);

export const writeExactly = (value: unknown, indent?: number): string =>
  JSON.stringify(
    value,
    (_, field) => (typeof field === "bigint" ? Object(JSON).rawJSON(String(field)) : field),
    indent,
  );
