import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { writeExactly } from "../json.ts";
import { type Pin, PinFile } from "../mcp/pin-file.ts";
import { counted, FINDINGS, FINE, type Outcome, page, plain, section } from "../terminal.ts";

/** Invisible characters are a common way to hide an instruction in a description. */
const shown = (value: unknown) =>
  plain(writeExactly(value) ?? "nothing").replace(
    /\p{Cf}/gu,
    (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`,
  );

/** An approval names this and not the tool, since the server may change that again after it has been reviewed. */
const idOf = ({ name, changed }: Pin) =>
  createHash("sha256")
    .update(writeExactly([name, changed]))
    .digest("hex")
    .slice(0, 24);

function differencesIn(pin: Pin): string[] {
  const { name, pinned, changed } = pin;
  const lines = Object.keys({ ...pinned, ...changed }).flatMap((field) => {
    const [before, after] = [pinned, changed].map((definition) => shown(Object(definition)[field]));
    return before === after ? [] : [`  ${plain(field)}`, `    was: ${before}`, `    now: ${after}`];
  });
  return section(`${name} (change ${idOf(pin)})`, lines);
}

export async function pins(path: string, { approve = [] }: { approve?: string[] }): Promise<Outcome> {
  if (!existsSync(path))
    throw new Error(`${path} doesn't exist; name the file that fourgates mcp has for --pins`);
  const file = new PinFile(path);
  const isApproved = (pin: Pin) => pin.changed !== undefined && approve.includes(idOf(pin));
  let approved: Pin[] = [];
  if (approve.length > 0)
    await file.update((kept) => {
      approved = kept.filter(isApproved);
      const unknown = approve.find((id) => !approved.map(idOf).includes(id));
      if (unknown !== undefined)
        throw new Error(
          `no waiting change has the id ${unknown}; leave out --approve to see them as they are now`,
        );
      return kept.map((pin) => (isApproved(pin) ? { name: pin.name, pinned: pin.changed as object } : pin));
    });
  const all = await file.read();
  const waiting = all.filter(({ changed }) => changed);
  const text = () =>
    page(
      waiting.flatMap(differencesIn),
      "",
      approved.map(({ name }) => plain(`Approved ${name}. The host gets it when it next lists the tools.`)),
      `${counted(all.length, "tool")} pinned, ${counted(waiting.length, "change")} waiting`,
      waiting.length > 0 ? "To accept a change, run this again with --approve and the change's id." : [],
    );
  const data = {
    pinned: all.length,
    approved: approved.map(({ name }) => name),
    waiting: waiting.map((pin) => ({ id: idOf(pin), ...pin })),
  };
  return { code: waiting.length > 0 ? FINDINGS : FINE, data, text };
}
