import { RE2JSSyntaxException } from "re2js";
import { CannotCheck } from "../../cannot-check.ts";
import type { Span } from "../span.ts";
import type { Watcher } from "../watcher.ts";
import { Automaton } from "./automaton.ts";
import { Cursor } from "./cursor.ts";
import { allMatches, hasMatch, PatternWatcher } from "./linear.ts";
import { compileProgram } from "./program.ts";
import type { TimeLimit } from "./time-limit.ts";

export interface Pattern {
  /** True if a match depends on where the text starts or ends, so a part may match where the whole doesn't. */
  anchored: boolean;
  test(text: string, limit: TimeLimit): boolean;
  spans(text: string, limit: TimeLimit): Span[];
  watch?(limit: TimeLimit): Watcher;
}

export function compilePattern(source: string, caseInsensitive: boolean): Pattern {
  let program: ReturnType<typeof compileProgram>;
  try {
    program = compileProgram(caseInsensitive ? `(?i)${source}` : source);
  } catch (error) {
    // The exception's message quotes the pattern, which is often the very text that it forbids.
    if (!(error instanceof RE2JSSyntaxException)) throw error;
    throw new CannotCheck(`config.pattern is not a valid pattern (${error.getDescription()})`);
  }
  const automaton = new Automaton(program);
  return {
    anchored: program.steps.some((step) => step.kind === "assert" && !step.assertion.endsWith("Edge")),
    test: (text, limit) => hasMatch(automaton, text, limit),
    spans: (text, limit) => allMatches(automaton, text, limit),
    watch: (limit) => new PatternWatcher(new Cursor(automaton), limit),
  };
}
