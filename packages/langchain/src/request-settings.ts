// The options that go to a provider beside the messages. Each model inside has its own, in its provider's form.
import { replaceIn } from "@fourgates/core/adapter/internal";
import { Runnable } from "@langchain/core/runnables";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { isInteropZodSchema } from "@langchain/core/utils/types";
import { copyWith, type Inner } from "./inner-model.ts";

const SENT = `tools response_format responseSchema outputConfig text prediction stop user instructions
  previous_response_id conversation`.split(/\s+/);

/** A binding keeps its options in the first two, and ChatOpenAI in the last. */
const OPTION_FIELDS = ["config", "kwargs", "defaultOptions"];

function sentOf(options: unknown): Record<string, unknown> {
  const sent = Object.fromEntries(
    SENT.flatMap((key) => (Object(options)[key] == null ? [] : [[key, Object(options)[key]]])),
  );
  return replaceIn(sent, (value) => {
    if (Runnable.isRunnable(value)) return convertToOpenAITool(value);
    return isInteropZodSchema(value) ? toJsonSchema(value) : value;
  });
}

function mapOptions<T>(holder: T, change: (options: object) => object): T {
  const { runnable, bound, fallbacks } = Object(holder);
  const fields: Record<string, unknown> = {};
  for (const key of OPTION_FIELDS) if (Object(holder)[key]) fields[key] = change(Object(holder)[key]);
  if (bound) fields.bound = mapOptions(bound, change);
  if (runnable) fields.runnable = mapOptions(runnable, change);
  if (fallbacks) fields.fallbacks = fallbacks.map((fallback: unknown) => mapOptions(fallback, change));
  return copyWith(holder as object, fields) as T;
}

/** The settings of one call, and a way to put changed ones in their places. */
export function settingsOf<Options extends object>(inner: Inner, options: Options) {
  const settings = [sentOf(options)];
  mapOptions(inner, (own) => {
    settings.push(sentOf(own));
    return own;
  });
  function withSettings(changed: unknown): { inner: Inner; options: Options } {
    let next = 0;
    const change = <Own extends object>(own: Own): Own => {
      const [before = {}, after] = [settings[next], Object(changed)[next++]];
      const entries = Object.entries(after).filter(([key, value]) => value !== before[key]);
      return { ...own, ...Object.fromEntries(entries) };
    };
    return changed === settings
      ? { inner, options }
      : { options: change(options), inner: mapOptions(inner, change) };
  }
  return { settings, withSettings };
}
