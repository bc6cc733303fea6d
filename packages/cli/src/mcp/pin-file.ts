import { existsSync, mkdirSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describeIssues, messageOf } from "@fourgates/core/internal";
import { z } from "zod";
import { parseExactly, writeExactly } from "../json.ts";
import { readText } from "../read-text.ts";
import { plain } from "../terminal.ts";

const definition = z.custom<object>((value) => Object(value) === value, "expected a tool's definition");

const fileSchema = z.strictObject({
  format: z.literal(1),
  tools: z.array(z.strictObject({ name: z.string(), pinned: definition, changed: definition.optional() })),
});

/** `changed` is the latest definition that waits for an approval. */
export type Pin = z.output<typeof fileSchema>["tools"][number];

/** One server's pins. The file is read at each use, so that a running gateway sees an approval. */
export class PinFile {
  private last: Promise<unknown> = Promise.resolve();

  constructor(readonly path: string) {}

  async read(): Promise<Pin[]> {
    const { path } = this;
    if (!existsSync(path)) return [];
    const value = parseExactly(await readText(path));
    if (Object(value).format > 1)
      throw new Error(`${path} was saved by a later version of Fourgates; upgrade it`);
    const { data, error } = fileSchema.safeParse(value);
    if (data) return data.tools;
    const why = value === undefined ? "it is not JSON" : describeIssues(error);
    throw new Error(
      `${path} is not a file of pins (${why}); restore it, or name a new file to pin the tools afresh`,
    );
  }

  /** Changes are made one at a time, and each replaces the whole file at once. */
  update(change: (pins: Pin[]) => Pin[]): Promise<void> {
    const updated = this.last.then(async () => this.write(change(await this.read())));
    this.last = updated.catch(() => {});
    return updated;
  }

  async get(name: string): Promise<Pin | undefined> {
    return (await this.read()).find((pin) => pin.name === name);
  }

  async set(name: string, pin: Omit<Pin, "name">): Promise<void> {
    await this.update((pins) => [...pins.filter((each) => each.name !== name), { name, ...pin }]);
    if (pin.changed)
      console.error(plain(`fourgates: a tool has changed. To review it, run: fourgates pins ${this.path}`));
  }

  private write(tools: Pin[]): void {
    try {
      const path = existsSync(this.path) ? realpathSync(this.path) : this.path;
      const draft = `${path}.${process.pid}.tmp`;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(draft, `${writeExactly({ format: 1, tools }, 2)}\n`);
      renameSync(draft, path);
    } catch (error) {
      throw new Error(`${this.path} can't be written: ${messageOf(error)}`, { cause: error });
    }
  }
}
