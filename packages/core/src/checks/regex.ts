import { z } from "zod";
import { MATCH } from "../detect/pattern/linear.ts";
import { compilePattern, type NativeRe2, type Pattern } from "../detect/pattern/pattern.ts";
import { TimeLimit } from "../detect/pattern/time-limit.ts";
import { locate, readingsOf } from "../detect/readings.ts";
import type { Span } from "../detect/span.ts";
import { type Watcher, watchReadings } from "../detect/watcher.ts";
import type { Limits } from "../payload/limits.ts";
import { Payload } from "../payload/payload.ts";
import { type Check, type RuleTypeDefinition, readConfig, type Verdict } from "./check.ts";

const configSchema = z.object({
  pattern: z.string("expected the pattern as a string").min(1, "an empty pattern can check nothing"),
  should_match: z.boolean().nullish(),
  case_insensitive: z.boolean().nullish(),
  timeout_seconds: z.coerce
    .number()
    .nullish()
    .catch(null)
    .transform((seconds) => Math.min(10, Math.max(0.1, seconds ?? 2))),
});

const OPENS_JSON = /^\s*[[{]/;

function parseJson(text: string): unknown {
  try {
    return OPENS_JSON.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** A pattern is tried on a payload's JSON text, as the Python SDK does, and on each parsed value. */
function isFound(pattern: Pattern, payload: Payload, limit: TimeLimit, re2?: NativeRe2): boolean {
  const inReadings = (text: string) =>
    readingsOf(text).some((reading) => pattern.test(reading.text, limit, re2));
  const inText = (text: string): boolean => {
    if (inReadings(text)) return true;
    // Unescaping shows all that parsing would, except for where each value starts and ends.
    const value = pattern.anchored ? parseJson(text) : undefined;
    return value !== undefined && inLeaves(new Payload({ value }, payload.limits));
  };
  const inLeaves = (structured: Payload): boolean => {
    for (const leaf of structured.leaves()) if (inText(leaf.text)) return true;
    return false;
  };
  if (inLeaves(payload) || payload.spellings.some(inText)) return true;
  return typeof payload.value !== "string" && inReadings(payload.text);
}

function findSpans(pattern: Pattern, payload: Payload, limit: TimeLimit): Span[] {
  return [...payload.leaves()].flatMap((leaf) =>
    readingsOf(leaf.text)
      .flatMap((reading) => locate(pattern.spans(reading.text, limit), reading))
      .map(({ start, end }) => ({ start: leaf.start + start, end: leaf.start + end })),
  );
}

/** Any value of a JSON text may match an anchored pattern, so such a text is held until it can be parsed. */
function watchPattern(pattern: Pattern, inner: Watcher, limit: TimeLimit, limits: Limits): Watcher {
  const watcher = (flowing: Watcher, json: string | undefined, opened: boolean): Watcher => ({
    push(text) {
      if (json !== undefined) json += text;
      if (json !== undefined && !opened && text.trim() !== "") {
        opened = true;
        if (!OPENS_JSON.test(text)) json = undefined;
      }
      return limit.during(() => flowing.push(text));
    },
    end: () =>
      limit.during(() => {
        if (json && isFound(pattern, new Payload({ value: json }, limits), limit)) return MATCH;
        return flowing.end();
      }),
    held: () => json?.length ?? flowing.held(),
    fork: () => watcher(flowing.fork(), json, opened),
  });
  return watcher(watchReadings(inner), pattern.anchored ? "" : undefined, false);
}

export const regex: RuleTypeDefinition = {
  configKeys: Object.keys(configSchema.shape),
  compile(rule): Check {
    const config = readConfig(configSchema, rule);
    const pattern = compilePattern(config.pattern, config.case_insensitive ?? false);
    const timed = <T>(search: (limit: TimeLimit) => T) => {
      const limit = new TimeLimit(config.timeout_seconds);
      return pattern.within(limit, () => search(limit));
    };
    // A pattern is often the very text that it forbids, so the summary leaves it out.
    const verdict = (found: boolean): Verdict => {
      const summary = found ? "Pattern matched" : "Pattern not matched";
      return {
        passed: found === Boolean(config.should_match),
        summary,
        message: `${summary}: ${config.pattern}`,
      };
    };

    if (config.should_match) {
      // More readings could only make a requirement easier to meet, so it gets the text as it is.
      return {
        requires: true,
        judge: (payload, { re2 }) => verdict(timed((limit) => pattern.test(payload.text, limit, re2))),
      };
    }
    const { watch } = pattern;
    return {
      scans: true,
      judge: (payload, { re2 }) => ({
        ...verdict(timed((limit) => isFound(pattern, payload, limit, re2))),
        spans: () => timed((limit) => findSpans(pattern, payload, limit)),
      }),
      stream: watch && {
        watch({ limits }) {
          const limit = new TimeLimit(config.timeout_seconds);
          return watchPattern(pattern, watch(limit), limit, limits);
        },
        report: (found) => verdict(found.length > 0),
      },
    };
  },
};
