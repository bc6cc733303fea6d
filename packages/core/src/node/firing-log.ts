import { appendFileSync, chmodSync, existsSync } from "node:fs";
import { mkdir, open } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod";
import type { Firing } from "../engine/firing.ts";
import { matchesInText } from "../engine/matches.ts";
import type { GuardrailResult } from "../engine/result.ts";
import { parseStrictly, strictObject } from "../model/strict.ts";

export const LOG_FORMAT = 2;

/** `guard.check` waits for its sinks, and must not wait for a slow disk. */
const PATIENCE_MS = 50;
const MOST_WAITING = 64 * 1024 * 1024;

const optionsSchema = strictObject({
  capture: z.literal([true, false, "failures"], 'expected true, false or "failures"').default(false),
});

const unwritten = new Set<LogFile>();
let hasExitHook = false;

class LogFile {
  private waiting = "";
  private next: Promise<void> | undefined;
  private last: Promise<void> = Promise.resolve();
  private hasWarned = false;

  constructor(
    private readonly path: string,
    private readonly mode: number | undefined,
  ) {}

  add(line: string): Promise<void> {
    if (this.waiting.length > MOST_WAITING) this.warn("the disk isn't keeping up");
    else this.waiting += `${line}\n`;
    unwritten.add(this);
    if (this.next === undefined) {
      this.last = this.last.then(() => this.write());
      this.next = atMost(this.last);
    }
    return this.next;
  }

  readonly flush = () => this.last;

  writeNow(): void {
    try {
      if (this.mode && existsSync(this.path)) chmodSync(this.path, this.mode);
      appendFileSync(this.path, this.waiting, { mode: this.mode });
    } catch (error) {
      this.warn(Object(error).code);
    }
  }

  /** Whole lines in one appending write, so that processes don't interleave. Opening it each time follows a rotation. */
  private async write(): Promise<void> {
    try {
      await mkdir(dirname(this.path), { recursive: true });
      const file = await open(this.path, "a+", this.mode);
      try {
        if (this.mode) await file.chmod(this.mode);
        const { size } = await file.stat();
        const { buffer } = await file.read(Buffer.from("\n"), 0, Math.min(size, 1), Math.max(0, size - 1));
        // A process that crashed may have left half a line.
        await file.write(`${String(buffer) === "\n" ? "" : "\n"}${this.take()}`);
      } finally {
        await file.close();
      }
    } catch (error) {
      this.take();
      this.warn(Object(error).code);
    }
  }

  private take(): string {
    const { waiting } = this;
    this.waiting = "";
    this.next = undefined;
    unwritten.delete(this);
    return waiting;
  }

  private warn(why: string): void {
    if (!this.hasWarned)
      console.warn(`Fourgates: firings are missing from ${this.path} (${why}). Verdicts are unaffected.`);
    this.hasWarned = true;
  }
}

function atMost(work: Promise<void>): Promise<void> {
  return new Promise((done) => {
    const timer = setTimeout(done, PATIENCE_MS);
    void work.then(() => done(clearTimeout(timer)));
  });
}

/**
 * An `onFiring` sink that appends JSON lines to a file, for `fourgates events` to read. Any number of processes
 * may share the file. It holds no judged text, unless `capture` asks for the text and the full result; only the
 * file's owner can then read it. `capture: "failures"` keeps them only for firings that failed or are errored, in
 * shadow too. A failed write is warned of once, and changes no verdict.
 *
 * @example
 * createGuard(policy, { onFiring: firingLog("firings.jsonl") });
 */
export function firingLog(
  path: string | URL,
  options: { capture?: boolean | "failures" } = {},
): ((firing: Firing, local: { text: string; result: GuardrailResult }) => Promise<void>) & {
  flush(): Promise<void>;
} {
  if (!(path instanceof URL) && (typeof path !== "string" || path === ""))
    throw new TypeError("firingLog takes the path of a file");
  const { capture } = parseStrictly(optionsSchema, options, "firingLog options");
  const file = new LogFile(
    path instanceof URL ? fileURLToPath(path) : resolve(path),
    capture ? 0o600 : undefined,
  );
  if (!hasExitHook) process.on("exit", () => unwritten.forEach((each) => void each.writeNow()));
  hasExitHook = true;
  const sink = (firing: Firing, { text, result }: { text: string; result: GuardrailResult }) => {
    const isCaptured = capture === "failures" ? !firing.passed || firing.errored : capture;
    const captured = isCaptured && { text, result, matches: matchesInText(result) };
    return file.add(
      JSON.stringify({ format: LOG_FORMAT, ...firing, ...captured }, capture ? bigintsAsText : undefined),
    );
  };
  return Object.assign(sink, { flush: file.flush });
}

const bigintsAsText = (_: string, value: unknown) => (typeof value === "bigint" ? String(value) : value);
