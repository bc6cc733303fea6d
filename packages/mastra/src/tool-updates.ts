import { orThrow, readToolOutput, type Site, type ToolCall } from "@fourgates/core/adapter";
import type { Gates } from "./gates.ts";
import type { Chunk, ToolOptions } from "./shapes.ts";

/** What a tool shows before its result: the chunks that it writes, and what it suspends with. Each is judged as a result. */
export class ToolUpdates {
  hasSuspended = false;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly gates: Gates,
    private readonly call: ToolCall,
    private readonly site: Site,
    private readonly options: ToolOptions,
    private readonly isDelegate: boolean,
  ) {}

  /** Starts the tool with a writer and a `suspend` that judge. It ends once they have, even if the tool didn't wait for them. */
  async around(start: (own: Partial<ToolOptions>) => unknown): Promise<unknown> {
    const { outputWriter, suspend } = this.options;
    try {
      return await start({
        outputWriter: outputWriter && ((chunk, more) => this.inTurn(() => this.write(chunk, more))),
        suspend: (payload, more) => {
          this.hasSuspended = true;
          return this.inTurn(async () => suspend(await this.judge(payload), more));
        },
      });
    } finally {
      await this.last;
    }
  }

  private async write(chunk: Chunk, more: unknown): Promise<unknown> {
    const { payload, data } = chunk;
    // A sub-agent's or workflow's own stream spells the result out in pieces, which no rule could judge alone.
    if (this.isDelegate && !chunk.type.startsWith("data-")) {
      const { run } = this.gates;
      return run.stop || run.needs("held results") ? undefined : this.options.outputWriter?.(chunk, more);
    }
    let passed: unknown;
    if (chunk.type === "tool-output")
      passed = { ...chunk, payload: { ...payload, output: await this.judge(payload?.output) } };
    else passed = data === undefined ? await this.judge(chunk) : { ...chunk, data: await this.judge(data) };
    return this.options.outputWriter?.(passed as Chunk, more);
  }

  /** Gives the value as it has passed. */
  async judge(value: unknown): Promise<unknown> {
    if (value === undefined) return value;
    const source = { value, read: (each: unknown) => [readToolOutput(each)] };
    const { id, tool } = this.call;
    await orThrow(this.gates.run.afterTool({ id, tool, contents: source.read(value), source }, this.site));
    return source.value;
  }

  /** A stop isn't thrown at the tool, which may have left the promise unhandled. Its signal is aborted instead. */
  private inTurn(work: () => Promise<unknown>): Promise<unknown> {
    const done = this.last
      .then(() => this.gates.enter(work))
      .catch((error) => (this.site.signal?.aborted ? undefined : Promise.reject(error)));
    this.last = done.catch(() => {});
    return done;
  }
}
