import { pythonJson } from "../payload/flatten.ts";
import type { Limits } from "../payload/limits.ts";

/** Tells a value from any other. Undefined for one that is past the limits, which is then always judged again. */
export function printOf(value: unknown, limits: Limits): string | undefined {
  try {
    return pythonJson(value, limits);
  } catch {
    return undefined;
  }
}

/** Tells a model's text from others without keeping it: its length, and its FNV-1a hash. */
export class TextPrint {
  private length = 0;
  private hash = 0x811c9dc5 | 0;

  add(text: string): this {
    for (let index = 0; index < text.length; index++) {
      this.hash = Math.imul(this.hash ^ text.charCodeAt(index), 0x01000193);
    }
    this.length += text.length;
    return this;
  }

  toString(): string {
    return `${this.length} ${this.hash}`;
  }
}
