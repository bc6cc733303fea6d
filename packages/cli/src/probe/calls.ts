import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseJson } from "../json.ts";
import { readBytes } from "../read-text.ts";

interface Kept {
  value: unknown;
  time: string;
  /** It was got by a probe that finished, and not by the one that this resumes. */
  isOld?: boolean;
}

/** The paid calls of a probe: their cap, and the file that keeps each answer as soon as it has come. */
export class Calls {
  made = 0;
  cached = 0;
  oldest: string | undefined;
  isCapped = false;
  private readonly kept = new Map<string, Kept>();

  constructor(
    private readonly path: string | undefined,
    private readonly most: number,
  ) {}

  static keyOf(...parts: unknown[]): string {
    return createHash("sha256").update(JSON.stringify(parts)).digest("base64url");
  }

  async load(): Promise<void> {
    if (!this.path || !existsSync(this.path)) return;
    let unfinished: Kept[] = [];
    // A kill may have torn a line inside a character, which must cost only that line.
    for (const line of String(await readBytes(this.path)).split("\n")) {
      const { key, finished, ...kept } = Object(parseJson(line));
      if (key) unfinished.push(kept);
      if (key) this.kept.set(key, kept);
      if (!finished) continue;
      for (const each of unfinished) each.isOld = true;
      unfinished = [];
    }
  }

  peek(key: string, isFresh: boolean): Kept | undefined {
    const kept = this.kept.get(key);
    return isFresh && kept?.isOld ? undefined : kept;
  }

  /** Gives the kept answer, or makes the call. Only an answer that turns out to be a verdict should be kept. */
  async get<T>(
    key: string,
    isFresh: boolean,
    call: () => PromiseLike<T> | T,
  ): Promise<{ value: T; keep(): void }> {
    const kept = this.peek(key, isFresh);
    if (kept) {
      this.cached++;
      if (!this.oldest || kept.time < this.oldest) this.oldest = kept.time;
      return { value: kept.value as T, keep() {} };
    }
    this.isCapped ||= this.made >= this.most;
    if (this.isCapped) throw new Error("the limit on calls was reached");
    this.made++;
    const value = await call();
    return { value, keep: () => this.append({ key, value, time: new Date().toISOString() }) };
  }

  finish(): void {
    if (this.made + this.cached > 0) this.append({ finished: true });
  }

  /** Each record starts its own line, since a kill may have left half of one. Replies may quote the cases. */
  private append(record: object): void {
    if (!this.path) return;
    const folder = dirname(this.path);
    if (mkdirSync(folder, { recursive: true })) writeFileSync(join(folder, ".gitignore"), "*\n");
    appendFileSync(this.path, `\n${JSON.stringify(record)}`, { mode: 0o600 });
  }
}
