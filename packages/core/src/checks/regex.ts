import * as z from "zod";
import { compileForReadings, compilePattern } from "../detect/pattern/pattern.ts";
import { TimeLimit } from "../detect/pattern/time-limit.ts";
import { type Check, type RuleTypeDefinition, readConfig, type Verdict } from "./check.ts";
import { findSpans, isFound, watchPattern } from "./pattern-search.ts";
import { patternOf } from "./regexp-pattern.ts";

export const configSchema = z.object({
  pattern: z.string("expected the pattern as a string").min(1, "an empty pattern can check nothing"),
  should_match: z.boolean().nullish(),
  case_insensitive: z.boolean().nullish(),
  timeout_seconds: z.coerce
    .number<number | string>()
    .nullish()
    .catch(null)
    .transform((seconds) => Math.min(10, Math.max(0.1, seconds ?? 2))),
});

export const regex: RuleTypeDefinition = {
  config: configSchema,
  compile(rule): Check {
    const given = rule.config.pattern;
    const written = given instanceof RegExp ? patternOf(given) : given;
    const config = readConfig(configSchema, { ...rule, config: { ...rule.config, pattern: written } });
    const compile = config.should_match ? compilePattern : compileForReadings;
    const pattern = compile(config.pattern, config.case_insensitive ?? false);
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
