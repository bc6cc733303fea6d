import { existsSync } from "node:fs";
import { type Pin, PinFile } from "../mcp/pin-file.ts";
import { counted, FINDINGS, FINE, type Outcome, page, plain, section } from "../terminal.ts";

/** Invisible characters are a common way to hide an instruction in a description. */
const shown = (value: unknown) =>
  plain(JSON.stringify(value) ?? "nothing").replace(
    /\p{Cf}/gu,
    (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`,
  );

function differencesIn({ name, pinned, changed }: Pin): string[] {
  const lines = Object.keys({ ...pinned, ...changed }).flatMap((field) => {
    const [before, after] = [pinned, changed].map((definition) => shown(Object(definition)[field]));
    return before === after ? [] : [`  ${plain(field)}`, `    was: ${before}`, `    now: ${after}`];
  });
  return section(name, lines);
}

export async function pins(path: string, { approve = [] }: { approve?: string[] }): Promise<Outcome> {
  if (!existsSync(path))
    throw new Error(`${path} doesn't exist; name the file that fourgates mcp has for --pins`);
  const file = new PinFile(path);
  if (approve.length > 0)
    await file.update((kept) => {
      const unknown = approve.find((name) => !kept.some((pin) => pin.name === name && pin.changed));
      if (unknown !== undefined)
        throw new Error(
          `no change of a tool called ${unknown} is waiting; leave out --approve to list those that are`,
        );
      return kept.map((pin) =>
        approve.includes(pin.name) ? { name: pin.name, pinned: pin.changed as object } : pin,
      );
    });
  const all = await file.read();
  const waiting = all.filter(({ changed }) => changed);
  const text = () =>
    page(
      waiting.flatMap(differencesIn),
      "",
      approve.map((name) => plain(`Approved ${name}. The host gets it when it next lists the tools.`)),
      `${counted(all.length, "tool")} pinned, ${counted(waiting.length, "change")} waiting`,
      waiting.length > 0 ? "To accept a change, run this again with --approve and the tool's name." : [],
    );
  return {
    code: waiting.length > 0 ? FINDINGS : FINE,
    data: { pinned: all.length, approved: approve, waiting },
    text,
  };
}
