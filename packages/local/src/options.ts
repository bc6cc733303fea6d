// What `findNames` and `classify` have in common.
import { optionalFunction } from "@fourgates/core/adapter/internal";
import { LOCAL_MODEL, type LocalModel } from "@fourgates/core/internal";
import * as z from "zod/mini";
import type { Progress } from "./progress.ts";
import { isFolder, isHubId } from "./source.ts";

export interface ModelOptions {
  /** An id on the Hugging Face Hub, or a folder: a `file:` URL, an absolute path, or one that starts with a dot. */
  model?: string | URL;
  /** The most texts that may wait for the model. One more is errored. 256 by default. */
  maxQueue?: number;
  /** Told how a download is going. By default each tenth is written to standard error. */
  onProgress?: (progress: Progress) => void;
}

/** A rule's function that runs on a model. It can also be called with only a text. */
export interface ModelFunction<Answer> {
  (text: string, call?: { readonly signal?: AbortSignal }): Promise<Answer>;
  /** Downloads and loads the model now, so that the first text doesn't wait. It rejects if the model can't be used. */
  load(): Promise<void>;
}

const A_MODEL = 'expected a hub id such as "owner/name", or a folder such as "./models/name"';
const A_SHARE = "expected a number above 0 and at most 1";

const isModel = (model: unknown) =>
  (typeof model === "string" || model instanceof URL) && (isFolder(String(model)) || isHubId(String(model)));

export const commonOptions = (defaults: { model: string; threshold: number }) => ({
  model: z._default(z.custom<string | URL>(isModel, A_MODEL), defaults.model),
  threshold: z._default(z.number(A_SHARE).check(z.positive(A_SHARE), z.lte(1, A_SHARE)), defaults.threshold),
  maxQueue: z._default(z.int().check(z.positive()), 256),
  onProgress: optionalFunction<(progress: Progress) => void>(),
});

export function modelFunction<Answer>(
  answer: (text: string, signal: AbortSignal | undefined) => Promise<Answer>,
  model: LocalModel,
): ModelFunction<Answer> {
  async function onModel(text: string, call?: { readonly signal?: AbortSignal }) {
    if (typeof text !== "string") throw new TypeError(`Expected a text, got ${typeof text}`);
    return answer(text, call?.signal);
  }
  return Object.assign(onModel, { load: model.load, [LOCAL_MODEL]: model });
}
